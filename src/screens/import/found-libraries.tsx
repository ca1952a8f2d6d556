import { For, type JSX } from 'solid-js';
import type { Library } from '../../rules/books/prerequisites';
import { count, fold, sameName } from '../../rules/words';
import { libraries } from '../../storage/libraries';
import { Notes, Section } from '../../ui/kit/blocks';

export const Shelved = (props: { library: Library; children?: JSX.Element }): JSX.Element => (
  <div class="row">
    <span class="grow">
      <bdi class="row-title">{props.library.name}</bdi> <small>{count(props.library.spells.length, 'spell')}</small>
    </span>
    {props.children}
  </div>
);

const clashes = (a: Library, b: Library): boolean => a.id === b.id || sameName(a.name, b.name);

/** The libraries on this phone that these would replace. */
export const namesakesOf = (found: Library[]): Library[] =>
  libraries().filter((old) => found.some((each) => clashes(each, old)));

/** Numbered where need be, so that none takes the place of another or of one of `taken`. */
export function namedApart(found: Library[], taken: Library[] = []): Library[] {
  const all = [...taken];
  for (const library of found) {
    let free = library;
    for (let copy = 2; all.some((each) => clashes(each, free)); copy++)
      free = { ...library, id: fold(`${library.name} (${copy})`), name: `${library.name} (${copy})` };
    all.push(free);
  }
  return all.slice(taken.length);
}

export const FoundLibraries = (props: { found: Library[]; remarks: string[] }): JSX.Element => (
  <Section title="Found">
    <div class="rows">
      <For each={props.found}>{(library) => <Shelved library={library} />}</For>
    </div>
    <Notes
      kind="warning"
      notes={[
        ...namesakesOf(props.found).map(
          ({ name, spells }) => `This phone already has a library called ${name}, of ${count(spells.length, 'spell')}.`,
        ),
        ...props.remarks,
      ]}
    />
  </Section>
);
