import { createEffect, createMemo, createRoot, createSignal, on, onCleanup, untrack } from 'solid-js';
import { alarmState, catchUpAlarm, clearAlarm, LONGEST_ALARM, setAlarm, unlockAlarm } from '../../device/alarm';
import { buzz, chime, renewChime, unlockChime } from '../../device/chime';
import { onTap } from '../../device/taps';
import { onHidden, onVisible } from '../../device/visibility';
import { createWakeLock, type Wakefulness } from '../../device/wake-lock';
import { timedTask } from '../../play/model/caster';
import { instantOf } from '../../play/time/live';
import { stopsBy } from '../../play/time/stops';
import { campaignDraft, phoneDraft } from '../../storage/drafts';
import { session } from '../../storage/start';
import { actor, campaign, isTimerRunning, isWhole, ledger, savedGame, setNow } from '../../storage/store';
import { pauseTimer } from '../actions/act';
import { notify } from '../kit/notice';
import { whyStopped } from '../running/upkeep';

/** The player has not asked for this, so a refusal is not shown: every open window tries it at the same instant. */
const holdClock = (seen: number): void => void session().then((storage) => storage.holdClock(seen));

/** A memo, so that what depends on it does not start again at every tick. */
const running = createRoot(() => {
  const memo = createMemo(() => Boolean(savedGame()) && isTimerRunning());
  return memo;
});

export const ringsWhenLocked = phoneDraft('ring-when-locked');

const [wakefulness, setWakefulness] = createSignal<Wakefulness>('asked');
export { wakefulness };

/** Where the running timer next stops: at its task's end, or earlier for a spell's upkeep. */
const secondsToStop = (): number => (ledger().live?.until ?? 0) - campaign().clock;

export const isTooLongToRing = (): boolean => isTimerRunning() && secondsToStop() > LONGEST_ALARM;

/** Sets the alarm for the running timer, from now. */
export function ring(): void {
  const { live } = ledger();
  if (!live || !isTimerRunning() || isTooLongToRing()) return clearAlarm();
  const who = campaign().casters[live.casterId ?? ''];
  const task = who && timedTask(who);
  setAlarm({
    title: task?.title ?? (who ? 'Resting' : 'Time passes'),
    at: instantOf(live, live.until),
    whole: live.until - (task?.startedAt ?? live.from),
    onPause: () => void pauseTimer(),
  });
}

/** Keeps the alarm in step with the timer, whatever moves it. */
function createAlarm(): void {
  const ringsAt = createMemo(() => {
    const live = running() && ringsWhenLocked.get() && !isTooLongToRing() && ledger().live;
    return live ? instantOf(live, live.until) : null;
  });
  createEffect(
    on(ringsAt, (at, before) => {
      // A timer that has run out leaves its bell to ring.
      if (at !== null) ring();
      else if (!before || Date.now() < before || alarmState() !== 'set') clearAlarm();
    }),
  );
  onTap(() => (alarmState() === 'needs-tap' ? untrack(ring) : unlockAlarm()));
}

/** The phone's clock may be set back while the app is closed, and time that has been shown must not come back. */
function keepShownTime(): void {
  onHidden(() => {
    const live = untrack(running) && ledger().live;
    if (live) campaignDraft('time-shown').set({ wall: live.wall, clock: campaign().clock });
  });
  createEffect(() => {
    const shown = isWhole() && running() && campaignDraft('time-shown').get();
    untrack(
      () => shown && shown.wall === ledger().live?.wall && shown.clock > campaign().clock && holdClock(shown.clock),
    );
  });
}

/** Moves the game clock with real time. While the timer is stopped, nothing at all is scheduled. */
export function createLiveTimer(): void {
  let timeout: number | undefined;

  const schedule = (): void => {
    clearTimeout(timeout);
    const live = running() && ledger().live;
    if (live) timeout = window.setTimeout(tick, Math.min(1000, instantOf(live, campaign().clock + 1) - Date.now()));
  };

  function tick(): void {
    const { live } = ledger();
    const wasRunning = running();
    const setBack = live && Date.now() < instantOf(live, campaign().clock);
    setNow(Date.now());
    catchUpAlarm();
    if (wasRunning && !running()) {
      buzz();
      if (alarmState() !== 'set') chime();
      // A bare "Time is up" would be taken for the task of the caster on screen.
      const isExpected = (casterId: string): boolean => casterId === live?.casterId && casterId === actor().id;
      const early = stopsBy(campaign(), campaign().clock).find(
        ({ at, task, casterId }) => at === campaign().clock && !(task && isExpected(casterId)),
      );
      notify(early ? 'The timer has stopped' : 'Time is up', early && whyStopped(early));
    }
    if (running() && setBack) holdClock(campaign().clock);
    schedule();
  }

  createEffect(() => {
    if (savedGame() && untrack(running)) untrack(tick);
    else clearTimeout(timeout);
  });
  // A timer that has run out, in view or not, is written down as having done so.
  const ranOut = createMemo(() => {
    const game = savedGame();
    return Boolean(game?.ledger.live && !running() && game.campaign.clock < game.ledger.live.until);
  });
  createEffect(() => ranOut() && isWhole() && untrack(() => holdClock(campaign().clock)));
  onVisible(renewChime);
  onVisible(() => untrack(() => savedGame() && tick()));
  createEffect(() => {
    if (!running()) return;
    const state = untrack(createWakeLock);
    createEffect(() => setWakefulness(state()));
  });
  createAlarm();
  keepShownTime();
  // A timer that outlives the app, or a phone call, has lost its leave to make a sound.
  onTap(() => untrack(running) && unlockChime());
  onCleanup(() => clearTimeout(timeout));
}
