import { Index, type JSX, lazy, Show, Suspense } from 'solid-js';
import type { Running, Stop } from '../../play/model/running-spells';
import { stopsBy } from '../../play/time/stops';
import { namesIn, stopText } from '../../play/wording/names';
import { campaign } from '../../storage/store';

const Buttons = lazy(() => import('./effect-buttons'));

/** What upkeep would cost takes the rules, which home does not wait for. */
export const EffectButtons = (props: Running): JSX.Element => (
  <Suspense>
    <Buttons {...props} />
  </Suspense>
);

export const whyStopped = (stop: Stop): string => stopText(stop, namesIn(campaign()));

/** The effects that wait for an answer now, whoever's they are. */
export const DueEffects = (props: { exceptOf?: string }): JSX.Element => (
  <Index
    each={stopsBy(campaign(), campaign().clock).filter(({ effect, casterId }) => effect && casterId !== props.exceptOf)}
  >
    {(stop) => (
      <div class="card stack" role="group" aria-label={whyStopped(stop())}>
        <p>{whyStopped(stop())}</p>
        <Show when={stop().effect}>{(effect) => <EffectButtons casterId={stop().casterId} effect={effect()} />}</Show>
      </div>
    )}
  </Index>
);
