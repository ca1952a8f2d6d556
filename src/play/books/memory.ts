import { castingObjections } from '../../rules/mana';
import { costReduction, energySpent, memoryTarget } from '../../rules/books/memory';
import type { MemorisedSpell } from '../../rules/sheet';
import type { Scene } from '../campaign';
import type { Caster } from '../caster';
import { NO_OVERRIDES, type PlanOf } from '../tasks/plan';
import {
  castingChoices,
  castingQuestions,
  castSucceeds,
  circumstancesOf,
  fullCostOf,
  missileObjections,
  payForCasting,
  paymentObjections,
  paymentOf,
  paymentWarnings,
  spellsOn,
} from './casting';
import { backfirePlan } from '../tasks/loose-rolls';
import type { Procedure, Stage } from '../tasks/procedure';

type Memory = PlanOf<'memory'>;

export const memoryPlan = (caster: Caster, known: MemorisedSpell): Memory => ({
  kind: 'memory',
  gm: NO_OVERRIDES,
  known,
  ...castingChoices(caster, known.spell),
});

const memoryCost = ({ campaign }: Scene, plan: Memory): number =>
  plan.gm.cost ?? Math.max(0, fullCostOf(plan.known.spell, plan) - costReduction(plan.known, campaign.header.mana));

export function memory(scene: Scene, plan: Memory, startedAt = scene.campaign.clock): Procedure {
  const { caster } = scene;
  const { settings, mana } = scene.campaign.header;
  const { spell } = plan.known;
  const reduction = costReduction(plan.known, mana);
  const cost = memoryCost(scene, plan);
  const payment = paymentOf(caster, plan, cost);
  const seconds = plan.gm.seconds ?? plan.castingSeconds ?? 1;
  const castAt = Math.max(scene.campaign.clock, startedAt + seconds);
  const cast: Stage = {
    type: 'roll',
    key: 'cast',
    label: 'Cast',
    due: seconds,
    target: memoryTarget(plan.known, circumstancesOf(scene, spell, plan, payment, castAt), settings),
    rules: { failuresAreCritical: mana === 'very-high' },
    resolve(play, { outcome }) {
      // Home shows the end of the list.
      caster.sheet.spells.sort((a, b) => Number(a.id === plan.known.id) - Number(b.id === plan.known.id));
      if (reduction && plan.gm.cost === null) play.note(`High skill takes ${reduction} off the cost.`);
      payForCasting(play, scene, plan, payment, energySpent(spell, cost, outcome, settings));
      if (outcome === 'critical-failure') return backfirePlan(spell.name);
    },
  };
  return {
    title: `Cast ${spell.name}`,
    timed: true,
    stages: [cast],
    questions: castingQuestions(spell, plan),
    objections: [
      ...(settings.libramsOnly ? ['In this campaign, librams are the only way to cast.'] : []),
      ...castingObjections(caster.sheet.magery, mana),
      ...missileObjections(scene, spell, plan),
      ...paymentObjections(scene, payment),
    ],
    warnings: paymentWarnings(scene, payment),
    cost,
    seconds,
    spellsOn: spellsOn(caster, plan, castAt),
    finish: (play, result) => castSucceeds(play, scene, spell, plan, result, reduction),
    broken: (play) => play.note('It costs nothing.'),
  };
}
