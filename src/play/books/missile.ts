import { missileLimit } from '../../rules/books/spell';
import { newEffect } from '../../rules/effects/table';
import { MINUTE } from '../../rules/time';
import { count } from '../../rules/words';
import type { Scene } from '../campaign';
import type { Terms } from '../tasks/plan';
import type { Sequel, TaskKind } from '../tasks/procedure';
import type { Missile } from './belongings';
import { bookSpellId, cheapestPaying, payForCasting, paymentOf } from './casting';

export const roomToGrow = ({ caster, sheet, settings }: Scene & Terms): number =>
  Math.max(0, missileLimit(sheet.magery, settings) - (caster.missile?.points ?? 0));

export const grow: TaskKind<'grow'> = {
  find: ({ caster }) => (caster.missile ? null : undefined),
  lost: ({ caster }) => (caster.missile ? undefined : 'No missile is in hand.'),
  defaults: ({ caster }) => ({ points: 1, ...cheapestPaying(caster) }),
  procedure(attempt) {
    const { caster, choices } = attempt;
    const { missile } = caster;
    const room = roomToGrow(attempt);
    const cost = choices.gm.cost ?? choices.points;
    const seconds = choices.gm.seconds ?? choices.points * MINUTE;
    const payment = paymentOf(caster, choices, cost);
    return {
      title: `Grow ${missile?.name ?? 'the missile'}`,
      timed: true,
      stages: [{ type: 'tap', key: 'grow', label: `Add ${count(choices.points, 'point')}`, due: seconds }],
      objections: choices.points > room ? [`It has room for ${count(room, 'more point')}.`] : [],
      payment,
      cost,
      seconds,
      finish(play) {
        if (!missile) return;
        missile.points += choices.points;
        payForCasting(play, attempt, choices, payment, cost);
        play.note(`${missile.name} now holds ${count(missile.points, 'point')}.`);
      },
      broken: (play) => play.note('Nothing is paid.'),
    };
  },
};

export const throwing = ({ name, points, damage }: Missile): Sequel => ({
  kind: 'release',
  target: {
    name: `${name}, ${count(points, 'point')}`,
    spellIds: [bookSpellId({ name })],
    level: points,
    roll: { target: 0, total: null, outcome: 'success' },
    skill: 0,
    destination: '',
    prepaid: null,
    onArea: false,
    effects: [
      newEffect('aim', { skill: 'projectile', onSelf: false }),
      ...(damage ? [newEffect('damage', { ...damage, type: '' })] : []),
    ],
  },
});
