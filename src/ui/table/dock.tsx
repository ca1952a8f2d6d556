import { type JSX, Show } from 'solid-js';
import { canCorrect, canRedo, canUndo } from '../../play/history/game';
import { entrySummary } from '../../play/wording/journal';
import { ledger } from '../../storage/store';
import { Button } from '../kit/controls';
import { Icon, type IconName } from '../kit/icon';
import { Notices } from '../kit/notice';
import { go } from '../shell/router';
import { UpdateOffer } from '../shell/update-offer';
import { act, redo, undo } from '../actions/act';
import './dock.css';

export const Tool = (props: {
  icon: IconName;
  /** The whole name, where the word shown is shorter. */
  label?: string;
  onClick: () => unknown;
  off?: boolean;
  repeats?: boolean;
  children: string;
}): JSX.Element => (
  <button
    type="button"
    aria-label={props.label}
    aria-disabled={props.off}
    data-repeats={props.repeats}
    onClick={() => props.off || props.onClick()}
  >
    <Icon name={props.icon} />
    {props.children}
  </button>
);

const LastAction = (): JSX.Element => (
  <div class="last-action">
    <div class="grow">
      <span class="clamped" aria-live="polite">
        <Show when={ledger().last}>
          {(entry) => (
            <>
              <b>{entry().title}.</b> {entrySummary(entry())}
            </>
          )}
        </Show>
      </span>
      <UpdateOffer />
      <Notices />
    </div>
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

/** Its children are the tools of whoever's table it is. */
export function Dock(props: { children: JSX.Element }): JSX.Element {
  return (
    <div class="dock">
      <LastAction />
      <div class="tools" role="group" aria-label="At the table">
        <Tool icon="undo" off={!canUndo(ledger())} onClick={undo}>
          Undo
        </Tool>
        {props.children}
        <Tool icon="time" onClick={() => go('time')}>
          Time
        </Tool>
        <Tool icon="turn" repeats onClick={() => act({ type: 'turn' })}>
          Next turn
        </Tool>
      </div>
    </div>
  );
}
