import { harmlessEnergy } from '../../rules/books/payment';
import { oddsOf } from '../../rules/dice';
import { fatigueOf, type Payment } from '../../rules/energy';
import type { Pools } from '../../rules/pools';
import { chanceOfAll } from '../../rules/stage';
import { clamp } from '../../rules/working';
import { poolsAfter } from '../body/energy';
import { energySourcesOf } from '../books/casting';
import { ritualEnergy } from '../books/ritual';
import type { Attempt } from '../model/play';
import type { Choices } from '../model/task';
import type { TaskState } from '../tasks/state';

type Ritual = Choices<'ritual'>;

export interface Advice {
  extraEnergy: number;
  energy: number;
  payment: Payment;
  target: number;
  /** Of getting through every roll, the language's included. */
  chance: number;
  backfire: number;
  /** Against the best of the cheaper amounts. Burning HP can make more energy worse. */
  worth: 'better' | 'nothing' | 'worse';
  left: Pools;
}

const MOST_STEPS = 150;

export function adviceOn(state: TaskState<'ritual'>): Omit<Advice, 'extraEnergy' | 'worth'> {
  const { caster } = state.attempt;
  const { energy, payment } = ritualEnergy(state.attempt);
  const cast = state.remaining.at(-1);
  const target = cast?.type === 'roll' ? cast.target.value : 0;

  return {
    energy,
    payment,
    target,
    chance: chanceOfAll(state.remaining),
    backfire:
      chanceOfAll(state.remaining.slice(0, -1)) * oddsOf(target, cast?.type === 'roll' ? cast.rules : {}).backfire,
    left: poolsAfter(caster, payment),
  };
}

const GOOD_ODDS = 0.8;

/** The least energy that gives good odds, or else the best odds that neither tire nor hurt the caster. */
export function recommended(
  attempt: Attempt<'ritual'>,
  stateWith: (choices: Partial<Ritual>) => TaskState<'ritual'>,
): Pick<Ritual, 'extraEnergy'> {
  const spare = harmlessEnergy(energySourcesOf(attempt.caster, attempt.choices)) - ritualEnergy(attempt).cost;
  // The advice must not shift under a player who is only choosing how to pay, or entering the GM's modifier.
  const gm = { ...attempt.choices.gm, modifier: 0 };
  let best = { extraEnergy: 0, chance: 0 };
  for (let extraEnergy = 0; extraEnergy <= Math.min(MOST_STEPS, spare) && best.chance < GOOD_ODDS; extraEnergy++) {
    const { chance, left } = adviceOn(stateWith({ extraEnergy, hpBurned: 0, fromStone: null, gm }));
    if (extraEnergy && fatigueOf(left.fp, attempt.caster.sheet.fp) !== 'fresh') break;
    if (chance > best.chance) best = { extraEnergy, chance };
  }
  return { extraEnergy: best.extraEnergy };
}

/** Every amount of energy that the caster can pay, with whatever HP they have chosen to burn. */
export function advise(
  attempt: Attempt<'ritual'>,
  stateWith: (choices: Partial<Ritual>) => TaskState<'ritual'>,
): Advice[] {
  const { caster, choices } = attempt;
  const spare = harmlessEnergy(energySourcesOf(caster, choices)) + choices.hpBurned - ritualEnergy(attempt).cost;
  const steps: Advice[] = [];
  for (let extraEnergy = 0; extraEnergy <= clamp(spare, 0, MOST_STEPS); extraEnergy++) {
    const advice = adviceOn(stateWith({ extraEnergy }));
    const bestChance = Math.max(...steps.map((step) => step.chance));
    const leastRisk = Math.min(...steps.filter((step) => step.chance === bestChance).map((step) => step.backfire));
    const gains = advice.chance > bestChance || (advice.chance === bestChance && advice.backfire < leastRisk);
    steps.push({ ...advice, extraEnergy, worth: gains ? 'better' : advice.chance < bestChance ? 'worse' : 'nothing' });
  }
  return steps;
}
