import { createEffect, createMemo, onCleanup, untrack } from 'solid-js';
import { chime } from '../../device/chime';
import { onTap } from '../../device/taps';
import { onVisible } from '../../device/visibility';
import type { Caster } from '../../play/model/caster';
import { taskEnd } from '../../play/time/clock';
import { instantOf } from '../../play/time/live';
import { stopsBy } from '../../play/time/stops';
import { span } from '../../rules/time';
import { campaign, isTimerRunning, isWhole, ledger, now, savedGame, setNow } from '../../storage/store';
import { notify } from '../kit/notice';
import { attempt, readyChime } from '../actions/act';
import { whyStopped } from '../running/upkeep';

const holdClock = (): void => {
  const seen = campaign().clock;
  void attempt((storage) => storage.holdClock(seen));
};

/** Moves the game clock with real time. While the timer is stopped, nothing at all is scheduled. */
export function createLiveTimer(): void {
  const running = createMemo(() => Boolean(savedGame()) && isTimerRunning());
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
    if (wasRunning && !running()) {
      chime();
      const early = stopsBy(campaign(), campaign().clock).find(
        ({ at, task, casterId }) => at === campaign().clock && !(task && casterId === live?.casterId),
      );
      notify(early ? 'The timer has stopped' : 'Time is up', early && whyStopped(early));
    }
    if (running() && setBack) holdClock();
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
  createEffect(() => ranOut() && isWhole() && untrack(holdClock));
  onVisible(() => untrack(() => savedGame() && tick()));
  // A timer that outlives the app, or a phone call, has lost its leave to make a sound.
  onTap(() => untrack(running) && readyChime());
  onCleanup(() => clearTimeout(timeout));
}

/** How long ago the timer ran out, for a player who comes back late. */
export function finishedAgo(): string {
  const { live } = ledger();
  const late = live && !isTimerRunning() ? Math.floor((now() - instantOf(live, live.until)) / 60_000) : 0;
  return late > 0 ? `Finished ${span(late * 60)} ago` : '';
}

export const secondsLeft = (who: Caster): number => Math.max(0, (taskEnd(who) ?? 0) - campaign().clock);
