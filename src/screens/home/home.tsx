import { type JSX, onMount, Show } from 'solid-js';
import { canCorrect, canRedo } from '../../play/game';
import { entrySummary } from '../../play/journal';
import { MANA_NAMES } from '../../rules/mana';
import { gameTime } from '../../rules/time';
import { signed } from '../../rules/working';
import { campaign, caster, isTimerRunning, ledger, settings } from '../../storage/store';
import { act, pauseTimer, redo } from '../../ui/act';
import { Button, IconButton } from '../../ui/controls';
import { Icon } from '../../ui/icon';
import { OfflineSign } from '../../ui/install-notes';
import { ResumeOffer } from '../../ui/resume-offer';
import { go, hashOf } from '../../ui/router';
import { Tabs } from '../../ui/tabs';
import { Dock } from './dock';
import { Effects } from './effects';
import { FromMemory, Librams } from './librams';
import { BackupReminder } from './reminder';
import { Reserves } from './reserves';
import { Parchments, Runes, Satchel } from './slots';
import { Tasks } from './tasks';
import { Unpassed } from './unpassed';
import './home.css';

const LastAction = (): JSX.Element => (
  <div class="last-action">
    <a class="grow" href={hashOf('journal')}>
      <Icon name="scroll" />
      <span class="clamped" aria-live="polite">
        <Show when={ledger().last} fallback="Journal">
          {(entry) => (
            <>
              <b>{entry().title}.</b> {entrySummary(entry())}
            </>
          )}
        </Show>
      </span>
    </a>
    <Show when={canCorrect(ledger())}>
      <Button kind="quiet" onClick={() => go('correct')}>
        Correct
      </Button>
    </Show>
    <Show when={canRedo(ledger())}>
      <Button kind="quiet" onClick={redo}>
        Redo
      </Button>
    </Show>
  </div>
);

const Slots = (): JSX.Element => (
  <Show when={settings().symbolMagic}>
    <Parchments />
    <Runes />
  </Show>
);
const Books = (): JSX.Element => (
  <Show when={settings().libramMagic}>
    <Librams />
    <FromMemory />
  </Show>
);

/** Whichever magic the caster lives by comes first. */
const drawsSymbols = (): boolean => caster().sheet.lexicons.length > 0;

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
                {gameTime(campaign().clock)} · {MANA_NAMES[campaign().header.mana]}
              </small>
            </span>
            <Icon name="down" />
          </button>
        </h1>
        <Show when={isTimerRunning() && ledger().live?.casterId !== caster().id}>
          <IconButton icon="pause" label="Pause" onClick={() => void pauseTimer()} />
        </Show>
      </div>
      <div class="page-body stack">
        <Reserves />
        <LastAction />
        <ResumeOffer />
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
        <Unpassed />
        <Show
          when={drawsSymbols()}
          fallback={
            <>
              <Books />
              <Slots />
            </>
          }
        >
          <Slots />
          <Books />
        </Show>
        <Show when={settings().symbolMagic}>
          <Satchel />
        </Show>
        <BackupReminder />
        <OfflineSign />
      </div>
      <div class="foot">
        <Dock />
        <Tabs current="Table" />
      </div>
    </main>
  );
}
