import { damageText } from '../../rules/dice';
import { base, figure } from '../../rules/working';
import type { Scene } from '../campaign';
import { NO_OVERRIDES, type PlanOf } from './plan';
import type { Procedure, Stage } from './procedure';

export const backfirePlan = (name: string): PlanOf<'backfire'> => ({ kind: 'backfire', gm: NO_OVERRIDES, name });

export function backfire({ campaign: { header } }: Scene, plan: PlanOf<'backfire'>): Procedure {
  const page = header.settings.edition === '4' ? ' (B236)' : '';
  const stage: Stage = {
    type: 'table',
    key: 'table',
    label: `Critical spell failure table${page}`,
    resolve(play, { total }) {
      play.note(
        header.failureLines[total ?? 0] || `Look up ${total ?? ''} on the critical spell failure table${page}.`,
      );
    },
  };
  return {
    title: `${plan.name} backfires`,
    timed: false,
    stages: [stage],
    broken: (play) => play.note('It is left to the GM.'),
  };
}

export const check = (_: Scene, { target }: PlanOf<'check'>): Procedure => ({
  title: 'Roll 3d6',
  timed: false,
  stages: [{ type: 'roll', key: 'check', label: '3d6', target: figure(base('Your number', target, 'dice')) }],
});

export const damage = (_: Scene, plan: PlanOf<'damage'>): Procedure => ({
  title: `Roll ${damageText(plan.damage)}`,
  timed: false,
  stages: [{ type: 'damage', key: 'damage', label: 'Damage', damage: plan.damage }],
});
