import { For, type JSX, onMount, Show } from 'solid-js';
import { fightOf, readingOf } from '../../play/campaign';
import { MANA_NAMES } from '../../rules/mana';
import { gameTime } from '../../rules/time';
import { signed } from '../../rules/working';
import { campaign, caster, isTimerRunning, ledger } from '../../storage/store';
import { RowLink } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { OfflineSign } from '../../ui/shell/install-notes';
import { ResumeOffer, WaitingCode } from '../../ui/shell/resume-offer';
import { go } from '../../ui/shell/router';
import { Tabs } from '../../ui/shell/tabs';
import { TermLinks } from '../../ui/shell/term';
import { act, pauseTimer } from '../../ui/table/act';
import type { HomeView } from '../../ui/table/magic-view';
import { Dock } from './dock';
import { Effects } from './effects';
import { HOME_VIEWS } from './magics';
import { BackupReminder } from './reminder';
import { Reserves } from './reserves';
import { Tasks } from './tasks';
import { GoOn, TimeLeft } from './time-left';
import './home.css';

function timeText(): string {
  const fight = fightOf(campaign());
  // The first tap ends the first turn.
  return fight ? `Turn ${fight.turns + 1}` : gameTime(readingOf(campaign()));
}

const used = (): HomeView[] => HOME_VIEWS.filter(({ isUsed }) => isUsed());

export function Home(): JSX.Element {
  onMount(() => {
    document.title = 'Inkcast';
    scrollTo(0, 0);
  });
  return (
    <main class="page home">
      <div class="top-bar">
        <h1>
          <button type="button" class="who" aria-haspopup="dialog" onClick={() => go('casters')}>
            <span class="grow">
              <bdi>{caster().sheet.name}</bdi>{' '}
              <small>
                {timeText()} · {MANA_NAMES[campaign().header.mana]}
              </small>
            </span>
            <Icon name="down" />
          </button>
        </h1>
        <Show when={isTimerRunning() && ledger().live?.casterId !== caster().id}>
          <IconButton icon="pause" label="Pause" onClick={() => void pauseTimer()} />
        </Show>
        <IconButton icon="dice" label="Dice" onClick={() => go('dice')} />
      </div>
      <div class="page-body stack">
        <Reserves />

        <ResumeOffer />
        <WaitingCode />
        <Show when={campaign().header.pinned}>
          {(pinned) => (
            <div class="pinned note spread">
              <Icon name="pin" />
              <span class="grow">{signed(pinned())} to every roll in this scene</span>
              <Button kind="quiet" onClick={() => act({ type: 'pin', modifier: 0 })}>
                Unpin
              </Button>
            </div>
          )}
        </Show>
        <Tasks />
        <Effects />
        <TimeLeft />
        <div class="magics">
          <For each={used()}>
            {({ Rows }) => (
              <div class="magic">
                <Rows />
              </div>
            )}
          </For>
        </div>
        <Show when={!used().length}>
          <div class="rows">
            <RowLink
              to={['spells']}
              title="Nothing to cast yet"
              detail="Add a libram or a known spell, or learn symbols."
              mark={<Icon name="book" />}
            />
          </div>
        </Show>
        <For each={HOME_VIEWS}>{({ Below }) => Below && <Below />}</For>
        <BackupReminder />
        <TermLinks of={['fp', ...used().flatMap(({ terms }) => terms)]} />
        <OfflineSign />
      </div>
      <div class="foot">
        <GoOn />
        <Dock />
        <Tabs current="Table" />
      </div>
    </main>
  );
}
