import { ErrorBoundary, Index, type JSX, lazy, Show, Suspense } from 'solid-js';
import type { Stop } from '../../play/model/running-spells';
import { stopsBy } from '../../play/time/stops';
import { span } from '../../rules/time';
import { actor, campaign, isWhole } from '../../storage/store';
import { act, attempt } from '../actions/act';
import { RowButton } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Icon } from '../kit/icon';
import { DueEffects, whyStopped } from '../running/upkeep';
import { go } from '../shell/router';

const Lapses = lazy(() => import('./lapses'));

const left = (): number => (campaign().header.timeLeft?.until ?? 0) - campaign().clock;

/** Why time stopped short. */
export function TimeLeft(): JSX.Element {
  const othersReady = (): Stop[] =>
    stopsBy(campaign(), campaign().clock).filter(({ task, casterId }) => task && casterId !== actor().id);
  const toRoll = async ({ casterId, task }: Stop): Promise<void> => {
    if (await attempt((storage) => storage.switchCaster(casterId))) go('task', task?.id ?? '');
  };
  return (
    <>
      <DueEffects exceptOf={actor().id} />
      <div class="rows">
        <Index each={othersReady()}>
          {(stop) => (
            <RowButton title={whyStopped(stop())} mark={<Icon name="dice" />} onClick={() => void toRoll(stop())} />
          )}
        </Index>
      </div>
    </>
  );
}

/** How much time is still to pass, what that would cost, and the one tap that goes on. */
export const GoOn = (): JSX.Element => (
  <Show when={left() > 0}>
    <section class="time-to-pass" aria-label="Time left to pass">
      <p>Time stopped with {span(left())} left.</p>
      <div class="lapses stack" tabindex="0">
        <Show when={isWhole()}>
          <ErrorBoundary fallback={null}>
            <Suspense>
              <Lapses />
            </Suspense>
          </ErrorBoundary>
        </Show>
      </div>
      <Button kind="quiet" onClick={() => act({ type: 'goOn', stay: true })}>
        Stay
      </Button>
      <Button kind="primary" onClick={() => act({ type: 'goOn', stay: false })}>
        Go on
      </Button>
    </section>
  </Show>
);
