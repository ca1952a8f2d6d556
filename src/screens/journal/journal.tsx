import { createEffect, createMemo, createSignal, Index, type JSX, onCleanup, Show } from 'solid-js';
import { castersByName } from '../../play/model/campaign';
import { canRedo, canUndo } from '../../play/history/game';
import type { JournalEntry } from '../../play/model/journal';
import {
  ENTRY_KINDS,
  entryCount,
  type Evening,
  type Filter,
  NO_FILTER,
  type Stretch,
  stretchesOf,
} from '../../play/history/journal-reading';
import { grouped } from '../../rules/words';
import { type Found, searchJournal } from '../../storage/journal';
import { campaign, ledger } from '../../storage/store';
import { SelectField } from '../../ui/form/choice-fields';
import { Refusal, Section } from '../../ui/kit/blocks';
import { Button, chipsOf } from '../../ui/kit/controls';
import { SearchBox } from '../../ui/kit/search';
import { Page } from '../../ui/shell/page';
import { redo, undo } from '../../ui/actions/act';
import { StretchView } from './entries';
import { copyEntries, shareEvening, shareJournal } from './sharing';
import './journal.css';

const PAGE = 60;

function dateOf(at: number): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date(Date.now()).getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString('en-GB', { weekday: 'long', day: 'numeric', month: 'long', year });
}

const timeOf = (at: number): string => new Date(at).toLocaleTimeString('en-GB', { hour: '2-digit', minute: '2-digit' });

function Filters(props: { filter: Filter; onChange: (changed: Partial<Filter>) => void }): JSX.Element {
  const casters = createMemo(() =>
    castersByName(campaign()).map(({ id, sheet }) => ({ value: id, label: sheet.name })),
  );
  return (
    <>
      <SearchBox
        label="Search the journal"
        value={props.filter.search}
        onChange={(search) => props.onChange({ search })}
      />
      <div class="columns">
        <Show when={casters().length > 1 || props.filter.casterId}>
          <SelectField
            label="Caster"
            options={[{ value: null, label: 'Everyone' }, ...casters()]}
            value={props.filter.casterId}
            onChange={(casterId) => props.onChange({ casterId })}
          />
        </Show>
        <SelectField
          label="Kind"
          options={[{ value: null, label: 'Everything' }, ...chipsOf(ENTRY_KINDS)]}
          value={props.filter.kind}
          onChange={(kind) => props.onChange({ kind })}
        />
      </div>
    </>
  );
}

export default function Journal(): JSX.Element {
  const [filter, setFilter] = createSignal(NO_FILTER);
  const [most, setMost] = createSignal(PAGE);
  const [found, setFound] = createSignal<Found & { filter: Filter; most: number }>();
  const [failure, setFailure] = createSignal<string>();
  createEffect(() => {
    const asked = { filter: filter(), most: most() };
    const search = searchJournal(ledger(), asked.filter, asked.most);
    let stale = false;
    onCleanup(() => (stale = true));
    const read = async (): Promise<void> => {
      for await (const soFar of search) {
        if (stale) return;
        // A list that is being lengthened never shrinks meanwhile, so the player keeps their place.
        setFound((old) =>
          soFar.unread && old?.filter === asked.filter && entryCount(old.evenings) > entryCount(soFar.evenings)
            ? { ...old, unread: soFar.unread }
            : { ...soFar, ...asked },
        );
      }
    };
    setFailure();
    read().catch(() => setFailure('The journal could not be read. Open it again.'));
  });

  const evenings = (): Evening[] => found()?.evenings ?? [];
  const shown = (): JournalEntry[] => evenings().flatMap(({ entries }) => entries);
  const hasEarlier = (): boolean => shown().length >= (found()?.most ?? PAGE) && shown().at(-1)?.number !== 1;
  // Only the whole run of turns and skips tells where a fight begins and ends.
  const stretches = ({ entries }: Evening): Stretch[] => {
    const { search, casterId, kind } = found()?.filter ?? NO_FILTER;
    return search.trim() || casterId || (kind && kind !== 'time') ? [{ fight: null, entries }] : stretchesOf(entries);
  };
  const change = (changed: Partial<Filter>): void => {
    setFilter({ ...filter(), ...changed });
    setMost(PAGE);
  };
  return (
    <Page
      main
      title="Journal"
      class="journal"
      aside={
        <>
          <Button kind="quiet" icon="undo" off={!canUndo(ledger())} onClick={undo}>
            Undo
          </Button>
          <Button kind="quiet" off={!canRedo(ledger())} onClick={redo}>
            Redo
          </Button>
        </>
      }
    >
      <Show
        when={ledger().entries}
        fallback={<p class="empty">Nothing has happened yet. Every roll and action will be written here.</p>}
      >
        <Filters filter={filter()} onChange={change} />
        <Refusal reason={failure()} />
        <Index each={evenings()}>
          {(evening, index) => {
            const parts = createMemo(() => stretches(evening()));
            const cut = (): boolean => hasEarlier() && index === evenings().length - 1;
            return (
              <Section
                title={dateOf(evening().from)}
                aside={
                  <>
                    <small>{cut() ? '' : `from ${timeOf(evening().from)}`}</small>
                    <Button
                      kind="quiet"
                      label={`Share ${dateOf(evening().from)}`}
                      onClick={() => shareEvening(evening())}
                    >
                      Share
                    </Button>
                  </>
                }
              >
                <Index each={parts()}>
                  {(stretch, place) => <StretchView stretch={stretch()} cut={cut() && place === parts().length - 1} />}
                </Index>
              </Section>
            );
          }}
        </Index>
        <Show when={found()?.unread}>
          {(unread) => <p class="empty">Looking through {grouped(unread())} earlier entries…</p>}
        </Show>
        <div aria-live="polite">
          <Show when={found()?.unread === 0 && !shown().length}>
            <p class="empty">Nothing matches. Try fewer words, or another caster or kind.</p>
          </Show>
        </div>
        <Show when={hasEarlier()}>
          <Button onClick={() => setMost(most() + 3 * PAGE)}>Show earlier entries</Button>
        </Show>
        <div class="buttons">
          <Button off={!shown().length} onClick={() => copyEntries(shown().reverse())}>
            Copy what is shown
          </Button>
          <Button onClick={shareJournal}>Share all</Button>
        </div>
      </Show>
    </Page>
  );
}
