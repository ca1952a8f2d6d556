import { type JSX, Show } from 'solid-js';
import { canCorrect, canRedo, canUndo } from '../../play/history/game';
import { entrySummary } from '../../play/history/journal';
import { poolNames } from '../../rules/pools';
import { caster, ledger, settings } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { Icon, type IconName } from '../../ui/kit/icon';
import { Notices } from '../../ui/kit/notice';
import { go } from '../../ui/shell/router';
import { UpdateOffer } from '../../ui/shell/update-offer';
import { act, redo, undo } from '../../ui/table/act';

const Tool = (props: {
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

export function Dock(): JSX.Element {
  const name = (): string => poolNames(settings()).fp;
  const adjust = (by: number): void => void act({ type: 'adjustPool', casterId: caster().id, pool: 'fp', by });
  return (
    <div class="dock">
      <LastAction />
      <div class="tools" role="group" aria-label="At the table">
        <Tool icon="undo" off={!canUndo(ledger())} onClick={undo}>
          Undo
        </Tool>
        <Tool icon="minus" label={`Spend 1 ${name()}`} repeats onClick={() => adjust(-1)}>
          {name()}
        </Tool>
        <Tool icon="plus" label={`Regain 1 ${name()}`} repeats onClick={() => adjust(1)}>
          {name()}
        </Tool>
        <Tool icon="bolt" onClick={() => go('hit')}>
          Hit
        </Tool>
        <Tool icon="rest" onClick={() => go('rest')}>
          Rest
        </Tool>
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
