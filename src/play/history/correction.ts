import type { Action, Stamp } from '../actions';
import { actorOf } from '../model/actors';
import type { JournalEntry } from '../model/journal';
import type { Refused } from '../model/objections';
import type { Targeting } from '../model/subject';
import type { Answer } from '../model/task';
import { withChoices } from '../tasks/remembered';
import { retimed } from '../time/live';
import { changesBetween } from './changes';
import type { Commit, Game, Step } from './game';
import { afterSettling, perform, undo } from './history';

// A change takes a task back to one of its rolls, and plays it forward again.

/** What should have been otherwise at one of the latest task's rolls. */
export interface Correction {
  /** How many rolls of the task came after it. Past the first roll, it is the task's first step. */
  back: number;
  /** What the roll should have been. */
  answer?: Answer;
  /** Answers to the spell's questions, such as a subject's DR. */
  figures?: Targeting['answers'];
  /** An action that should have come before it, such as saying what the spell does. */
  first?: Action;
}

/** Whether a step only answered the task that `last` belongs to, so that it can be played again. */
export const answersTaskOf = (last: Step, step: Step): boolean =>
  step.rolled !== null && step.rolled.taskId === last.rolled?.taskId;

/** Dice that were thrown for a stage which was never reached do not count. */
const usedAnswers = ({ rolled, entry }: Step): Answer[] => rolled?.answers.slice(0, entry.rolls.length || 1) ?? [];

const UNCHANGEABLE: Refused = { refused: { is: 'cannot-change-roll' } };

/** Answers a task again as a step once did, `late` seconds after the clock at which that step began. */
function answeredAgain(
  game: Game,
  step: Step,
  answers: Answer[],
  { figures }: Correction,
  late: number,
  stamp: Stamp,
): Commit | Refused {
  if (!step.rolled) return UNCHANGEABLE;
  const then = {
    campaign: { ...game.campaign, clock: step.clock.before + late },
    ledger: { ...game.ledger, live: null },
  };
  const { plan } = step.rolled;
  const changed =
    'answers' in plan.choices ? withChoices(plan, { answers: { ...plan.choices.answers, ...figures } }) : plan;
  return perform(then, { type: 'answer', ...step.rolled, plan: changed, answers }, stamp);
}

/** A later step made again, if its dice still answer what they were thrown for. */
function replayed(game: Game, step: Step, correction: Correction, late: number, stamp: Stamp): Commit | undefined {
  const { rolled, entry } = step;
  const answers = usedAnswers(step);
  const task = actorOf(game.campaign, rolled?.casterId ?? null)?.tasks.find(({ id }) => id === rolled?.taskId);
  // The GM's word was given on the old roll, so the GM is asked again.
  if (!task || (correction.answer && answers.some(({ by }) => by === 'gm'))) return undefined;
  const again = answeredAgain(game, step, answers, correction, late, stamp);
  if ('refused' in again) return undefined;
  return again.outcome?.rolls.every(({ key }, index) => key === entry.rolls[index]?.key) ? again : undefined;
}

/** `steps` are the latest ones, oldest first, and all answer one task. It is one write, however many it redoes. */
export const correct = (saved: Game, steps: Step[], correction: Correction, stamp: Stamp): Commit | Refused =>
  afterSettling(saved, stamp.now, (game) => corrected(game, steps, correction, stamp));

function corrected(game: Game, steps: Step[], correction: Correction, stamp: Stamp): Commit | Refused {
  const { back, answer, first: action } = correction;
  const roll = steps.flatMap((step) => step.entry.rolls.map((_, index) => ({ step, index }))).at(-1 - back);
  const from = roll?.step ?? (answer ? undefined : steps[0]);
  if (!from) return UNCHANGEABLE;
  const taken = steps.slice(steps.indexOf(from));
  const paused: Game = { ...game, ledger: { ...game.ledger, live: null } };
  const undone = taken.reduceRight((state, step) => undo(state, step, undefined, stamp.now).game, paused);
  // Only the app's dice make a change a second throw.
  const { undoneRolls } = answer?.by === 'app' ? undone.ledger : game.ledger;
  const start: Game = { ...undone, ledger: { ...undone.ledger, undoneRolls } };
  const before = action && perform(start, action, { ...stamp, id: `${stamp.id}-first` });
  if (before && 'refused' in before) return before;
  const answers = answer && roll ? usedAnswers(from).with(roll.index, answer) : usedAnswers(from);
  const first = answeredAgain(before?.game ?? start, from, answers, correction, 0, stamp);
  if ('refused' in first) return first;

  const made = [first];
  let latest = first;
  /** How far the changed task has run behind the first one, or ahead of it. */
  const late = (): number => latest.game.campaign.clock - (taken[made.length - 1]?.clock.after ?? 0);
  for (const step of taken.slice(1)) {
    const again = replayed(latest.game, step, correction, late(), { ...stamp, id: `${stamp.id}-${made.length}` });
    if (!again) break;
    made.push((latest = again));
  }

  // The time that the timer has run since is kept, and the timer goes on.
  const timed = game.campaign.clock - (taken.at(-1)?.clock.after ?? 0);
  const campaign = { ...latest.game.campaign, clock: latest.game.campaign.clock + Math.max(0, timed) };
  const { live, revision } = game.ledger;
  const running = live &&
    game.campaign.clock < live.until && { ...live, from: live.from + campaign.clock - game.campaign.clock };
  const struck = taken.map(({ entry }, index): JournalEntry => ({
    ...entry,
    fate: made[index] ? 'corrected' : 'undone',
  }));
  const all = before ? [before, ...made] : made;
  return {
    ...latest,
    game: {
      campaign,
      ledger: { ...latest.game.ledger, live: retimed(running || null, campaign), revision: revision + 1 },
    },
    changes: changesBetween(game.campaign, campaign),
    entries: [...struck, ...all.flatMap(({ entries }) => entries)],
    earlierSteps: all.slice(0, -1).flatMap(({ step }) => step ?? []),
  };
}
