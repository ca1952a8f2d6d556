import { type JSX, Show } from 'solid-js';
import { prerequisiteCount, requirementText } from '../../rules/books/path';
import type { Path, Quota, Requirement } from '../../rules/books/path-shape';
import { readRequirement } from '../../rules/books/typed-requirement';
import { SelectField } from '../../ui/form/choice-fields';
import { Entries } from '../../ui/form/entries';
import { ListField, NumberField, OptionalNumber, readList, TextField } from '../../ui/form/fields';
import { bind, TypedField, type TypedValue } from '../../ui/form/typed-field';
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

function readRequirements(typed: string): TypedValue<Requirement[]> {
  const list = readList(typed);
  return 'value' in list ? { value: list.value.map(readRequirement) } : list;
}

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
    <TypedField
      label="Advantages and attributes"
      placeholder="Empathy, IQ 12, Poisons skill 12"
      hint="The caster needs them; they add nothing to the price."
      read={readRequirements}
      write={(requirements) => requirements.map(requirementText).join(', ')}
      {...bind(props.path, 'requirements')}
    />
  </>
);
