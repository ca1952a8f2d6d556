import { Index, type JSX, lazy, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import type { Caster } from '../../play/model/caster';
import type { Stop } from '../../play/model/running-spells';
import { taskEnd } from '../../play/time/clock';
import { instantOf } from '../../play/time/live';
import { stopsBy } from '../../play/time/stops';
import { span } from '../../rules/time';
import { actor, campaign, isTimerRunning, ledger, now } from '../../storage/store';
import { attempt } from '../actions/act';
import { RowButton } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Icon } from '../kit/icon';
import { DueEffects, whyStopped } from '../running/upkeep';
import { go } from '../shell/router';
import { Late } from '../table/late';

const Lapses = lazy(() => import('./lapses'));

const left = (): number => (campaign().header.timeLeft?.until ?? 0) - campaign().clock;

/** Why time stopped short. `all` is for a page that does not show the actor's own tasks and spells. */
export function TimeLeft(props: { all?: boolean }): JSX.Element {
  const exceptOf = (): string | undefined => (props.all ? undefined : actor().id);
  const ready = (): Stop[] =>
    stopsBy(campaign(), campaign().clock).filter(({ task, casterId }) => task && casterId !== exceptOf());
  const toRoll = async ({ casterId, task }: Stop): Promise<void> => {
    if (await attempt((storage) => storage.switchCaster(casterId))) go('task', task?.id ?? '');
  };
  return (
    <>
      <DueEffects exceptOf={exceptOf()} />
      <div class="rows">
        <Index each={ready()}>
          {(stop) => (
            <RowButton title={whyStopped(stop())} mark={<Icon name="dice" />} onClick={() => void toRoll(stop())} />
          )}
        </Index>
      </div>
    </>
  );
}

/** How much time is still to pass, what that would cost, and the one tap that goes on. */
export const GoOn = (props: { onPass: (action: Action) => unknown }): JSX.Element => (
  <Show when={left() > 0}>
    <section class="time-to-pass" aria-label="Time left to pass">
      <p>Time stopped with {span(left())} left.</p>
      <div class="lapses stack" tabindex="0">
        <Late>
          <Lapses />
        </Late>
      </div>
      <Button kind="quiet" onClick={() => props.onPass({ type: 'goOn', stay: true })}>
        Stay
      </Button>
      <Button kind="primary" onClick={() => props.onPass({ type: 'goOn', stay: false })}>
        Go on
      </Button>
    </section>
  </Show>
);

/** How long ago the timer ran out, for a player who comes back late. */
export function finishedAgo(): string {
  const { live } = ledger();
  const late = live && !isTimerRunning() ? Math.floor((now() - instantOf(live, live.until)) / 60_000) : 0;
  return late > 0 ? `Finished ${span(late * 60)} ago` : '';
}

export const secondsLeft = (who: Caster): number => Math.max(0, (taskEnd(who) ?? 0) - campaign().clock);
