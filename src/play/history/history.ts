import { type Action, apply, type Refused, type Stamp } from '../actions';
import type { Campaign } from '../campaign';
import type { OnPlan } from '../tasks/plan';
import { type Live, liveClock, retimed } from '../time/live';
import { changesBetween, withChanges } from './changes';
import { entryOf } from './entry';
import { type Commit, type Game, type Ledger, type Step, UNDO_DEPTH } from './game';
import type { JournalEntry } from './journal';

// How a game moves from one saved state to the next: actions, undo, redo and the timer.

const settled = ({ campaign, ledger }: Game, now: number): Campaign => ({
  ...campaign,
  clock: liveClock(campaign.clock, ledger.live, now),
});

function commit(game: Game, campaign: Campaign, ledger: Partial<Ledger>, entries: JournalEntry[] = []): Commit {
  const next = { ...game.ledger, ...ledger, revision: game.ledger.revision + 1 };
  if (!campaign.casters[next.casterId ?? '']) next.casterId = Object.keys(campaign.casters)[0] ?? null;
  return {
    game: { campaign, ledger: next },
    changes: changesBetween(game.ledger.revision ? game.campaign : null, campaign),
    entries,
  };
}

const rollKeys = (entry: Pick<JournalEntry, 'casterId' | 'title' | 'rolls'>): string[] =>
  entry.rolls.map((roll) => [entry.casterId, entry.title, roll.label].join('/'));

export function perform(game: Game, action: Action, stamp: Stamp): Commit | Refused {
  const { ledger } = game;
  const before = settled(game, stamp.now);
  const applied = apply(before, action, stamp.id);
  if ('refused' in applied) return applied;
  const { campaign } = applied;
  const told = entryOf(before, applied, stamp, ledger.entries + 1);
  const keys = rollKeys(told);
  const entry = { ...told, reroll: keys.some((key) => ledger.undoneRolls.includes(key)) };
  const done = ledger.done + 1;
  // A turn or a skip under a running timer brings its end closer. Setting the clock back stops it.
  const live =
    ledger.live && before.clock < ledger.live.until && campaign.clock >= before.clock
      ? { ...ledger.live, from: ledger.live.from + campaign.clock - before.clock }
      : null;
  const isNewCaster = entry.casterId !== null && !before.casters[entry.casterId];
  const result = commit(
    game,
    campaign,
    {
      casterId: isNewCaster ? entry.casterId : ledger.casterId,
      live: retimed(live, campaign),
      entries: entry.number,
      done,
      made: done,
      oldest: Math.max(ledger.oldest, done - UNDO_DEPTH),
      last: entry,
      undoneRolls: ledger.undoneRolls.filter((key) => !keys.includes(key)),
    },
    [entry],
  );
  const clock = { before: before.clock, after: campaign.clock };
  const rolled =
    action.type === 'answer'
      ? { casterId: action.casterId, taskId: action.taskId, plan: action.plan, answers: action.answers }
      : null;
  return {
    ...result,
    outcome: applied.outcome,
    step: { number: done, rolled, entry, changes: changesBetween(before, campaign), clock },
  };
}

/** Changes the choices of a task under way. Like an edit to a draft it is no step, but all that follows sees it. */
export function rechoose(game: Game, on: OnPlan, stamp: Stamp): Commit | Refused {
  const applied = apply(settled(game, stamp.now), { type: 'choose', ...on }, stamp.id);
  return 'refused' in applied
    ? applied
    : commit(game, applied.campaign, { live: retimed(game.ledger.live, applied.campaign) });
}

const movedClock = (step: Step): boolean => step.clock.before !== step.clock.after;

const REMEMBERED_ROLLS = 20;

export function undo(game: Game, step: Step, previous: Step | undefined, now: number): Commit {
  const campaign = withChanges(settled(game, now), step.changes, 'before');
  if (movedClock(step)) campaign.clock = step.clock.before;
  const { casterId } = step.entry;
  return commit(
    game,
    campaign,
    {
      casterId: casterId !== null && !game.campaign.casters[casterId] ? casterId : game.ledger.casterId,
      live: movedClock(step) ? null : retimed(game.ledger.live, campaign),
      done: step.number - 1,
      last: previous?.entry ?? null,
      undoneRolls: [...game.ledger.undoneRolls, ...rollKeys(step.entry)].slice(-REMEMBERED_ROLLS),
    },
    [{ ...step.entry, fate: 'undone' }],
  );
}

export function redo(game: Game, step: Step, now: number): Commit {
  const campaign = withChanges(settled(game, now), step.changes, 'after');
  const moves = campaign.clock < step.clock.after || step.clock.after < step.clock.before;
  if (moves) campaign.clock = step.clock.after;
  const keys = rollKeys(step.entry);
  return commit(
    game,
    campaign,
    {
      live: moves ? null : retimed(game.ledger.live, campaign),
      done: step.number,
      last: step.entry,
      undoneRolls: game.ledger.undoneRolls.filter((key) => !keys.includes(key)),
    },
    [step.entry],
  );
}

/** Starts the timer for a caster's task, or for a plain stretch of time. */
export function runTimer(game: Game, aim: Pick<Live, 'casterId' | 'until'>, now: number): Commit {
  const campaign = settled(game, now);
  return commit(game, campaign, { live: retimed({ ...aim, wall: now, from: campaign.clock }, campaign) });
}

export const pauseTimer = (game: Game, now: number): Commit => commit(game, settled(game, now), { live: null });

/** Writes down the time that has been seen to pass, so that setting the phone's clock back cannot take it away. */
export function holdClock(game: Game, seen: number, now: number): Commit {
  const { live } = game.ledger;
  const clock = Math.max(game.campaign.clock, Math.min(seen, live?.until ?? 0));
  const running = live && clock < live.until;
  return commit(game, { ...game.campaign, clock }, { live: running ? { ...live, wall: now, from: clock } : live });
}

/** Changes what lies outside undo and outside play, such as whose home is showing. */
export const noteInLedger = (game: Game, ledger: Partial<Pick<Ledger, 'casterId' | 'openedAt'>>): Commit =>
  commit(game, game.campaign, ledger);
