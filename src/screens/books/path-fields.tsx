import { batch, type JSX, Show, untrack } from 'solid-js';
import type { Libram } from '../../rules/books/libram';
import { countText, pathParts, prerequisiteCount, quotaText, requirementText } from '../../rules/books/path';
import type { Path, Quota, Requirement } from '../../rules/books/path-shape';
import { MAGERY } from '../../rules/books/power';
import type { Catalogue } from '../../rules/books/prerequisites';
import { typedPath } from '../../rules/books/typed-prerequisites';
import { readRequirement } from '../../rules/books/typed-requirement';
import { capitalised, listed } from '../../rules/words';
import { reader } from '../../ui/books/reader';
import { SelectField } from '../../ui/form/choice-fields';
import { plain } from '../../ui/form/editing';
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

/** `needed` is for a book that is about to be written, which an unknown path cannot be. */
export function CountField(props: { path: Path; needed?: boolean | undefined }): JSX.Element {
  const byLists = (): number | null => prerequisiteCount({ ...props.path, count: null });
  return (
    <OptionalNumber
      label="How many prerequisites in all"
      placeholder={byLists() === null ? 'Not known' : capitalised(countText({ ...props.path, count: null }))}
      hint="Every spell along the whole way. The price and the days of writing follow from it."
      required={Boolean(props.needed) && byLists() === null}
      min={0}
      max={1000}
      {...bind(props.path, 'count')}
    />
  );
}

type Typed = ReturnType<typeof typedPath>;

function asTyped({ path, magery }: Typed): string {
  const parts = [...(magery === null ? [] : [`${MAGERY} ${magery}`]), ...pathParts(path)];
  return parts.join(', ') || (path.doubt ? '' : 'None');
}

function asRead({ path, spell }: Libram): string {
  const needs = [
    ...(spell.magery === null ? [] : [`${MAGERY} ${spell.magery}`]),
    ...path.requirements.map(requirementText),
  ];
  const spells = [...path.spells, ...path.quotas.map(quotaText)];
  if (!needs.length && !spells.length)
    return path.doubt ? 'As the book has them, or None. Left empty, they are not known.' : 'Read as no prerequisites';
  return `Read as ${[needs.length && `needs ${listed(needs)}`, spells.length && `knows ${listed(spells)}`].filter(Boolean).join('; ')}`;
}

/** The line that a rulebook prints. */
export const PrerequisitesField = (props: { libram: Libram; spells: Catalogue }): JSX.Element => (
  <TypedField<Typed>
    label="Prerequisites"
    placeholder="Not known"
    hint={asRead(props.libram)}
    value={{ path: props.libram.path, magery: props.libram.spell.magery }}
    write={asTyped}
    read={(typed) =>
      typed.length > 2000
        ? { error: 'Keep it to 2,000 characters.' }
        : { value: untrack(() => typedPath(typed, plain(props.libram.spell), props.spells, reader())) }
    }
    onChange={({ path, magery }) =>
      batch(() => {
        props.libram.path = { ...path, count: props.libram.path.count };
        props.libram.spell.magery = magery;
      })
    }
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
