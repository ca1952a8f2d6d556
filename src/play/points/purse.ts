import { dollars } from '../../rules/words';
import type { Caster } from '../casters/caster';
import type { Play } from '../play';
import { purseText } from './balance-text';

// A purse is optional. Without one, money is the player's own business, and nothing here applies.

export const MOST_DOLLARS = 1_000_000_000;

/** Why a caster cannot pay this much, if they cannot. */
export const overdrawing = ({ purse, sheet }: Caster, price: number): string[] =>
  purse !== null && price > Math.max(0, purse)
    ? [`It costs ${dollars(price)}, and ${sheet.name} ${purse < 0 ? 'is' : 'has'} ${purseText(purse)}.`]
    : [];

/** It may leave a debt: wages fall due whether or not they can be met. */
export function payFromPurse(play: Play, casterId: string, price: number): void {
  const { purse } = play.get('casters', casterId);
  if (purse === null || !price) return;
  const left = (play.edit('casters', casterId).purse = purse - price);
  play.tell({ is: 'purse-paid', casterId, price, left });
}
