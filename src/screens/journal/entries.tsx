import { For, Index, type JSX, Show } from 'solid-js';
import { canCorrect } from '../../play/history/game';
import type { Stretch } from '../../play/history/journal-reading';
import type { JournalEntry } from '../../play/model/journal';
import { ROLLERS, rollText } from '../../play/wording/journal';
import { gameTime } from '../../rules/time';
import { count } from '../../rules/words';
import { ledger } from '../../storage/store';
import { Icon } from '../../ui/kit/icon';
import { ChangeButton } from '../../ui/roll/change-button';
import { Faces } from '../../ui/roll/die';
import { BriefWorking } from '../../ui/roll/working';

const Line = (props: { entry: JournalEntry }): JSX.Element => (
  <li class="journal-entry" classList={{ struck: props.entry.fate !== 'stands' }}>
    <div class="spread">
      <div class="grow">
        <p>
          <bdi class="row-title">{props.entry.title}</bdi>{' '}
          <Show when={props.entry.fate !== 'stands'}>
            <span class="tag">{props.entry.fate}</span>
          </Show>{' '}
          <Show when={props.entry.reroll}>
            <span class="tag">reroll</span>
          </Show>
        </p>
        <small>
          <Show when={props.entry.casterName}>
            <bdi>{props.entry.casterName}</bdi> ·{' '}
          </Show>
          <span class="game-time">{gameTime(props.entry.clock)}</span>
        </small>
      </div>
    </div>
    <For each={props.entry.rolls}>
      {(roll, index) => (
        <>
          {' '}
          <p class="spread">
            {' '}
            <span class="grow">
              {' '}
              {rollText(roll)} <span class="roller">({ROLLERS[roll.by]})</span>
            </span>
            <Faces roll={roll} />
            <Show when={props.entry.id === ledger().last?.id && canCorrect(ledger())}>
              <ChangeButton roll={roll} back={props.entry.rolls.length - 1 - index()} />
            </Show>
          </p>
          <Show when={roll.target}>{(target) => <BriefWorking figure={target()} />}</Show>
        </>
      )}
    </For>
    <Show when={props.entry.notes.length}>
      <p>{props.entry.notes.join(' ')}</p>
    </Show>
  </li>
);

const Lines = (props: { entries: JournalEntry[] }): JSX.Element => (
  <Show when={props.entries.length}>
    <ol aria-label="Entries">
      <Index each={props.entries}>{(entry) => <Line entry={entry()} />}</Index>
    </ol>
  </Show>
);

/** `cut` says that its beginning may lie among entries that are not shown yet. */
export const StretchView = (props: { stretch: Stretch; cut: boolean }): JSX.Element => (
  <Show when={props.stretch.fight} fallback={<Lines entries={props.stretch.entries} />}>
    {(fight) => (
      <div class="card fight">
        <header class="spread">
          <Icon name="bolt" />
          <div class="grow">
            <h3>
              A fight of {props.cut ? 'at least ' : ''}
              {count(fight().turns, 'turn')}
            </h3>
            <small>From {gameTime(fight().from)}</small>
          </div>
        </header>
        <Lines entries={props.stretch.entries} />
      </div>
    )}
  </Show>
);
