import { Index, type JSX, Show } from 'solid-js';
import { GM } from '../../play/model/actors';
import { fightOf } from '../../play/model/campaign';
import { casterOf, isForced, openTasks, timedTask } from '../../play/model/caster';
import { taskEnd } from '../../play/time/clock';
import { countdown, DAY, MINUTE, span } from '../../rules/time';
import { count } from '../../rules/words';
import { actor, campaign, caster, isTimerRunning } from '../../storage/store';
import { act, pauseTimer, runTimer } from '../actions/act';
import { Notes, RowButton } from '../kit/blocks';
import { Button } from '../kit/controls';
import { Icon } from '../kit/icon';
import { go } from '../shell/router';
import { finishedAgo, secondsLeft } from '../time/time-left';
import { InHand } from './in-hand';

function Underway(): JSX.Element {
  const left = (): number => secondsLeft(caster());
  const open = (): void => {
    const task = timedTask(actor());
    if (isTimerRunning() && left() > 0 && !task?.distracted) go('timer');
    else if (task) go('task', task.id);
    else go('time');
  };
  const needsTimer = (): boolean =>
    isTimerRunning() || (taskEnd(caster()) ?? 0) - (timedTask(actor())?.startedAt ?? -Infinity) >= MINUTE;
  const byTurns = (): boolean => Boolean(fightOf(campaign())) && !needsTimer();
  const skipToEnd = async (): Promise<void> => {
    await act({ type: 'skipToEnd', casterId: actor().id });
    if (left() === 0 && timedTask(actor())) open();
  };
  return (
    <section class="underway card stack" aria-label="Under way">
      <div class="spread wrapping">
        <span class="grow">
          <bdi class="piece-name">{timedTask(actor())?.title ?? 'Resting'}</bdi>{' '}
          <small>
            {left() >= DAY && span(left())}
            {left() > 0 ? '' : finishedAgo()}
          </small>
        </span>
        <span class="figure" role="timer">
          {byTurns() ? count(left(), 'turn') : countdown(left())}
        </span>
      </div>
      <Notes kind="warning" notes={timedTask(actor())?.distracted ? ['Interrupted: a Will roll awaits.'] : []} />
      <div class="buttons">
        <Show
          when={left() > 0 && !timedTask(actor())?.distracted}
          fallback={
            <Button kind="primary" icon="dice" onClick={open}>
              Go to the roll
            </Button>
          }
        >
          <Show when={needsTimer()}>
            <Button onClick={() => (isTimerRunning() ? pauseTimer() : runTimer(actor().id, 'go'))}>
              {isTimerRunning() ? 'Pause' : 'Run timer'}
            </Button>
          </Show>
          <Button onClick={() => skipToEnd()}>Skip to end</Button>
          <Button onClick={open}>Open</Button>
        </Show>
      </div>
    </section>
  );
}

export const Tasks = (): JSX.Element => (
  <>
    <Show when={casterOf(actor())?.books.missile}>{(missile) => <InHand missile={missile()} open={go} />}</Show>
    <Show when={actor().id !== GM && taskEnd(caster()) !== null}>
      <Underway />
    </Show>
    <div class="rows">
      <Index each={openTasks(actor()).filter((task) => !task.timed)}>
        {(task) => (
          <RowButton
            title={task().title}
            detail="A roll is waiting"
            mark={<Icon name={isForced(task()) ? 'warning' : 'dice'} />}
            onClick={() => go('task', task().id)}
          />
        )}
      </Index>
    </div>
  </>
);
