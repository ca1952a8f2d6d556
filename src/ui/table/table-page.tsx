import { ErrorBoundary, type JSX, lazy, Show, Suspense } from 'solid-js';
import { canRedo, canUndo } from '../../play/history/game';
import { fightOf, readingOf } from '../../play/model/campaign';
import { MANA_NAMES } from '../../rules/mana';
import { gameTime } from '../../rules/time';
import { signed } from '../../rules/working';
import { actionsSinceBackup } from '../../storage/backup-marks';
import { actor, campaign, isTimerRunning, isCaughtUp, isWhole, ledger } from '../../storage/store';
import { act, pauseTimer, redo, undo } from '../actions/act';
import { RowLink } from '../kit/blocks';
import { Button, IconButton } from '../kit/controls';
import { Icon, type IconName } from '../kit/icon';
import { Effects } from '../running/effects';
import { Tasks } from '../running/tasks';
import { Page } from '../shell/page';
import { ResumeOffer, WaitingCode } from '../shell/resume-offer';
import { go } from '../shell/router';
import { GoOn, TimeLeft } from '../time/time-left';
import './table.css';

const Conditions = lazy(() => import('../body/conditions'));

export const inFight = (): boolean => fightOf(campaign()) !== null;

export const Tool = (props: {
  icon: IconName;
  /** The whole name, where the words shown are shorter. */
  label?: string;
  onClick: () => unknown;
  off?: boolean;
  primary?: boolean;
  repeats?: boolean;
  children: string;
}): JSX.Element => (
  <button
    type="button"
    classList={{ primary: props.primary }}
    aria-label={props.label}
    aria-disabled={props.off}
    data-repeats={props.repeats}
    onClick={() => props.off || props.onClick()}
  >
    <Icon name={props.icon} />
    {props.children}
  </button>
);

const Dock = (props: { children: JSX.Element }): JSX.Element => (
  <div class="dock" role="group" aria-label="At the table">
    <Tool icon="undo" off={!canUndo(ledger())} onClick={undo}>
      Undo
    </Tool>
    {props.children}
    <Tool icon="time" onClick={() => go('time')}>
      Rest, time
    </Tool>
    <Tool
      icon="turn"
      primary={inFight()}
      repeats={inFight() || undefined}
      onClick={() => act({ type: inFight() ? 'turn' : 'startFight' })}
    >
      {inFight() ? 'Next turn' : 'Start fight'}
    </Tool>
  </div>
);

const Pinned = (): JSX.Element => (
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
);

/** About two evenings of play. */
const MANY_ACTIONS = 100;

const BackupReminder = (): JSX.Element => (
  <Show when={isWhole() && !inFight() && actionsSinceBackup() >= MANY_ACTIONS}>
    <div class="rows">
      <RowLink
        to={['backup']}
        title="Time for a backup"
        detail={`${actionsSinceBackup()} actions are on this phone alone.`}
        mark={<Icon name="shield" />}
      />
    </div>
  </Show>
);

interface TablePageProps {
  name: string;
  tab: string;
  class: string;
  /** Whose dice the die in the corner rolls, if not the caster's. */
  rollerId?: string;
  /** What stands above everything that is under way. */
  top: JSX.Element;
  /** In the dock, after Undo. */
  tools?: JSX.Element;
  children: JSX.Element;
}

/** What a caster's table and the GM's desk have in common: the time, whatever is under way, and the dock. */
export function TablePage(props: TablePageProps): JSX.Element {
  const turn = (): number | undefined => fightOf(campaign())?.turns;
  const mana = (): string[] => (campaign().header.mana === 'normal' ? [] : [MANA_NAMES[campaign().header.mana]]);
  return (
    <Page
      main
      tab={props.tab}
      class={`table ${props.class}`}
      title={inFight() ? `Turn ${(turn() ?? 0) + 1}` : props.name}
      subtitle={[inFight() ? props.name : gameTime(readingOf(campaign())), ...mana()].join(' · ')}
      aside={
        <>
          <Show when={canRedo(ledger())}>
            <IconButton icon="redo" label="Redo" onClick={() => void redo()} />
          </Show>
          <Show when={isTimerRunning() && ledger().live?.casterId !== actor().id}>
            <IconButton icon="pause" label="Pause" onClick={() => void pauseTimer()} />
          </Show>
          <Show when={inFight()}>
            <Button kind="quiet" onClick={() => act({ type: 'endFight' })}>
              End fight
            </Button>
          </Show>
          <IconButton icon="person" label="Casters" onClick={() => go('casters')} />
          <IconButton icon="dice" label="Dice" onClick={() => go('dice', 'check', props.rollerId)} />
        </>
      }
      footer={
        <>
          <GoOn onPass={act} />
          <Dock>{props.tools}</Dock>
        </>
      }
    >
      {props.top}
      <Show when={isCaughtUp()}>
        <ErrorBoundary fallback={<small>Conditions cannot be shown.</small>}>
          <Suspense>
            <Conditions open={go} />
          </Suspense>
        </ErrorBoundary>
      </Show>
      <ResumeOffer />
      <WaitingCode />
      <Pinned />
      <Tasks />
      <Effects />
      <TimeLeft />
      {props.children}
      <BackupReminder />
    </Page>
  );
}
