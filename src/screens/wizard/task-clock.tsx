import { For, type JSX, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import type { Stop } from '../../play/model/running-spells';
import type { TaskState } from '../../play/tasks/state';
import { countdown, DAY, HOUR, MINUTE, span } from '../../rules/time';
import { actor, campaign } from '../../storage/store';
import { act, actQuietly, runTimer } from '../../ui/actions/act';
import { wordsFor } from '../../ui/actions/preview';
import { Button } from '../../ui/kit/controls';
import { notify } from '../../ui/kit/notice';
import { DueEffects, whyStopped } from '../../ui/running/upkeep';
import { finishedAgo } from '../../ui/time/live-timer';
import { cannotGoOn, type StepProps } from './create-wizard';

/** Time cannot be skipped past a choice, so it is put to the player before the roll. */
function ComesFirst(props: { stop: Stop; onSkip: () => unknown }): JSX.Element {
  const setUpkeep = (effectId: string, upkeep: 'keep' | 'end'): unknown =>
    act({ type: 'setUpkeep', casterId: props.stop.casterId, effectId, upkeep });
  return (
    <div class="card stack" role="group" aria-label="Before this roll">
      <p>
        Time stops in {span(props.stop.at - campaign().clock)}, before this roll. {whyStopped(props.stop)}
      </p>
      <Show when={props.stop.effect} fallback={<small>“Skip to end” goes that far.</small>}>
        {(effect) => (
          <div class="buttons">
            <Button onClick={() => setUpkeep(effect().id, 'end')}>Let it end</Button>
            <Show
              when={props.stop.harms}
              fallback={<Button onClick={() => setUpkeep(effect().id, 'keep')}>Keep it up</Button>}
            >
              <Button onClick={props.onSkip}>Decide then</Button>
            </Show>
          </div>
        )}
      </Show>
    </div>
  );
}

/** Starts the task if need be, and passes that much of it; null passes all that is left. */
async function passTime({ flow, plan }: StepProps, seconds: number | null): Promise<void> {
  const outcome = (await actQuietly({ type: 'begin', ...flow.on(plan), seconds }))?.outcome;
  // The task's own end is plain to see; anything else that the skip crossed is news.
  const news = wordsFor(
    outcome?.facts.filter((fact) => fact.is !== 'stop' || fact.stop.task?.id !== outcome.taskId) ?? [],
  );
  if (news.length) notify('Meanwhile', news.join(' '));
}

/** A step of under a minute, such as a rune's activation, is played turn by turn and needs no timer. */
function isShort({ stages, remaining }: TaskState): boolean {
  const due = remaining[0]?.due ?? Infinity;
  const earlier = stages.map((stage) => stage.due ?? 0).filter((each) => each < due);
  return due - Math.max(0, ...earlier) < MINUTE;
}

/** For a short task that is not to be rolled at once. */
export const StartByTurns = (props: StepProps): JSX.Element => (
  <Show when={isShort(props.state) && props.state.remaining[0]?.due && !props.flow.task()}>
    <Button off={cannotGoOn(props)} onClick={() => passTime(props, 1)}>
      Start now, and take it turn by turn
    </Button>
  </Show>
);

export function TaskClock(props: StepProps): JSX.Element {
  const due = (): number | undefined => props.state.remaining[0]?.due;
  const left = (): number =>
    Math.max(0, (due() ?? 0) - (campaign().clock - (props.flow.task()?.startedAt ?? campaign().clock)));

  const off = (): boolean => cannotGoOn(props);
  const begin = (): Action => ({ type: 'begin', ...props.flow.on(props.plan), seconds: 0 });
  const pass = (seconds: number | null): Promise<void> => passTime(props, seconds);
  return (
    <Show when={due() !== undefined}>
      <DueEffects />
      <Show when={props.state.stop}>{(stop) => <ComesFirst stop={stop()} onSkip={() => pass(null)} />}</Show>
      <Show when={!isShort(props.state) || props.flow.task() || props.state.stop}>
        <div class="task-clock">
          <span class="time-left">
            <span role="timer">{countdown(left())}</span>
            <small>{left() >= DAY ? span(left()) : ''}</small>
          </span>
          <Show when={left() > 0} fallback={<small class="grow">{finishedAgo() || 'The time is spent.'}</small>}>
            <Show when={!isShort(props.state)}>
              <Button
                off={off()}
                onClick={() => runTimer(actor().id, 'replace', props.flow.task() ? undefined : begin())}
              >
                Run timer
              </Button>
            </Show>
            <Button off={off()} onClick={() => pass(null)}>
              Skip to end
            </Button>
            <Show when={left() < MINUTE || !props.flow.task()}>
              <Button off={off()} onClick={() => pass(left() < MINUTE ? 1 : 0)}>
                {left() < MINUTE ? 'One turn' : 'Start only'}
              </Button>
            </Show>
          </Show>
        </div>
      </Show>
      <Show when={left() > HOUR && props.flow.task()}>
        <div class="buttons stopping">
          <For each={[HOUR, 8 * HOUR, DAY].filter((seconds) => seconds < left())}>
            {(seconds) => (
              <Button off={off()} onClick={() => pass(seconds)}>
                +{span(seconds)}
              </Button>
            )}
          </For>
        </div>
      </Show>
    </Show>
  );
}
