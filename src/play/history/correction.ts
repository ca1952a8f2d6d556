import type { Refused, Stamp } from '../actions';
import type { Answer } from '../tasks/plan';
import { changesBetween } from './changes';
import type { Commit, Game, Step } from './game';
import { perform, undo } from './history';
import type { JournalEntry } from './journal';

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

/** A later step made again, if its dice still answer what they were thrown for. */
function replayed(game: Game, step: Step, stamp: Stamp): Commit | undefined {
  const { rolled, entry } = step;
  const answers = usedAnswers(step);
  const task = game.campaign.casters[rolled?.casterId ?? '']?.tasks.find(({ id }) => id === rolled?.taskId);
  // The GM's word was given on the old roll, so the GM is asked again.
  if (!rolled || !task || answers.some(({ by }) => by === 'gm')) return undefined;
  const again = perform(game, { type: 'answer', ...rolled, answers }, stamp);
  if ('refused' in again) return undefined;
  const rolls = again.game.ledger.last?.rolls ?? [];
  return rolls.every(({ label }, index) => label === entry.rolls[index]?.label) ? again : undefined;
}

/** `steps` are the latest ones, oldest first, and all answer one task. It is one write, however many it redoes. */
export function correct(game: Game, steps: Step[], { back, answer }: Correction, stamp: Stamp): Commit | Refused {
  const wrong = steps.flatMap((step) => step.entry.rolls.map((_, index) => ({ step, index }))).at(-1 - back);
  if (!wrong?.step.rolled) return { refused: 'That roll cannot be corrected. Undo takes it back.' };
  const taken = steps.slice(steps.indexOf(wrong.step));
  const undone = taken.reduceRight((state, step) => undo(state, step, undefined, stamp.now).game, game);
  // Only the app's dice make a correction a second throw.
  const { undoneRolls } = answer.by === 'app' ? undone.ledger : game.ledger;
  const first = perform(
    { ...undone, ledger: { ...undone.ledger, undoneRolls } },
    { type: 'answer', ...wrong.step.rolled, answers: usedAnswers(wrong.step).with(wrong.index, answer) },
    stamp,
  );
  if ('refused' in first) return first;

  const made = [first];
  let latest = first;
  for (const step of taken.slice(1)) {
    const again = replayed(latest.game, step, { ...stamp, id: `${stamp.id}-${made.length}` });
    if (!again) break;
    made.push((latest = again));
  }
  const struck = taken.map(({ entry }, index): JournalEntry => ({
    ...entry,
    fate: made[index] ? 'corrected' : 'undone',
  }));
  return {
    ...latest,
    game: { ...latest.game, ledger: { ...latest.game.ledger, revision: game.ledger.revision + 1 } },
    changes: changesBetween(game.campaign, latest.game.campaign),
    entries: [...struck, ...made.flatMap(({ entries }) => entries)],
    earlierSteps: made.slice(0, -1).flatMap(({ step }) => step ?? []),
  };
}
