import type { Stamp } from '../actions';
import { actorOf } from '../model/actors';
import type { JournalEntry } from '../model/journal';
import type { Refused } from '../model/objections';
import type { Answer } from '../model/task';
import { retimed } from '../time/live';
import { changesBetween } from './changes';
import type { Commit, Game, Step } from './game';
import { afterSettling, perform, undo } from './history';

// A correction takes a task back to one of its rolls, and plays it forward again.

/** Which roll to correct, and what it should have been. */
export interface Correction {
  /** How many rolls of the task came after it. */
  back: number;
  answer: Answer;
}

/** Whether a step only answered the task that `last` belongs to, so that it can be played again. */
export const answersTaskOf = (last: Step, step: Step): boolean =>
  step.rolled !== null && step.rolled.taskId === last.rolled?.taskId;

/** Dice that were thrown for a stage which was never reached do not count. */
const usedAnswers = ({ rolled, entry }: Step): Answer[] => rolled?.answers.slice(0, entry.rolls.length || 1) ?? [];

/** Answers a task again as a step once did, `late` seconds after the clock at which that step began. */
function answeredAgain(game: Game, step: Step, answers: Answer[], late: number, stamp: Stamp): Commit | Refused {
  if (!step.rolled) return { refused: { is: 'cannot-change-roll' } };
  const then = {
    campaign: { ...game.campaign, clock: step.clock.before + late },
    ledger: { ...game.ledger, live: null },
  };
  return perform(then, { type: 'answer', ...step.rolled, answers }, stamp);
}

/** A later step made again, if its dice still answer what they were thrown for. */
function replayed(game: Game, step: Step, late: number, stamp: Stamp): Commit | undefined {
  const { rolled, entry } = step;
  const answers = usedAnswers(step);
  const task = actorOf(game.campaign, rolled?.casterId ?? null)?.tasks.find(({ id }) => id === rolled?.taskId);
  // The GM's word was given on the old roll, so the GM is asked again.
  if (!task || answers.some(({ by }) => by === 'gm')) return undefined;
  const again = answeredAgain(game, step, answers, late, stamp);
  if ('refused' in again) return undefined;
  return again.outcome?.rolls.every(({ key }, index) => key === entry.rolls[index]?.key) ? again : undefined;
}

/** `steps` are the latest ones, oldest first, and all answer one task. It is one write, however many it redoes. */
export const correct = (saved: Game, steps: Step[], correction: Correction, stamp: Stamp): Commit | Refused =>
  afterSettling(saved, stamp.now, (game) => corrected(game, steps, correction, stamp));

function corrected(game: Game, steps: Step[], { back, answer }: Correction, stamp: Stamp): Commit | Refused {
  const wrong = steps.flatMap((step) => step.entry.rolls.map((_, index) => ({ step, index }))).at(-1 - back);
  if (!wrong) return { refused: { is: 'cannot-change-roll' } };
  const taken = steps.slice(steps.indexOf(wrong.step));
  const paused: Game = { ...game, ledger: { ...game.ledger, live: null } };
  const undone = taken.reduceRight((state, step) => undo(state, step, undefined, stamp.now).game, paused);
  // Only the app's dice make a correction a second throw.
  const { undoneRolls } = answer.by === 'app' ? undone.ledger : game.ledger;
  const answers = usedAnswers(wrong.step).with(wrong.index, answer);
  const first = answeredAgain({ ...undone, ledger: { ...undone.ledger, undoneRolls } }, wrong.step, answers, 0, stamp);
  if ('refused' in first) return first;

  const made = [first];
  let latest = first;
  /** How far the corrected task has run behind the first one, or ahead of it. */
  const late = (): number => latest.game.campaign.clock - (taken[made.length - 1]?.clock.after ?? 0);
  for (const step of taken.slice(1)) {
    const again = replayed(latest.game, step, late(), { ...stamp, id: `${stamp.id}-${made.length}` });
    if (!again) break;
    made.push((latest = again));
  }
  // What the timer has run since stays run, and the timer goes on.
  const timed = game.campaign.clock - (taken.at(-1)?.clock.after ?? 0);
  const campaign = { ...latest.game.campaign, clock: latest.game.campaign.clock + Math.max(0, timed) };
  const { live, revision } = game.ledger;
  const running = live &&
    game.campaign.clock < live.until && { ...live, from: live.from + campaign.clock - game.campaign.clock };
  const struck = taken.map(({ entry }, index): JournalEntry => ({
    ...entry,
    fate: made[index] ? 'corrected' : 'undone',
  }));
  return {
    ...latest,
    game: {
      campaign,
      ledger: { ...latest.game.ledger, live: retimed(running || null, campaign), revision: revision + 1 },
    },
    changes: changesBetween(game.campaign, campaign),
    entries: [...struck, ...made.flatMap(({ entries }) => entries)],
    earlierSteps: made.slice(0, -1).flatMap(({ step }) => step ?? []),
  };
}
