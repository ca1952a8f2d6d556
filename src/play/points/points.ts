import type { Caster } from '../model/caster';
import type { Objection } from '../model/objections';
import { type Play, waive } from '../model/play';

// The one account of earned points. Every purchase, of either magic, is charged here.

export const MOST_POINTS = 10_000;

export const pointsLeft = ({ points }: Pick<Caster, 'points'>): number => points.earned - points.spent;

/** Why a caster cannot pay this many points, if they cannot. */
export function overspending(caster: Caster, points: number): Objection[] {
  const left = pointsLeft(caster);
  return points > Math.max(0, left) ? [{ is: 'too-dear', casterId: caster.id, points, left }] : [];
}

export function award(play: Play, caster: Caster, points: number): void {
  caster.points.earned += points;
  play.record({ is: 'points-left', left: pointsLeft(caster) });
}

/** For a price that has been objected to already, if it had to be. */
export function chargePoints(play: Play, casterId: string, points: number): void {
  const caster = play.edit('casters', casterId);
  caster.points.spent += points;
  play.record({ is: 'points-spent', points, left: pointsLeft(caster) });
}

/** A price beyond what is left needs the GM's word. */
export function spendPoints(play: Play, casterId: string, points: number, gmAllows: boolean): void {
  waive(play, overspending(play.get('casters', casterId), points), gmAllows);
  chargePoints(play, casterId, points);
}
