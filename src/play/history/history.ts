import { type Action, apply, type Stamp } from '../actions';
import { actorOf, GM, seatIn } from '../model/actors';
import type { Campaign } from '../model/campaign';
import { idsIn } from '../model/concerns';
import type { Outcome } from '../model/facts';
import type { JournalEntry } from '../model/journal';
import type { Refused } from '../model/objections';
import type { OnPlan } from '../model/task';
import { factsUntil } from '../time/events';
import { type Live, liveClock, retimed } from '../time/live';
import { changesBetween, withChanges } from './changes';
import { entryOf } from './entry';
import { type Commit, type Game, type Ledger, type Step, UNDO_DEPTH } from './game';

// How a game moves from one saved state to the next: actions, undo, redo and the timer.

/** With the timer's time passed. What happened meanwhile has a journal entry of its own, which is no step. */
export function settled(
  game: Game,
  now: number,
  clock = liveClock(game.campaign.clock, game.ledger.live, now),
): { game: Game; entries: JournalEntry[] } {
  const campaign = { ...game.campaign, clock };
  const seconds = clock - game.campaign.clock;
  const facts = seconds > 0 ? factsUntil(game.campaign, clock) : [];
  if (!facts.length) return { game: { ...game, campaign }, entries: [] };
  const number = game.ledger.entries + 1;
  const outcome: Outcome = {
    casterId: null,
    taskId: null,
    title: { is: 'timer', seconds },
    facts,
    headline: null,
    rolls: [],
    concerns: idsIn(facts),
    readers: 'table',
    seconds,
  };
  return {
    game: { campaign, ledger: { ...game.ledger, entries: number } },
    entries: [entryOf(game.campaign, { campaign, outcome }, { id: `timer-${number}`, now }, number)],
  };
}

/** Makes a move from the settled game, and saves the timer's entry with it. */
export function afterSettling<Made extends Commit | Refused>(
  game: Game,
  now: number,
  move: (game: Game) => Made,
  clock?: number,
): Made {
  const timed = settled(game, now, clock);
  const made = move(timed.game);
  return 'refused' in made ? made : { ...made, entries: [...timed.entries, ...made.entries] };
}

function commit(game: Game, campaign: Campaign, ledger: Partial<Ledger>, entries: JournalEntry[] = []): Commit {
  const next = { ...game.ledger, ...ledger, revision: game.ledger.revision + 1 };
  next.casterId = seatIn(campaign, next.casterId);
  return {
    game: { campaign, ledger: next },
    changes: changesBetween(game.ledger.revision ? game.campaign : null, campaign),
    entries,
  };
}

/** What each roll of a step was for: by whom, in which task on what, and at which stage. */
const rollKeys = ({ entry, rolled }: Pick<Step, 'entry' | 'rolled'>): string[] =>
  entry.rolls.map(({ key }) => [entry.casterId, rolled?.plan.kind, rolled?.plan.targetId, key].join('/'));

export const perform = (game: Game, action: Action, stamp: Stamp): Commit | Refused =>
  afterSettling(game, stamp.now, (now) => performed(now, action, stamp));

function performed(game: Game, action: Action, stamp: Stamp): Commit | Refused {
  const { ledger, campaign: before } = game;
  const applied = apply(before, action, stamp.id);
  if ('refused' in applied) return applied;
  const { campaign } = applied;
  const told = entryOf(before, applied, stamp, ledger.entries + 1);
  const rolled =
    action.type === 'answer'
      ? { casterId: action.casterId, taskId: action.taskId, plan: action.plan, answers: action.answers }
      : null;
  const keys = rollKeys({ entry: told, rolled });
  const entry = { ...told, reroll: keys.some((key) => ledger.undoneRolls.includes(key)) };
  const done = ledger.done + 1;
  // A turn or a skip under a running timer brings its end closer.
  const live =
    ledger.live && before.clock < ledger.live.until
      ? { ...ledger.live, from: ledger.live.from + campaign.clock - before.clock }
      : null;
  const isNewCaster =
    entry.casterId !== null && !actorOf(before, entry.casterId) && !campaign.casters[entry.casterId]?.rival;
  // The GM stays at the desk while the players' casters come in.
  const comesIn = action.type === 'receive' || (action.type === 'saveCaster' && action.fromFile);
  const result = commit(
    game,
    campaign,
    {
      casterId: isNewCaster && !(comesIn && ledger.casterId === GM) ? entry.casterId : ledger.casterId,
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
  return {
    ...result,
    outcome: applied.outcome,
    step: { number: done, rolled, entry, changes: changesBetween(before, campaign), clock },
  };
}

/** Changes the choices of a task under way. Like an edit to a draft it is no step, but all that follows sees it. */
export const rechoose = (saved: Game, on: OnPlan, stamp: Stamp): Commit | Refused =>
  afterSettling(saved, stamp.now, (game) => {
    const applied = apply(game.campaign, { type: 'choose', ...on }, stamp.id);
    return 'refused' in applied
      ? applied
      : commit(game, applied.campaign, { live: retimed(game.ledger.live, applied.campaign) });
  });

const movedClock = (step: Step): boolean => step.clock.before !== step.clock.after;

const REMEMBERED_ROLLS = 20;

/** `since` are the journal's later entries. Time that is taken back takes the timer's with it, but not an upgrade's. */
export function undo(
  saved: Game,
  step: Step,
  previous: Step | undefined,
  now: number,
  since: JournalEntry[] = [],
): Commit {
  if (!movedClock(step)) return afterSettling(saved, now, (game) => undone(game, step, previous));
  const made = undone(saved, step, previous);
  const struck = since
    .filter(({ fate, seconds }) => fate === 'stands' && seconds > 0)
    .map((entry): JournalEntry => ({ ...entry, fate: 'undone' }));
  return { ...made, entries: [...struck, ...made.entries] };
}

function undone(game: Game, step: Step, previous: Step | undefined): Commit {
  const campaign = withChanges(game.campaign, step.changes, 'before');
  if (movedClock(step)) campaign.clock = step.clock.before;
  const { casterId } = step.entry;
  const comesBack = casterId !== null && !actorOf(game.campaign, casterId) && game.ledger.casterId !== GM;
  return commit(
    game,
    campaign,
    {
      casterId: comesBack ? casterId : game.ledger.casterId,
      live: movedClock(step) ? null : retimed(game.ledger.live, campaign),
      done: step.number - 1,
      last: previous?.entry ?? null,
      undoneRolls: [...game.ledger.undoneRolls, ...rollKeys(step)].slice(-REMEMBERED_ROLLS),
    },
    [{ ...step.entry, fate: 'undone' }],
  );
}

export const redo = (saved: Game, step: Step, now: number): Commit =>
  afterSettling(saved, now, (game) => redone(game, step));

function redone(game: Game, step: Step): Commit {
  const campaign = withChanges(game.campaign, step.changes, 'after');
  const moves = campaign.clock < step.clock.after || step.clock.after < step.clock.before;
  if (moves) campaign.clock = step.clock.after;
  const keys = rollKeys(step);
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
export const runTimer = (saved: Game, aim: Pick<Live, 'casterId' | 'until'>, now: number): Commit =>
  afterSettling(saved, now, (game) =>
    commit(game, game.campaign, { live: retimed({ ...aim, wall: now, from: game.campaign.clock }, game.campaign) }),
  );

export const pauseTimer = (saved: Game, now: number): Commit =>
  afterSettling(saved, now, (game) => commit(game, game.campaign, { live: null }));

/** Writes down the time that has been seen to pass, so that setting the phone's clock back cannot take it away. */
export function holdClock(saved: Game, seen: number, now: number): Commit {
  const { live } = saved.ledger;
  const clock = Math.max(saved.campaign.clock, Math.min(seen, live?.until ?? 0));
  const held = live && clock < live.until ? { ...live, wall: now, from: clock } : live;
  return afterSettling(saved, now, (game) => commit(game, game.campaign, { live: held }), clock);
}

/** Changes what lies outside undo and outside play, such as whose home is showing. */
export const noteInLedger = (game: Game, ledger: Partial<Pick<Ledger, 'casterId' | 'openedAt'>>): Commit =>
  commit(game, game.campaign, ledger);
