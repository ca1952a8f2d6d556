import { missileLimit } from '../../rules/books/spell';
import { MINUTE } from '../../rules/time';
import { count } from '../../rules/words';
import type { Missile } from '../belongings';
import type { Scene } from '../campaign';
import type { Caster } from '../caster';
import { NO_OVERRIDES, type PlanOf } from '../tasks/plan';
import { cheapestPaying, payForCasting, paymentOf, paymentWarnings } from './casting';
import type { Procedure } from '../tasks/procedure';
import { releasePlan } from '../tasks/release';

type Grow = PlanOf<'grow'>;

export const growPlan = (caster: Caster): Grow => ({
  kind: 'grow',
  gm: NO_OVERRIDES,
  points: 1,
  ...cheapestPaying(caster),
});

export const roomToGrow = ({ caster, campaign }: Scene): number =>
  Math.max(0, missileLimit(caster.sheet.magery, campaign.header.settings) - (caster.missile?.points ?? 0));

export function grow(scene: Scene, plan: Grow): Procedure {
  const { missile } = scene.caster;
  const room = roomToGrow(scene);
  const cost = plan.gm.cost ?? plan.points;
  const seconds = plan.gm.seconds ?? plan.points * MINUTE;
  const payment = paymentOf(scene.caster, plan, cost);
  return {
    title: `Grow ${missile?.name ?? 'the missile'}`,
    timed: true,
    stages: [{ type: 'tap', key: 'grow', label: `Add ${count(plan.points, 'point')}`, due: seconds }],
    questions: missile ? [] : ['No missile is in hand.'],
    objections: plan.points > room ? [`It has room for ${count(room, 'more point')}.`] : [],
    warnings: paymentWarnings(scene, payment),
    cost,
    seconds,
    finish(play) {
      if (!missile) return;
      missile.points += plan.points;
      payForCasting(play, scene, plan, payment, cost);
      play.note(`${missile.name} now holds ${count(missile.points, 'point')}.`);
    },
    broken: (play) => play.note('The missile stays as it was.'),
  };
}

export const throwPlan = ({ name, points, damage }: Missile): PlanOf<'release'> =>
  releasePlan({
    name: `${name}, ${count(points, 'point')}`,
    aimed: { skill: 'projectile', maxYards: null },
    damaging: damage && { damage: { dice: damage.dice * points, adds: damage.adds * points }, text: 'damage' },
    resisted: null,
    followUp: null,
    lasting: null,
  });
