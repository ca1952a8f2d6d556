import type { Caster } from '../model/caster';
import type { Objection } from '../model/objections';
import type { Play } from '../model/play';

// A purse is optional. Without one, money is the player's own business, and nothing here applies.

export const MOST_DOLLARS = 1_000_000_000;

/** Why a caster cannot pay this much, if they cannot. */
export const overdrawing = ({ id, purse }: Caster, price: number): Objection[] =>
  purse !== null && price > Math.max(0, purse) ? [{ is: 'past-purse', casterId: id, price, left: purse }] : [];

/** It may leave a debt: wages fall due whether or not they can be met. */
export function payFromPurse(play: Play, casterId: string, price: number): void {
  const { purse } = play.get('casters', casterId);
  if (purse === null || !price) return;
  const left = (play.edit('casters', casterId).purse = purse - price);
  play.record({ is: 'purse-paid', casterId, price, left });
}
