import { type Ability, abilityAdvance } from '../../rules/advances';
import { type Play, refuse, waive } from '../model/play';
import { buy, type Buying } from './buy';
import { award, MOST_POINTS, spendPoints } from './points';
import { MOST_DOLLARS, overdrawing } from './purse';

function checkPoints(points: number): void {
  if (!Number.isInteger(points) || !points || Math.abs(points) > MOST_POINTS)
    refuse({ is: 'bad-points', most: MOST_POINTS });
}

function checkDollars(amount: number): void {
  if (!Number.isFinite(amount) || Math.abs(amount) > MOST_DOLLARS) refuse({ is: 'bad-dollars', most: MOST_DOLLARS });
}

export const pointActions = {
  /** A negative award takes back one that was too large. */
  awardPoints(play: Play, { casterId, points, reason }: { casterId: string; points: number; reason: string }): void {
    const { caster } = play.as(casterId);
    checkPoints(points);
    if (caster.points.earned + points < 0) refuse({ is: 'earned-less', casterId, earned: caster.points.earned });
    award(play, caster, points);
    play.title = { is: 'award', points, reason };
  },

  raiseAbility(play: Play, args: Buying & { ability: Ability }): void {
    const { settings } = play.campaign.header;
    if (settings.edition === '3') refuse({ is: 'no-prices', of: 'third-edition' });
    buy(play, args, (sheet) => abilityAdvance(sheet, args.ability, settings));
  },

  /** For what the app does not keep, such as a weapon skill. */
  spendElsewhere(
    play: Play,
    { casterId, points, reason, gmAllows }: Buying & { points: number; reason: string },
  ): void {
    play.as(casterId);
    checkPoints(Math.max(0, points));
    spendPoints(play, casterId, points, gmAllows);
    play.title = { is: 'spend-elsewhere', reason };
  },

  /** Starts a purse or corrects it. Null stops keeping one. */
  setPurse(play: Play, { casterId, amount }: { casterId: string; amount: number | null }): void {
    const { caster } = play.as(casterId);
    checkDollars(amount ?? 0);
    if (amount === caster.purse) refuse({ is: 'no-change' });
    play.title = { is: 'set-purse', from: caster.purse, to: amount };
    caster.purse = amount;
  },

  adjustPurse(play: Play, { casterId, by, reason, gmAllows }: Buying & { by: number; reason: string }): void {
    const { caster } = play.as(casterId);
    const left = (caster.purse ?? refuse({ is: 'no-purse', casterId })) + by;
    checkDollars(left);
    if (left === caster.purse) refuse({ is: 'no-change' });
    waive(play, overdrawing(caster, -by), gmAllows);
    caster.purse = left;
    play.title = { is: 'adjust-purse', by, reason };
    play.record({ is: 'purse-left', left });
  },
};
