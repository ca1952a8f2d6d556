import type { JSX } from 'solid-js';
import type { Roll } from '../../play/model/journal';
import { Button } from '../kit/controls';
import { go } from '../shell/router';

/** `back` is how many of its task's rolls came after it. */
export const ChangeButton = (props: { roll: Roll; back: number }): JSX.Element => (
  <Button kind="quiet" label={`Change ${props.roll.label}`} onClick={() => go('change', String(props.back))}>
    Change
  </Button>
);
