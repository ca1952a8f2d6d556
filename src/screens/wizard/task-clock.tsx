import { For, type JSX, Show } from 'solid-js';
import { fightOf } from '../../play/model/campaign';
import type { Stop } from '../../play/model/running-spells';
import type { TaskState } from '../../play/tasks/state';
import { countdown, DAY, HOUR, MINUTE, span } from '../../rules/time';
import { count } from '../../rules/words';
import { actor, campaign } from '../../storage/store';
import { act, actQuietly, runTimer, toOwnTable } from '../../ui/actions/act';
import { wordsFor } from '../../ui/actions/preview';
import { Button } from '../../ui/kit/controls';
import { notify } from '../../ui/kit/notice';
import { DueEffects, whyStopped } from '../../ui/running/upkeep';
import { finishedAgo } from '../../ui/time/time-left';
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
  if (outcome?.seconds) notify(`${span(outcome.seconds)} passed`, news.join(' '));
}

/** A step of under a minute, such as a rune's activation, is played turn by turn and needs no timer. */
function isShort({ stages, remaining }: TaskState): boolean {
  const due = remaining[0]?.due ?? Infinity;
  const earlier = stages.map((stage) => stage.due ?? 0).filter((each) => each < due);
  return due - Math.max(0, ...earlier) < MINUTE;
}

/** The seconds until the next roll falls due. */
function secondsToRoll({ state, flow }: StepProps): number {
  const { clock } = campaign();
  return Math.max(0, (state.remaining[0]?.due ?? 0) - (clock - (flow.task()?.startedAt ?? clock)));
}

/** Begins the task, if it has not begun, and goes back to the table with the clock as it is. */
async function rollLater({ flow, plan }: StepProps): Promise<void> {
  if (flow.task() || (await actQuietly({ type: 'begin', ...flow.on(plan), seconds: 0 }))) toOwnTable();
}

/** The one button for the time that a task takes. */
export function TaskClock(props: StepProps): JSX.Element {
  const left = (): number => secondsToRoll(props);
  const off = (): boolean => cannotGoOn(props);
  const run = (): unknown =>
    runTimer(
      actor().id,
      'replace',
      props.flow.task() ? undefined : { type: 'begin', ...props.flow.on(props.plan), seconds: 0 },
    );
  return (
    <Show when={props.state.remaining[0]?.due !== undefined}>
      <DueEffects />
      <Show when={props.state.stop}>{(stop) => <ComesFirst stop={stop()} onSkip={() => passTime(props, null)} />}</Show>
      <Show when={left()} fallback={<small>{props.flow.task() && finishedAgo()}</small>}>
        <div class="buttons task-clock">
          <Show
            when={isShort(props.state)}
            fallback={
              <Button icon="play" label="Run timer" off={off()} onClick={run}>
                Run timer <b>{props.flow.task() ? '' : countdown(left())}</b>
              </Button>
            }
          >
            <Show when={fightOf(campaign()) && left() > 1}>
              <Button icon="turn" off={off()} onClick={() => rollLater(props)}>
                Take {count(left(), 'turn')}
              </Button>
            </Show>
          </Show>
          <Show when={props.flow.task() && !isShort(props.state)}>
            <span class="figure" role="timer">
              {countdown(left())}
            </span>
          </Show>
          <Show when={props.state.stop ?? (props.flow.task() && !isShort(props.state))}>
            <Button off={off()} onClick={() => passTime(props, null)}>
              Skip to end
            </Button>
          </Show>
        </div>
      </Show>
    </Show>
  );
}

/** The ways to pass a task's time that are seldom needed. */
export const MoreTime = (props: StepProps): JSX.Element => (
  <Show when={secondsToRoll(props) > 0}>
    <div class="buttons">
      <Show
        when={props.flow.task()}
        fallback={
          <Button off={cannotGoOn(props)} onClick={() => rollLater(props)}>
            Begin, and roll later
          </Button>
        }
      >
        <For each={[HOUR, 8 * HOUR, DAY].filter((seconds) => seconds < secondsToRoll(props))}>
          {(seconds) => (
            <Button off={cannotGoOn(props)} onClick={() => passTime(props, seconds)}>
              Pass {span(seconds)}
            </Button>
          )}
        </For>
      </Show>
    </div>
  </Show>
);
