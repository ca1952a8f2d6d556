import { type Component, createMemo, For, Index, type JSX, Show, untrack } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { count, fold, grouped } from '../../rules/words';
import { sum } from '../../rules/working';
import { Section } from '../kit/blocks';
import { Button, Chips } from '../kit/controls';
import { SearchBox } from '../kit/search';
import type { SpellView } from '../shell/addresses';
import { createKept } from '../shell/kept';
import { type Group, GROUPS, type ListedSpell, type SpellLine, type SpellSource } from './listing';

const TITLES: Record<Group, string> = {
  own: 'Your spells',
  made: 'Home-made',
  near: 'Within reach',
  away: 'One spell away',
  library: 'Book spells',
  far: 'Out of reach',
};

// Rows are drawn a few at a time, and fewest while the list changes at every key.
const ROWS = { own: 30, others: 8, narrowed: 6, fewest: 2, more: 40 };

interface Query {
  search: string;
  view: SpellView | 'all';
  theme: string;
  /** The rows asked for beyond the first few. */
  more: Partial<Record<Group, number>>;
}

interface BrowserProps {
  sources: SpellSource[];
  /** The view that it opens on. One that no source has is ignored. */
  view?: string | undefined;
  onView?: (view: SpellView | undefined) => void;
  Row: Component<{ line: SpellLine }>;
  titles?: Partial<Record<Group, string>> | undefined;
  /** Follows the caster's own spells, while nothing narrows the list. */
  children?: JSX.Element;
}

/** One search and one list, for the spells of every magic. */
export function SpellBrowser(props: BrowserProps): JSX.Element {
  const [query, setQuery] = createKept<Query>('spells', {
    search: '',
    view: untrack(() => (props.view ?? 'all') as Query['view']),
    theme: '',
    more: {},
  });
  const ask = (changed: Partial<Query>): unknown => setQuery({ ...query(), more: {}, ...changed });

  const views = createMemo(() => props.sources.flatMap((source) => source.views()));
  const view = createMemo(() => views().find(({ value }) => value === query().view)?.value);
  // A magic that offers this caster no view is one that they do not use, and comes last.
  const inView = createMemo(() =>
    props.sources
      .filter((source) => !view() || source.views().some(({ value }) => value === view()))
      .sort((a, b) => Number(!a.views().length) - Number(!b.views().length)),
  );
  const sole = createMemo(() => inView().find((source) => source.excludesOthers?.()));
  const themes = createMemo(() => [...new Set(inView().flatMap((source) => source.themes(view())))].sort());
  const theme = createMemo(() => themes().find((each) => each === query().theme) ?? '');
  const search = createMemo(() => fold(query().search));
  const isNarrowed = createMemo(() => Boolean(search() || theme() || sole()));

  const layout = createMemo(() => {
    const current = view();
    return current && !isNarrowed() ? inView()[0]?.layouts?.[current] : undefined;
  });

  const found = createMemo(() => {
    const [words, wanted] = [search(), theme()];
    const spells = inView()
      .filter((source) => source === (sole() ?? source))
      .flatMap((source) => source.find(words, view()))
      .filter((spell) => !wanted || spell.themes.includes(wanted));
    const named = (spell: ListedSpell): number => Number(spell.foldedName.includes(words));
    if (words) spells.sort((a, b) => named(b) - named(a));
    return GROUPS.map((group) => spells.filter((spell) => spell.group === group));
  });
  const above = (index: number): number =>
    sum(
      found()
        .slice(0, index)
        .map(({ length }) => length),
    );

  function roomFor(group: Group, index: number): number {
    if (isNarrowed()) return Math.max(ROWS.fewest, ROWS.narrowed - above(index));
    if (group === 'far' && above(index)) return 0;
    return group === 'own' ? ROWS.own : ROWS.others;
  }

  return (
    <>
      {/* In a form, Enter would save it. */}
      <div class="spell-search" onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
        <SearchBox label="Search spells" value={query().search} onChange={(text) => ask({ search: text })} />
        <Show when={themes().length}>
          <div class="field">
            <select aria-label="Theme" onChange={(event) => ask({ theme: event.currentTarget.value })}>
              <For each={['', ...themes()]}>
                {(each) => (
                  <option value={each} selected={each === theme()}>
                    {each || 'Any theme'}
                  </option>
                )}
              </For>
            </select>
          </div>
        </Show>
      </div>
      <Show when={views().length}>
        <div class="unlabelled">
          <Chips<Query['view']>
            label="Show"
            chips={[{ value: 'all', label: 'All' }, ...views()]}
            value={view() ?? 'all'}
            onChange={(to) => {
              ask({ view: to });
              props.onView?.(view());
            }}
          />
        </div>
      </Show>
      <For each={inView()}>{({ Filters }) => <Filters view={view()} />}</For>
      <Dynamic component={layout()} />
      <For each={layout() ? [] : GROUPS}>
        {(group, index) => {
          const spells = (): ListedSpell[] => found()[index()] ?? [];
          const more = (): number => query().more[group] ?? 0;
          const shown = createMemo(() => spells().slice(0, roomFor(group, index()) + more()));
          const hidden = (): number => spells().length - shown().length;
          return (
            <>
              <Show when={spells().length > 0}>
                <Section title={props.titles?.[group] ?? TITLES[group]}>
                  <div class="rows">
                    {/* Rewriting rows in place is quicker than making new ones. */}
                    <Index each={shown()}>
                      {(spell) => {
                        const line = createMemo(() => spell().line(view()));
                        return <props.Row line={line()} />;
                      }}
                    </Index>
                  </div>
                  <Show when={hidden() > 0}>
                    <Button onClick={() => ask({ more: { ...query().more, [group]: more() + ROWS.more } })}>
                      {shown().length
                        ? `Show more of the ${grouped(spells().length)}`
                        : `Show ${count(spells().length, 'spell')}`}
                    </Button>
                  </Show>
                </Section>
              </Show>
              <Show when={group === 'own' && !isNarrowed() && !view()}>{props.children}</Show>
            </>
          );
        }}
      </For>
      <Show when={!above(GROUPS.length)}>
        <p class="empty">
          {isNarrowed() || view()
            ? 'No spell matches. Clear the search or a filter, or add one.'
            : 'No spells yet. Add one, or import a library.'}
        </p>
      </Show>
      <For each={inView()}>{({ Next }) => Next && <Next />}</For>
    </>
  );
}
