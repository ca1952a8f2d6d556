import { For, type JSX } from 'solid-js';
import { type ImportedCharacter, skillName } from '../../exchange/import/imported';
import type { Picks } from '../../exchange/import/picks';
import { byName } from '../../rules/words';
import { campaign } from '../../storage/store';
import { SelectField } from '../../ui/form/choice-fields';
import { LazyFold } from '../../ui/kit/blocks';
import type { Chip } from '../../ui/kit/controls';

export function Picking(props: { character: ImportedCharacter; picks: Picks; onPick: () => void }): JSX.Element {
  const roles: Chip<string>[] = [
    { value: '', label: 'Not a symbol' },
    ...Object.values(campaign().lexicons)
      .sort(byName)
      .flatMap(({ id, name, symbols }) => [
        { value: id, label: `Symbol Drawing (${name})` },
        ...symbols.map((symbol) => ({ value: `${id}|${symbol.id}`, label: `${symbol.name} (${name})` })),
      ]),
  ];
  const spells: Chip<string>[] = [
    { value: '', label: 'Not a spell' },
    ...Object.values(campaign().spells)
      .sort(byName)
      .map(({ id, name }) => ({ value: id, label: name })),
  ];
  const Pick = (pick: { label: string; options: Chip<string>[]; among: string[]; index: number }): JSX.Element => (
    <SelectField
      label={pick.label}
      options={pick.options}
      value={pick.among[pick.index] ?? ''}
      onChange={(value) => {
        pick.among[pick.index] = value;
        props.onPick();
      }}
    />
  );
  return (
    <>
      <LazyFold summary="Which skills are symbols?">
        <small>If a symbol is not listed, add it to its lexicon first; this preview will wait.</small>
        <For each={props.character.skills}>
          {(skill, index) => (
            <Pick
              label={`${skillName(skill)} ${skill.level}`}
              options={roles}
              among={props.picks.skills}
              index={index()}
            />
          )}
        </For>
      </LazyFold>
      <LazyFold summary="Which traits are Sorcery spells?">
        <small>If a spell is not listed, make it in the workshop first; this preview will wait.</small>
        <For each={props.character.traits}>
          {(trait, index) => (
            <Pick label={trait.name || 'Unnamed trait'} options={spells} among={props.picks.traits} index={index()} />
          )}
        </For>
      </LazyFold>
    </>
  );
}
