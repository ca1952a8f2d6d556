import { banked, fatigueWarnings, type Payment, type Powerstone, spendFp } from '../../rules/energy';
import type { Pools } from '../../rules/pools';
import { type Campaign, type Scene, stoneRate } from '../model/campaign';
import type { Caster } from '../model/caster';
import type { Objection } from '../model/objections';
import type { Play } from '../model/play';
import { hurt } from './harm';

export function setCharge(campaign: Campaign, stone: Powerstone, charge: number): void {
  Object.assign(stone, banked(stone, campaign.clock, stoneRate(campaign.header)), { charge });
}

/** What a payment leaves of a caster's own pools. */
export function poolsAfter(caster: Caster, payment: Payment): Pools {
  const { fp, hp } = spendFp(caster, caster.sheet.fp, payment.fp);
  return { fp: payment.refunded ? caster.fp : fp, hp: hp - payment.hp, er: caster.er - payment.er };
}

export function pay(play: Play, caster: Caster, payment: Payment, stoneId: string | null = null): void {
  const stone = caster.stones.find(({ id }) => id === stoneId);
  play.record({ is: 'paid', payment });
  caster.er -= payment.er;
  if (stone && payment.stone) setCharge(play.campaign, stone, stone.charge - payment.stone);
  if (!payment.refunded) return hurt(play, caster.id, payment, 'energy');
  // The FP come straight back, but the HP that overdrawing them cost do not.
  const overdrawn = caster.hp - spendFp(caster, caster.sheet.fp, payment.fp).hp;
  if (overdrawn) play.record({ is: 'overdrawn', hp: overdrawn });
  if (payment.fp) play.record({ is: 'refunded' });
  hurt(play, caster.id, { hp: payment.hp + overdrawn }, 'energy');
}

export function paymentObjections({ caster }: Scene, payment: Payment): Objection[] {
  const { hp } = poolsAfter(caster, payment);
  const beyond = (payment.fp > 0 && caster.fp - payment.fp < -caster.sheet.fp) || (hp <= 0 && hp < caster.hp);
  return beyond ? [{ is: 'would-collapse', casterId: caster.id }] : [];
}

export function paymentWarnings({ caster }: Scene, payment: Payment): Objection[] {
  return [
    ...fatigueWarnings(caster, caster.sheet.fp, poolsAfter(caster, { ...payment, hp: 0 })),
    ...(payment.hp ? [{ is: 'burns-hp', hp: payment.hp } as const] : []),
  ];
}
