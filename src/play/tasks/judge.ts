import { damageTotal, OUTCOME_NAMES, outcomeOf, succeeded } from '../../rules/dice';
import { contest } from '../../rules/resistance';
import type { Settings } from '../../rules/settings';
import type { ResistStage, RollStage, Stage } from '../../rules/stage';
import { base, figure, sum } from '../../rules/working';
import type { Roll } from '../model/journal';
import { refuse } from '../model/play';
import type { Answer, Dice } from '../model/task';

export const diceCount = (stage: Stage): number => (stage.type === 'damage' ? stage.damage.dice : 3);

function thrown(stage: Stage, dice: Dice | null): Pick<Roll, 'faces' | 'total'> {
  if (!dice) return { faces: [], total: null };
  const total = dice.by === 'app' ? sum(dice.faces) : dice.total;
  const count = diceCount(stage);
  if (!Number.isInteger(total) || total < count || total > 6 * count)
    refuse({ is: 'impossible-total', dice: count, total });
  return { faces: dice.by === 'app' ? dice.faces : [], total };
}

type Verdict = Pick<Roll, 'outcome' | 'verdict'> & Partial<Roll>;

function judgeRoll({ target, rules, secret = false }: RollStage, answer: Answer, total: number | null): Verdict {
  if (answer.by === 'gm') return { target, secret, outcome: answer.outcome, verdict: OUTCOME_NAMES[answer.outcome] };
  if (total === null) refuse({ is: 'needs-dice' });
  if (secret) return { target, secret, outcome: null, verdict: 'For the GM to call' };
  const outcome = outcomeOf(target.value, total, rules);
  const margin = target.value - total;
  const plain = (outcome === 'success' && margin > 0) || (outcome === 'failure' && margin < 0);
  return { target, outcome, verdict: `${OUTCOME_NAMES[outcome]}${plain ? ` by ${Math.abs(margin)}` : ''}` };
}

function judgeResistance(
  { roll, resistance, by }: ResistStage,
  answer: Answer,
  total: number | null,
  settings: Settings,
): Verdict {
  const verdict = (affected: boolean): Verdict => ({
    outcome: affected ? 'success' : 'failure',
    verdict: affected ? 'Affected' : 'Resisted',
  });
  if (answer.by === 'gm') return verdict(succeeded(answer.outcome));
  if (total === null || resistance === null || roll.total === null) refuse({ is: 'needs-both-sides' });
  const { affected, why } = contest({ ...roll, total: roll.total }, resistance, total, settings);
  return { ...verdict(affected), why, target: figure(base(`Subject’s ${by}`, resistance, 'resisting')) };
}

/** Turns an answer into the journal's record of the roll. `earlier` are dice that waited for the GM's call. */
export function judge(
  stage: Stage,
  answer: Exclude<Answer, { by: 'tap' }>,
  earlier: Dice | null,
  settings: Settings,
): Roll {
  const { faces, total } = thrown(stage, answer.by === 'gm' ? earlier : answer);
  const verdict = (): Verdict => {
    if (stage.orElse && answer.by === 'gm') return { outcome: 'failure', verdict: stage.orElse, dice: 0 };
    if (stage.type === 'roll') return judgeRoll(stage, answer, total);
    if (stage.type === 'resist') return judgeResistance(stage, answer, total, settings);
    if (total === null) refuse({ is: 'needs-dice' });
    if (stage.type !== 'damage') return { outcome: null, verdict: `Line ${total}` };
    const plain = `${damageTotal(stage.damage, total)} ${stage.unit ?? 'damage'}`;
    return { outcome: null, verdict: stage.verdictOf?.(total) ?? plain };
  };
  return {
    key: stage.key,
    type: stage.type,
    label: stage.label,
    by: answer.by,
    dice: diceCount(stage),
    faces,
    total,
    target: null,
    secret: false,
    ...verdict(),
  };
}
