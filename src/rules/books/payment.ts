import type { Payment } from '../energy';
import { clamp } from '../working';

export interface EnergySources {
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
export function paymentFor(energy: number, sources: EnergySources, split: Split): Payment {
  const hp = Math.min(split.hp, energy);
  const spare = sources.er + Math.max(0, sources.fp - Math.ceil(sources.fullFp / 3));
  const stone = clamp(split.stone ?? energy - hp - spare, 0, Math.min(sources.stone, energy - hp));
  const er = Math.min(sources.er, energy - hp - stone);
  return { fp: energy - hp - stone - er, er, hp, stone };
}

/** The energy to be had without harm: FP down to zero, and the stone. */
export const harmlessEnergy = (sources: EnergySources): number => Math.max(0, sources.fp) + sources.er + sources.stone;

/** Part of a payment, when less than all of it falls due. HP are the last to go. */
export function shareOf(payment: Payment, energy: number): Payment {
  const er = Math.min(payment.er, energy);
  const fp = Math.min(payment.fp, energy - er);
  const stone = Math.min(payment.stone, energy - er - fp);
  return { er, fp, stone, hp: Math.min(payment.hp, energy - er - fp - stone) };
}
