import type { CastingChoices } from '../../play/books/belongings';
import { effectsOfSpell, figuresOf } from '../../play/books/figures';
import type { Scene } from '../../play/campaign';
import { openingPlan } from '../../play/tasks/opening';
import { planState, type TaskState } from '../../play/tasks/state';
import { costOf, labelOf } from '../../rules/books/cost';
import { damageLevel } from '../../rules/books/timing';
import { briefOf } from '../../rules/effects/table';
import { poolNames } from '../../rules/pools';
import { designOf } from '../../rules/symbols/spell';
import { figureText } from '../../rules/working';

export type Use = 'activate' | 'trigger' | 'ritual' | 'memory';

/** The three things that the table asks. */
export interface Asked {
  target: string;
  effect: string;
  cost: string;
}

/** A rune's roll has been made, and it is against that target that range and resistance count. */
function targetOf({ remaining, attempt: { target } }: TaskState): string {
  const last = remaining.at(-1);
  if (last?.type === 'roll') return `${last.secret ? '≤' : ''}${figureText(last.target.value)}`;
  return target && 'activation' in target && target.activation ? figureText(target.activation.target) : '';
}

function effectOf({ attempt }: TaskState): string {
  const { target, choices, settings } = attempt;
  if (!target || !('spell' in target)) return '';
  const { spell } = target;
  if ('symbols' in spell) return briefOf(designOf(spell, settings).effects, spell.level);
  const figures = figuresOf(attempt, spell, choices as CastingChoices);
  return briefOf(
    effectsOfSpell(spell, figures, labelOf(costOf(spell), figures.amount)),
    damageLevel(spell, figures.amount),
  );
}

function costIn({ attempt, payment, cost }: TaskState): string {
  const { fp = 0, er = 0, hp = 0, stone = 0 } = payment ?? {};
  if (cost === undefined) return '';
  return er + hp + stone ? `${fp + er + hp + stone} energy` : `${fp} ${poolNames(attempt.settings).fp}`;
}

export const askedIn = (state: TaskState | undefined): Asked =>
  state
    ? { target: targetOf(state), effect: effectOf(state), cost: costIn(state) }
    : { target: '', effect: '', cost: '' };

/** As the wizard will open. */
export function openingState(scene: Scene, use: Use, id: string): TaskState | undefined {
  const plan = openingPlan(scene, use, id);
  return plan && planState(scene, plan);
}
