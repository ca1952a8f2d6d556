import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { LazyFold, Section } from '../kit/blocks';
import { SearchBox } from '../kit/search';
import type { Listed, SpellGroup } from './listing';
import { searchSpells } from './search';
import { type RowProps, SpellRows } from './spell-row';

export const SpellSearchBox = (props: { value: string; onChange: (text: string) => void }): JSX.Element => (
  // In a form, Enter would save it.
  <div onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
    <SearchBox
      label="Search spells"
      placeholder="A name, or what it does"
      value={props.value}
      onChange={props.onChange}
    />
  </div>
);

export const NO_MATCH = 'No spell matches. Try another word for what it does.';

/** The one way to choose a spell: from its groups, or from a search of them all. */
export function SpellPicker<Spell>(props: RowProps<Spell> & { groups: SpellGroup<Spell>[] }): JSX.Element {
  const [search, setSearch] = createSignal('');
  const isSearching = createMemo(() => Boolean(search().trim()));
  const all = createMemo(() => (isSearching() ? props.groups.flatMap(({ spells }) => spells()) : []));
  const rows = (spells: () => Listed<Spell>[], empty: string): JSX.Element => (
    <SpellRows spells={spells()} empty={empty} onPick={props.onPick} isTicked={props.isTicked} After={props.After} />
  );
  const found = (): Listed<Spell>[] => searchSpells(all(), search());
  return (
    <>
      <SpellSearchBox value={search()} onChange={setSearch} />
      <Show when={!isSearching()} fallback={rows(found, NO_MATCH)}>
        <For each={props.groups}>
          {({ title, spells, folded }) => {
            const empty = `${title}: none.`;
            if (folded) return <LazyFold summary={title}>{rows(spells, empty)}</LazyFold>;
            const listed = createMemo(spells);
            return (
              <Show when={listed().length}>
                <Section title={title}>{rows(listed, empty)}</Section>
              </Show>
            );
          }}
        </For>
      </Show>
    </>
  );
}
