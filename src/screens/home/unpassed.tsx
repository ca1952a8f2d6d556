import { Index, type JSX, Show } from 'solid-js';
import { type Stop, stopsBy } from '../../play/time/clock';
import { span } from '../../rules/time';
import { campaign, caster } from '../../storage/store';
import { RowButton } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { go } from '../../ui/shell/router';
import { act, attempt } from '../../ui/table/act';
import { DueEffects } from '../../ui/table/upkeep';

/** Why time stopped short, how much of it is left, and the one tap that goes on. */
export function Unpassed(): JSX.Element {
  const left = (): number => (campaign().header.unpassed?.until ?? 0) - campaign().clock;
  const othersReady = (): Stop[] =>
    stopsBy(campaign(), campaign().clock).filter(({ taskId, casterId }) => taskId && casterId !== caster().id);
  const toRoll = async ({ casterId, taskId = '' }: Stop): Promise<void> => {
    if (await attempt((storage) => storage.switchCaster(casterId))) go('task', taskId);
  };
  return (
    <>
      <DueEffects exceptOf={caster().id} />
      <div class="rows">
        <Index each={othersReady()}>
          {(stop) => <RowButton title={stop().text} mark={<Icon name="dice" />} onClick={() => void toRoll(stop())} />}
        </Index>
      </div>
      <Show when={left() > 0}>
        <section class="card spread" aria-label="Time left to pass">
          <span class="grow">Time stopped with {span(left())} left.</span>
          <Button kind="quiet" onClick={() => act({ type: 'goOn', stay: true })}>
            Stay
          </Button>
          <Button kind="primary" onClick={() => act({ type: 'goOn', stay: false })}>
            Go on
          </Button>
        </section>
      </Show>
    </>
  );
}
