import type { Payment } from '../energy';
import { clamp } from '../working';

export interface Purse {
  fp: number;
  fullFp: number;
  hp: number;
  /** What the Energy Reserve will give. */
  er: number;
  /** The charge of the one stone in use. */
  stone: number;
}

export interface Split {
  /** Null to draw on the stone only as far as it saves the caster from tiring. */
  stone: number | null;
  hp: number;
}

/** The reserve and FP come back in minutes and a stone in days, so they go first, down to the edge of tiredness. */
export function paymentFor(energy: number, purse: Purse, split: Split): Payment {
  const hp = Math.min(split.hp, energy);
  const spare = purse.er + Math.max(0, purse.fp - Math.ceil(purse.fullFp / 3));
  const stone = clamp(split.stone ?? energy - hp - spare, 0, Math.min(purse.stone, energy - hp));
  const er = Math.min(purse.er, energy - hp - stone);
  return { fp: energy - hp - stone - er, er, hp, stone };
}

/** The energy to be had without harm: FP down to zero, and the stone. */
export const harmlessEnergy = (purse: Purse): number => Math.max(0, purse.fp) + purse.er + purse.stone;

/** Burning stops short of the last HP. */
export const mostEnergy = (purse: Purse): number => harmlessEnergy(purse) + Math.max(0, purse.hp - 1);

/** Part of a payment, when less than all of it falls due. HP are the last to go. */
export function shareOf(payment: Payment, energy: number): Payment {
  const er = Math.min(payment.er, energy);
  const fp = Math.min(payment.fp, energy - er);
  const stone = Math.min(payment.stone, energy - er - fp);
  return { er, fp, stone, hp: Math.min(payment.hp, energy - er - fp - stone) };
}
