import type { JSX } from 'solid-js';
import { campaign } from '../../storage/store';
import { Applied } from '../form/applied';
import { TextField } from '../form/fields';

export const HouseRulesField = (): JSX.Element => (
  <Applied
    label="The house rules"
    typed
    value={campaign().header.houseRules}
    text="as they were"
    change={(houseRules) => ({ houseRules })}
  >
    {(bound) => <TextField label="House rules, in the GM’s words" placeholder="None" multiline {...bound} />}
  </Applied>
);
