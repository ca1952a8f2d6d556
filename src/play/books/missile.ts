import { maintenanceOf } from '../../rules/books/timing';
import { count } from '../../rules/words';
import type { Missile, Paying } from '../model/books';
import type { Scene } from '../model/campaign';
import { gone } from '../model/objections';
import type { TaskKind } from '../model/play';
import { cheapestPaying, payForCasting, paymentOf } from './casting';

export const roomToGrow = ({
  caster: {
    books: { missile },
  },
}: Scene): number => (missile ? Math.max(0, missile.limit - missile.points) : 0);

/** The energy that buys its next dice. */
export const growthStep = ({
  caster: {
    books: { missile },
  },
}: Scene): number => missile?.spell.per ?? 1;

/** A libram's missile grows from the stone of its ritual, whichever is asked for. */
export const payingToGrow = (
  {
    caster: {
      books: { missile },
    },
  }: Scene,
  choices: Paying,
): Paying => (missile?.stoneId === undefined ? choices : { ...choices, stoneId: missile.stoneId });

/** An upkeep that follows the cost grows with it. */
function enlarge(missile: Missile, points: number): void {
  const upkeepAt = (amount: number): number =>
    maintenanceOf(missile.spell, { amount, energy: amount, radius: 1, magery: null }) ?? 0;
  if (missile.lasts && missile.lasts.maintenance !== null)
    missile.lasts.maintenance += upkeepAt(missile.points + points) - upkeepAt(missile.points);
  missile.points += points;
}

export const grow: TaskKind<'grow'> = {
  find: ({ caster }) => (caster.books.missile ? null : undefined),
  lost: ({ caster }) => (caster.books.missile ? undefined : gone('missile')),
  defaults: (scene) => ({ points: growthStep(scene), ...payingToGrow(scene, cheapestPaying(scene.caster)) }),
  procedure(attempt) {
    const { caster, choices } = attempt;
    const { missile } = caster.books;
    const room = roomToGrow(attempt);
    const cost = choices.gm.cost ?? choices.points;
    const seconds = choices.gm.seconds ?? Math.ceil(choices.points * (missile?.secondsPerPoint ?? 1));
    const paying = payingToGrow(attempt, choices);
    const payment = paymentOf(attempt, paying, cost);
    return {
      title: `Grow ${missile?.spell.name ?? 'the missile'}`,
      timed: true,
      stages: [{ type: 'tap', key: 'grow', label: `Add ${count(choices.points, 'point')}`, due: seconds }],
      objections: choices.points > room ? [{ is: 'missile-full', room }] : [],
      payment,
      cost,
      seconds,
      finish(play) {
        if (!missile) return;
        enlarge(missile, choices.points);
        payForCasting(play, attempt, paying, payment, cost);
        play.announce({ is: 'missile-grown', spell: missile.spell.name, points: missile.points });
      },
      broken: (play) => play.record({ is: 'costs-nothing' }),
    };
  },
};
