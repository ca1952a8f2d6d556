import { type JSX, Show } from 'solid-js';
import { prerequisiteCount } from '../../rules/books/path';
import type { Path, Quota } from '../../rules/books/path-shape';
import { SelectField } from '../../ui/form/choice-fields';
import { Entries } from '../../ui/form/entries';
import { ListField, NumberField, OptionalNumber, TextField } from '../../ui/form/fields';
import { bind } from '../../ui/form/typed-field';
import { chipsOf } from '../../ui/kit/controls';

const KINDS = chipsOf<Quota['kind']>({
  college: 'Spells of a college',
  colleges: 'Different colleges',
  any: 'Any spells',
  name: 'Spells named…',
  tag: 'Spells with a tag',
});

const MATCH_LABELS = { college: 'College', name: 'Name contains', tag: 'Tag', colleges: '', any: '' };

export const CountField = (props: { path: Path }): JSX.Element => (
  <OptionalNumber
    label="Prerequisites to price it by"
    placeholder={`${prerequisiteCount({ ...props.path, count: null })}, as listed`}
    min={0}
    max={1000}
    {...bind(props.path, 'count')}
  />
);

export const PathFields = (props: { path: Path }): JSX.Element => (
  <>
    <ListField
      label="Spells on the path"
      hint="Every spell along the whole way, with commas between."
      {...bind(props.path, 'spells')}
    />
    <Entries
      list={props.path.quotas}
      noun="quota"
      make={(): Quota => ({ kind: 'college', match: '', amount: 1 })}
      below={(quota) => (
        <Show when={MATCH_LABELS[quota.kind]}>
          <TextField label={MATCH_LABELS[quota.kind]} required {...bind(quota, 'match')} />
        </Show>
      )}
    >
      {(quota) => (
        <>
          <SelectField label="Any so many of" options={KINDS} {...bind(quota, 'kind')} />
          <NumberField label="Number" min={1} max={1000} {...bind(quota, 'amount')} />
        </>
      )}
    </Entries>
    <ListField
      label="Advantages and attributes"
      placeholder="Empathy, IQ 12, Poisons skill 12"
      hint="The caster needs them; they add nothing to the price."
      {...bind(props.path, 'traits')}
    />
  </>
);
