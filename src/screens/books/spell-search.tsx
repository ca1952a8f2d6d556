import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { blankPath } from '../../rules/books/path';
import type { Path } from '../../rules/books/path-shape';
import { type LibrarySpell, pathsTo } from '../../rules/books/prerequisites';
import type { BookSpell } from '../../rules/books/spell';
import { fold } from '../../rules/words';
import { catalogue } from '../../storage/libraries';
import { RowButton } from '../../ui/blocks';
import { plain } from '../../ui/form/editing';
import { TextField } from '../../ui/form/fields';

const MOST_MATCHES = 6;

function matchesFor(typed: string): LibrarySpell[] {
  const wanted = fold(typed);
  // In Chinese, one character says as much as three letters.
  if (wanted.length < (/\p{Script=Han}/u.test(wanted) ? 1 : 3)) return [];
  const rank = ({ key }: LibrarySpell): number => (key.startsWith(wanted) ? 0 : 1000) + key.length;
  return [...catalogue().values()]
    .filter(({ key }) => key.includes(wanted))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_MATCHES);
}

/** Fills in a spell and, where there is one to fill, its shortest path. */
export function takeSpell(into: { spell: BookSpell; path: Path | null }, spell: BookSpell): void {
  const listed = catalogue().get(fold(spell.name));
  Object.assign(into.spell, plain(spell));
  if (into.path) Object.assign(into.path, (listed && pathsTo(listed, catalogue()).paths[0]?.path) ?? blankPath());
}

/** A spell's name, with suggestions from the imported libraries. */
export function SpellSearch(props: { into: { spell: BookSpell; path: Path | null }; required?: boolean }): JSX.Element {
  const [typed, setTyped] = createSignal('');
  const matches = createMemo(() => matchesFor(typed()));
  const take = ({ spell }: LibrarySpell): void => {
    takeSpell(props.into, spell);
    setTyped('');
  };
  const takeFirst = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    const [first] = matches();
    if (first) take(first);
  };
  return (
    <>
      <div onKeyDown={takeFirst}>
        <TextField
          label="Spell"
          required={props.required}
          placeholder={catalogue().size ? 'Three letters find it' : ''}
          value={props.into.spell.name}
          onChange={(name) => (props.into.spell.name = setTyped(name))}
        />
      </div>
      <Show when={matches().length}>
        <div class="rows" role="group" aria-label="Spells in your libraries">
          <For each={matches()}>
            {(match) => (
              <RowButton
                title={match.spell.name}
                detail={[...match.spell.colleges, match.spell.cost, match.spell.time].filter(Boolean).join(' · ')}
                onClick={() => take(match)}
              />
            )}
          </For>
        </div>
      </Show>
    </>
  );
}
