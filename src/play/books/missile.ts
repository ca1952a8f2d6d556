import { damageLevel } from '../../rules/books/timing';
import { count } from '../../rules/words';
import type { Scene } from '../campaign';
import type { Sequel, TaskKind } from '../tasks/procedure';
import type { Missile } from './belongings';
import { bookSpellId, cheapestPaying, payForCasting, paymentOf } from './casting';
import { effectsOfSpell } from './figures';

export const roomToGrow = ({ caster: { missile } }: Scene): number =>
  missile ? Math.max(0, missile.limit - missile.points) : 0;

/** The energy that buys its next dice. */
export const growthStep = ({ caster: { missile } }: Scene): number => missile?.spell.damage?.per ?? 1;

export const grow: TaskKind<'grow'> = {
  find: ({ caster }) => (caster.missile ? null : undefined),
  lost: ({ caster }) => (caster.missile ? undefined : 'No missile is in hand.'),
  defaults: (scene) => ({ points: growthStep(scene), ...cheapestPaying(scene.caster) }),
  procedure(attempt) {
    const { caster, choices } = attempt;
    const { missile } = caster;
    const room = roomToGrow(attempt);
    const cost = choices.gm.cost ?? choices.points;
    const seconds = choices.gm.seconds ?? Math.ceil(choices.points * (missile?.secondsPerPoint ?? 1));
    const payment = paymentOf(attempt, choices, cost);
    return {
      title: `Grow ${missile?.spell.name ?? 'the missile'}`,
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
        play.announce({ is: 'missile-grown', spell: missile.spell.name, points: missile.points });
      },
      broken: (play) => play.tell({ is: 'costs-nothing' }),
    };
  },
};

export const throwing = ({ spell, points }: Missile): Sequel => ({
  kind: 'release',
  target: {
    name: `${spell.name}, ${count(points, 'point')}`,
    spellIds: [bookSpellId(spell)],
    about: '',
    level: damageLevel(spell, points),
    roll: { target: 0, total: null, outcome: 'success' },
    skill: 0,
    destination: '',
    prepaid: null,
    onArea: false,
    effects: effectsOfSpell(spell, null),
  },
});
