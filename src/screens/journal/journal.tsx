import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { shareFile } from '../../device/share';
import { recapOf } from '../../exchange/recap';
import { canRedo, canUndo } from '../../play/game';
import { type Entry, ROLLERS, rollText } from '../../play/journal';
import { gameTime } from '../../rules/time';
import { readJournal } from '../../storage/reading';
import { campaign, ledger } from '../../storage/store';
import { Button } from '../../ui/controls';
import { copyAndSay } from '../../ui/copy';
import { Page } from '../../ui/page';
import { Faces } from '../../ui/roll/outcome';
import { BriefWorking } from '../../ui/roll/working';
import { redo, undo } from '../../ui/act';
import './journal.css';

const PAGE = 40;

const Line = (props: { entry: Entry }): JSX.Element => (
  <li class="journal-entry" classList={{ struck: props.entry.fate !== 'stands' }}>
    <small>
      {gameTime(props.entry.clock)}
      <Show when={props.entry.casterName}>
        {' '}
        · <bdi>{props.entry.casterName}</bdi>
      </Show>
    </small>
    <p>
      <bdi class="row-title">{props.entry.title}</bdi>{' '}
      <Show when={props.entry.fate !== 'stands'}>
        <span class="tag">{props.entry.fate}</span>
      </Show>{' '}
      <Show when={props.entry.reroll}>
        <span class="tag">reroll</span>
      </Show>
    </p>
    <For each={props.entry.rolls}>
      {(roll) => (
        <>
          <p class="spread">
            <span>
              {rollText(roll)} ({ROLLERS[roll.by]})
            </span>
            <Faces roll={roll} />
          </p>
          <Show when={roll.target}>{(target) => <BriefWorking figure={target()} />}</Show>
        </>
      )}
    </For>
    <small>{props.entry.notes.join(' ')}</small>
  </li>
);

async function shareAll(): Promise<void> {
  const { id, name } = campaign().header;
  await shareFile(`${name} journal`, recapOf(name, await readJournal(id, 1, ledger().entries)));
}

export default function Journal(): JSX.Element {
  const [shown, setShown] = createSignal(PAGE);
  const [entries] = createResource(
    () => ({ ...ledger(), shown: shown() }),
    async ({ id, entries: last, shown: count }) =>
      (await readJournal(id, Math.max(1, last - count + 1), last)).reverse(),
    { initialValue: [] },
  );
  return (
    <Page
      title="Journal"
      footer={
        <div class="buttons">
          <Button icon="undo" off={!canUndo(ledger())} onClick={undo}>
            Undo
          </Button>
          <Button off={!canRedo(ledger())} onClick={redo}>
            Redo
          </Button>
        </div>
      }
    >
      <Show when={ledger().entries}>
        <div class="buttons">
          <Button onClick={() => copyAndSay(recapOf(campaign().header.name, entries.latest.toReversed()))}>
            Copy these {entries.latest.length}
          </Button>
          <Button onClick={shareAll}>Share all</Button>
        </div>
      </Show>
      <Show
        when={ledger().entries}
        fallback={<p class="empty">Nothing has happened yet. Every roll and action will be written here.</p>}
      >
        <ol aria-label="Entries">
          <For each={entries.latest}>{(entry) => <Line entry={entry} />}</For>
        </ol>
      </Show>
      <Show when={shown() < ledger().entries}>
        <Button onClick={() => setShown(shown() + 5 * PAGE)}>Show earlier entries</Button>
      </Show>
    </Page>
  );
}
