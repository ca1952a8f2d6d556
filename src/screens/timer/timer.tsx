import { createEffect, type JSX, Show } from 'solid-js';
import { alarmState, LONGEST_ALARM } from '../../device/alarm';
import type { Wakefulness } from '../../device/wake-lock';
import type { Action } from '../../play/actions';
import { spellOfTask } from '../../play/forecasts/tasks';
import { timedTask } from '../../play/model/caster';
import { countdown, DAY, span } from '../../rules/time';
import { campaign, caster, isTimerRunning } from '../../storage/store';
import { act, actQuietly, pauseTimer, runTimer } from '../../ui/actions/act';
import { SwitchField } from '../../ui/form/choice-fields';
import { Button } from '../../ui/kit/controls';
import { DueEffects } from '../../ui/running/upkeep';
import { Page } from '../../ui/shell/page';
import { home, replace } from '../../ui/shell/router';
import { Glyph } from '../../ui/spells/glyph';
import { isTooLongToRing, ring, ringsWhenLocked, wakefulness } from '../../ui/time/live-timer';
import { secondsLeft } from '../../ui/time/time-left';
import { StopButton } from '../../ui/wizard/stopping';
import './timer.css';

const WAKEFULNESS: Record<Wakefulness, string> = {
  asked: 'The time stays right.',
  held: 'The screen stays awake.',
  doubtful: 'The screen may sleep, unless the system is version 18.4 or later. The time stays right.',
  refused: 'The screen may sleep: tap anywhere to keep it awake. The time stays right.',
  impossible: 'The screen may sleep: this phone cannot keep it awake here. The time stays right.',
};

function RingSwitch(): JSX.Element {
  const isOn = (): boolean => Boolean(ringsWhenLocked.get()) && alarmState() !== 'silenced';
  function hint(): string {
    if (isOn() && isTooLongToRing())
      return `It cannot ring until ${span(LONGEST_ALARM)} or less are left, with the app open.`;
    if (isOn() && alarmState() === 'needs-tap') return 'Tap anywhere, so that it can ring.';
    if (ringsWhenLocked.get() && alarmState() === 'silenced')
      return 'Its sound was stopped. Switch it on again to ring.';
    return 'It pauses other music, and has not been tried on a real phone.';
  }
  function choose(on: boolean): void {
    // After another app has taken the audio, the choice is still stored, and only the sound must start again.
    if (on && ringsWhenLocked.get()) ring();
    else ringsWhenLocked.set(on);
  }
  return <SwitchField label="Ring when locked" hint={hint()} value={isOn()} onChange={choose} />;
}

export default function Timer(): JSX.Element {
  const task = (): ReturnType<typeof timedTask> => timedTask(caster());
  const left = (): number => secondsLeft(caster());
  const whole = (): number => left() + campaign().clock - (task()?.startedAt ?? caster().rest?.since ?? 0);

  const taskId = task()?.id;
  const spellName = (): string | undefined =>
    [task()].map((timed) => timed && spellOfTask(timed.kind, timed.target))[0]?.name;
  let leaving = false;
  const toTask = (): void => {
    if (leaving) return;
    leaving = true;
    if (taskId) replace('task', taskId);
    else home();
  };
  const stop = async (action: Action): Promise<void> => {
    await pauseTimer();
    if (await actQuietly(action)) toTask();
  };
  createEffect(() => left() === 0 && toTask());

  return (
    <Page
      class="timer-page"
      title={task()?.title ?? 'Resting'}
      onBack={home}
      footer={
        <div class="stack">
          <DueEffects />

          <div class="buttons">
            <Show
              when={task()}
              fallback={
                <Button onClick={() => act({ type: 'stopResting', casterId: caster().id })}>Stop resting</Button>
              }
            >
              {(running) => <StopButton task={running()} send={stop} />}
            </Show>
            <Button onClick={() => act({ type: 'skipToEnd', casterId: caster().id })}>Skip to end</Button>
          </div>
          <Button
            kind="primary"
            icon={isTimerRunning() ? 'pause' : 'play'}
            onClick={() => (isTimerRunning() ? pauseTimer() : runTimer(caster().id, 'stay'))}
          >
            {isTimerRunning() ? 'Pause' : 'Run timer'}
          </Button>
        </div>
      }
    >
      <div class="dial" classList={{ long: left() >= 3600 }}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle class="marks" cx="50" cy="50" r="43" pathLength="60" />
          <circle class="track" cx="50" cy="50" r="48" />
          <circle class="run" cx="50" cy="50" r="48" pathLength="1" stroke-dasharray={`${left() / (whole() || 1)} 1`} />
        </svg>
        <Glyph symbol={{ name: spellName() ?? 'Rest', glyph: '' }} />
        <span role="timer">{countdown(left())}</span>
        <small>{left() >= DAY ? span(left()) : isTimerRunning() ? 'left' : 'paused'}</small>
      </div>
      <small>
        <Show when={isTimerRunning()} fallback="The clock is stopped.">
          {WAKEFULNESS[wakefulness()]}
        </Show>
      </small>
      <RingSwitch />
    </Page>
  );
}
