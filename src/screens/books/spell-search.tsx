import { batch, createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { notation } from '../../rules/books/cost';
import { type Entry, entryFor, namer } from '../../rules/books/naming';
import { unknownPath } from '../../rules/books/path';
import { type Catalogue, type LibrarySpell, rowNamed } from '../../rules/books/prerequisites';
import { withDifficultyFromName } from '../../rules/books/typed-spell';
import { fold, sameName } from '../../rules/words';
import { libraries } from '../../storage/libraries';
import { createCatalogue, reader } from '../../ui/books/reader';
import { costText } from '../../ui/books/spell-text';
import { plain } from '../../ui/form/editing';
import { TextField } from '../../ui/form/fields';
import { RowButton } from '../../ui/kit/blocks';

const MOST_MATCHES = 6;

function matchesFor(typed: string, spells: Catalogue): LibrarySpell[] {
  const wanted = fold(typed);
  // In Chinese, one character says as much as three letters.
  if (wanted.length < (/\p{Script=Han}/u.test(wanted) ? 1 : 3)) return [];
  const rank = ({ spell: { name } }: LibrarySpell): number => (fold(name).startsWith(wanted) ? 0 : 1000) + name.length;
  return [...spells.values()]
    .filter((row) => fold(row.spell.name).includes(wanted) && rowNamed(row.spell.name, spells) === row)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_MATCHES);
}

function fill(into: Entry, { spell, path }: Entry): void {
  // What only some spells have must not pass from one to the next.
  if (!spell.id) delete into.spell.id;
  Object.assign(into.spell, plain(spell));
  if (into.path) into.path = plain(path ?? unknownPath());
}

/** Fills in one of the caster's own spells, by the path that they learned it by. */
export function takeKnown(into: Entry, name: string, spells: Catalogue): void {
  const entry = entryFor(name, spells, reader(), true);
  if (entry) fill(into, entry);
}

interface Props {
  into: Entry;
  required?: boolean;
  /** The caster's own spells come before a library's. */
  own?: boolean | undefined;
  /** Called when the name becomes another. */
  onRename?: () => void;
}

/** A spell's name, with suggestions from the imported libraries. */
export function SpellSearch(props: Props): JSX.Element {
  const [typed, setTyped] = createSignal('');
  const spells = createCatalogue(() => props.own);
  const matches = createMemo(() => matchesFor(typed(), spells()));
  const named = namer((name) => untrack(() => entryFor(name, spells(), reader(), props.own)));
  const rename = (name: string): void =>
    batch(() => {
      if (!sameName(name, props.into.spell.name)) props.onRename?.();
      fill(props.into, named(plain({ spell: props.into.spell, path: props.into.path }), name));
      props.into.spell.veryHard = withDifficultyFromName(props.into.spell).veryHard;
    });
  // Not while it is typed, which would upset a phone's keyboard.
  const spellAsListed = (): void => {
    const { name } = withDifficultyFromName(props.into.spell);
    if (name !== props.into.spell.name) rename(name);
    const listed = typed() && rowNamed(props.into.spell.name, spells());
    if (listed) props.into.spell.name = listed.spell.name;
  };
  const take = ({ spell }: LibrarySpell): void => {
    rename(spell.name);
    setTyped('');
  };
  const takeFirst = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    const [first] = matches();
    // "Light", typed from the rulebook, must not become the grimoire's "A Light in Every Window".
    if (first && (!first.spell.id || fold(first.spell.name).startsWith(fold(typed())))) take(first);
  };
  return (
    <>
      <div onKeyDown={takeFirst} onFocusOut={spellAsListed}>
        <TextField
          label="Spell"
          required={props.required}
          placeholder={libraries().length ? 'Three letters find it' : props.required ? '' : 'None yet'}
          value={props.into.spell.name}
          onChange={(name) => rename(setTyped(name))}
        />
      </div>
      <Show when={matches().length}>
        <div class="rows" role="group" aria-label="Spells in your libraries">
          <For each={matches()}>
            {(match) => (
              <RowButton
                title={match.spell.name}
                detail={[...match.spell.colleges, costText(match.spell), notation(match.spell.time)]
                  .filter(Boolean)
                  .join(' · ')}
                onClick={() => take(match)}
              />
            )}
          </For>
        </div>
      </Show>
    </>
  );
}
