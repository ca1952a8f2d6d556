import { count } from '../../rules/words';
import type { Caster } from '../casters/caster';
import { type Play, waive } from '../play';
import { leftText } from './balance-text';

// The one account of earned points. Every purchase, of either magic, is charged here.

export const MOST_POINTS = 10_000;

export const pointsLeft = ({ points }: Pick<Caster, 'points'>): number => points.earned - points.spent;

/** Why a caster cannot pay this many points, if they cannot. */
export function overspending(caster: Caster, points: number): string[] {
  const left = pointsLeft(caster);
  return points > Math.max(0, left)
    ? [`It costs ${count(points, 'point')}, and ${caster.sheet.name} has ${leftText(left)}.`]
    : [];
}

export function award(play: Play, caster: Caster, points: number): void {
  caster.points.earned += points;
  play.tell({ is: 'points-left', left: pointsLeft(caster) });
}

/** For a price that has been objected to already, if it had to be. */
export function chargePoints(play: Play, casterId: string, points: number): void {
  const caster = play.edit('casters', casterId);
  caster.points.spent += points;
  play.tell({ is: 'points-spent', points, left: pointsLeft(caster) });
}

/** A price beyond what is left needs the GM's word. */
export function spendPoints(play: Play, casterId: string, points: number, gmAllows: boolean): void {
  waive(play, overspending(play.get('casters', casterId), points), gmAllows);
  chargePoints(play, casterId, points);
}
