import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { campaign, currentCaster } from '../../../storage/store';
import { Button, Chips, chipsOf } from '../../../ui/kit/controls';
import { ChangingList, SearchBox } from '../../../ui/kit/search';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import { createSpellBook } from '../../../ui/symbols/repertoire';
import { accessTo } from '../access';
import { SpellRow } from '../spell-row';

const FILTERS = { mine: 'Within reach', campaign: 'This campaign’s', all: 'All' };

// Kept while the app is open, so that coming back from a spell finds the list as it was.
const [search, setSearch] = createSignal('');
const [filter, setFilter] = createSignal<keyof typeof FILTERS>('campaign');

export default function Spells(): JSX.Element {
  const book = createSpellBook();
  const offered = createMemo(() => {
    if (filter() === 'campaign') return new Set(Object.values(campaign().spells));
    return filter() === 'mine' && currentCaster()
      ? new Set(book().all.filter((spell) => accessTo(spell).open))
      : undefined;
  });
  // A search looks through everything.
  const shown = createMemo(() =>
    search().trim() ? book().search(search()) : book().all.filter((spell) => offered()?.has(spell) ?? true),
  );
  return (
    <Page
      title="Spell workshop"
      footer={
        <div class="buttons">
          <Button onClick={() => go('paste')}>Convert or paste</Button>
          <Button kind="primary" icon="plus" onClick={() => go('workshop')}>
            New spell
          </Button>
        </div>
      }
    >
      <SearchBox label="Search by name, symbol or what it does" value={search()} onChange={setSearch} />
      <Show when={!search().trim()}>
        <Chips label="Show" chips={chipsOf(FILTERS)} value={filter()} onChange={setFilter} />
      </Show>
      <ChangingList
        class="rows"
        page={12}
        items={shown()}
        empty="No spell matches. Clear the search, show all, or make one."
      >
        {(spell) => <SpellRow spell={spell()} withLexicon />}
      </ChangingList>
    </Page>
  );
}
