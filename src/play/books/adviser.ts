import { oddsOf } from '../../rules/dice';
import { type Payment, restSecondsPerFp, spendFp } from '../../rules/energy';
import { harmlessEnergy, mostEnergy } from '../../rules/books/payment';
import type { Pools } from '../../rules/pools';
import type { Scene } from '../campaign';
import type { PlanOf } from '../tasks/plan';
import { purseOf } from './casting';
import { chanceOfAll, type TaskState } from '../tasks/state';
import { ritualEnergy } from './ritual';

type Ritual = PlanOf<'ritual'>;

export interface Advice {
  choices: Partial<Ritual>;
  energy: number;
  payment: Payment;
  target: number;
  /** Of getting through every roll, the language's included. */
  chance: number;
  backfire: number;
  /** Against the best of the cheaper amounts. Burning HP can make more energy worse. */
  worth: 'better' | 'nothing' | 'worse';
  left: Pools & { stone: number };
  restSeconds: number;
}

const MOST_STEPS = 150;

export function adviceOn(scene: Scene, plan: Ritual, state: TaskState): Omit<Advice, 'choices' | 'worth'> {
  const { caster, campaign } = scene;
  const { energy, payment } = ritualEnergy(scene, plan);
  const cast = state.remaining.at(-1);
  const target = cast?.type === 'roll' ? cast.target.value : 0;
  const after = spendFp(caster, caster.sheet.fp, payment.fp);
  const fp = campaign.header.mana === 'very-high' && caster.sheet.magery !== null ? caster.fp : after.fp;
  return {
    energy,
    payment,
    target,
    chance: chanceOfAll(state.remaining),
    backfire:
      chanceOfAll(state.remaining.slice(0, -1)) * oddsOf(target, cast?.type === 'roll' ? cast.rules : {}).backfire,
    left: { fp, hp: after.hp - payment.hp, stone: purseOf(caster, plan).stone - payment.stone },
    restSeconds: (caster.sheet.fp - fp) * restSecondsPerFp(caster.sheet),
  };
}

/** Every amount of energy from the spell's cost to all that the caster can pay, each paid the cheapest way. */
export function advise(scene: Scene, plan: Ritual, stateWith: (choices: Partial<Ritual>) => TaskState): Advice[] {
  const { cost } = ritualEnergy(scene, plan);
  const purse = purseOf(scene.caster, plan);
  const steps: Advice[] = [];
  for (let extraEnergy = 0; extraEnergy <= Math.min(MOST_STEPS, Math.max(0, mostEnergy(purse) - cost)); extraEnergy++) {
    // The bare cost never burns HP unasked, even when it has to overdraw FP.
    const hpBurned = extraEnergy && Math.max(0, cost + extraEnergy - harmlessEnergy(purse));
    const choices = { extraEnergy, hpBurned, fromStone: null };
    const advice = adviceOn(scene, { ...plan, ...choices }, stateWith(choices));
    const bestChance = Math.max(...steps.map((step) => step.chance));
    const leastRisk = Math.min(...steps.filter((step) => step.chance === bestChance).map((step) => step.backfire));
    const gains = advice.chance > bestChance || (advice.chance === bestChance && advice.backfire < leastRisk);
    steps.push({ ...advice, choices, worth: gains ? 'better' : advice.chance < bestChance ? 'worse' : 'nothing' });
  }
  return steps;
}
