import { For, type JSX, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import type { Stop } from '../../play/time/stops';
import { countdown, DAY, HOUR, span } from '../../rules/time';
import { campaign, caster } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { notify } from '../../ui/kit/notice';
import { act, actQuietly, runTimer } from '../../ui/table/act';
import { finishedAgo } from '../../ui/table/live-timer';
import { wordsFor } from '../../ui/table/preview';
import { DueEffects, whyStopped } from '../../ui/table/upkeep';
import { obstacleTo, type StepProps } from './create-wizard';

/** Up to this many seconds, a task is played turn by turn. */
const TURNS = 30;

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

export function TaskClock(props: StepProps): JSX.Element {
  const due = (): number | undefined => props.state.remaining[0]?.due;
  const left = (): number =>
    Math.max(0, (due() ?? 0) - (campaign().clock - (props.flow.task()?.startedAt ?? campaign().clock)));
  const later = (): number => (props.flow.task()?.distracted ? 0 : (props.state.seconds ?? 0));
  const off = (): boolean => obstacleTo(props) !== undefined;
  const begin = (seconds: number | null): Action => ({ type: 'begin', ...props.flow.on(props.plan), seconds });
  const pass = async (seconds: number | null): Promise<void> => {
    const outcome = (await actQuietly(begin(seconds)))?.outcome;
    // The task's own end is plain to see; anything else that the skip crossed is news.
    const news = wordsFor(
      outcome?.facts.filter((fact) => fact.is !== 'stop' || fact.stop.task?.id !== outcome.taskId) ?? [],
    );
    if (news.length) notify('Meanwhile', news.join(' '));
  };

  return (
    <Show
      when={due() !== undefined}
      fallback={
        <Show when={later() > 0}>
          <small>This roll comes first. The task then takes {span(later())}.</small>
        </Show>
      }
    >
      <DueEffects />
      <Show when={props.state.stop}>{(stop) => <ComesFirst stop={stop()} onSkip={() => pass(null)} />}</Show>
      <div class="task-clock">
        <span class="time-left">
          <span role="timer">{countdown(left())}</span>
          <small>{left() >= DAY ? span(left()) : ''}</small>
        </span>
        <Show when={left() > 0} fallback={<small class="grow">{finishedAgo() || 'The time is spent.'}</small>}>
          <Button
            off={off()}
            onClick={() => runTimer(caster().id, 'replace', props.flow.task() ? undefined : begin(0))}
          >
            Run timer
          </Button>
          <Button off={off()} onClick={() => pass(null)}>
            Skip to end
          </Button>
          <Show
            when={left() <= TURNS}
            fallback={
              <Show when={!props.flow.task()}>
                <Button off={off()} onClick={() => pass(0)}>
                  Start only
                </Button>
              </Show>
            }
          >
            <Button off={off()} onClick={() => pass(1)}>
              One turn
            </Button>
          </Show>
        </Show>
      </div>
      <Show when={left() > HOUR}>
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
