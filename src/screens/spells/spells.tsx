import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { pointsLeft } from '../../play/points/points';
import { leftText } from '../../play/wording/amounts';
import { caster, currentCaster, settings } from '../../storage/store';
import { type Chip, Chips } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { magicsIn } from '../../ui/magics';
import type { ScreenProps, SpellView } from '../../ui/shell/addresses';
import { createKept } from '../../ui/shell/kept';
import { Page } from '../../ui/shell/page';
import { readdress } from '../../ui/shell/router';
import { NO_MATCH, SpellSearchBox } from '../../ui/spells/picker';
import { searchSpells } from '../../ui/spells/search';
import { SpellRows } from '../../ui/spells/spell-row';

export default function SpellsTab(props: ScreenProps): JSX.Element {
  const magics = createMemo(() => magicsIn(settings()));
  const [isAdding, setAdding] = createSignal(false);
  const [search, setSearch] = createKept('search', '');
  const [asked, setAsked] = createKept(
    'view',
    untrack(() => props.args[0]),
  );
  const views = (): Chip<SpellView>[] => [
    { value: 'mine', label: 'Mine' },
    { value: 'learn', label: 'To learn', detail: currentCaster() && leftText(pointsLeft(caster())) },
    ...(currentCaster() && magics().some(({ Shelf }) => Shelf) ? [{ value: 'shelf', label: 'Librams' } as const] : []),
  ];
  const view = (): SpellView =>
    views().find(({ value }) => value === asked())?.value ?? (currentCaster() ? 'mine' : 'learn');
  const part = (): 'Mine' | 'ToLearn' | 'Shelf' =>
    (({ mine: 'Mine', learn: 'ToLearn', shelf: 'Shelf' }) as const)[view()];
  const isSearching = createMemo(() => Boolean(search().trim()));
  const all = createMemo(() =>
    isSearching() ? magics().flatMap(({ allSpells }) => allSpells().flatMap(({ spells }) => spells())) : [],
  );
  const hasNone = (): boolean => {
    const { symbolSpells = [], spells = [] } = currentCaster()?.sheet ?? {};
    return view() === 'mine' && symbolSpells.length + spells.length === 0;
  };

  return (
    <Page
      main
      title="Spells"
      aside={
        <button type="button" class="button quiet" aria-expanded={isAdding()} onClick={() => setAdding(!isAdding())}>
          <Icon name={isAdding() ? 'close' : 'plus'} /> Add
        </button>
      }
    >
      <Show when={isAdding()}>
        <For each={magics()}>{({ SpellLinks }) => <SpellLinks />}</For>
      </Show>
      <SpellSearchBox value={search()} onChange={setSearch} />
      <Show when={!isSearching()} fallback={<SpellRows spells={searchSpells(all(), search())} empty={NO_MATCH} />}>
        <div class="unlabelled">
          <Chips label="Show" chips={views()} value={view()} onChange={(to) => readdress('spells', setAsked(to))} />
        </div>
        <For each={magics()}>{(magic) => <Dynamic component={magic[part()]} />}</For>
        <Show when={hasNone()}>
          <p class="empty">No spell is known yet. Look under To learn, or tap Add.</p>
        </Show>
      </Show>
    </Page>
  );
}
