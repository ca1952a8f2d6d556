import { banked, fatigueOf, fatigueWarnings, type Payment, type Powerstone, spendFp } from '../../rules/energy';
import { poolNames, type Pools } from '../../rules/pools';
import type { Campaign, Scene } from '../campaign';
import type { Play } from '../play';
import { stoneRate } from '../time/clock';
import type { Caster } from './caster';
import { loseHp } from './wounds';

export function setCharge(campaign: Campaign, stone: Powerstone, charge: number): void {
  Object.assign(stone, banked(stone, campaign.clock, stoneRate(campaign.header)), { charge });
}

/** What a payment leaves of a caster's own pools. */
export function poolsAfter(caster: Caster, payment: Payment): Pools {
  const { fp, hp } = spendFp(caster, caster.sheet.fp, payment.fp);
  return { fp: payment.refunded ? caster.fp : fp, hp: hp - payment.hp, er: caster.er - payment.er };
}

export function pay(play: Play, { caster, campaign }: Scene, payment: Payment, stoneId: string | null = null): void {
  const after = poolsAfter(caster, payment);
  const stone = caster.stones.find(({ id }) => id === stoneId);
  const fatigue = fatigueOf(after.fp, caster.sheet.fp);
  const overdrawn = caster.hp - after.hp - payment.hp;
  play.tell({ is: 'paid', payment });
  if (overdrawn) play.tell({ is: 'overdrawn', hp: overdrawn });
  if (payment.refunded && payment.fp) play.tell({ is: 'refunded' });
  if (fatigue !== fatigueOf(caster.fp, caster.sheet.fp)) play.tell({ is: 'fatigue', casterId: caster.id, fatigue });
  Object.assign(caster, { fp: after.fp, er: after.er });
  loseHp(play, caster, caster.hp - after.hp);
  if (stone && payment.stone) setCharge(campaign, stone, stone.charge - payment.stone);
}

export function paymentObjections({ caster }: Scene, payment: Payment): string[] {
  const { hp } = poolsAfter(caster, payment);
  const beyond = (payment.fp > 0 && caster.fp - payment.fp < -caster.sheet.fp) || (hp <= 0 && hp < caster.hp);
  return beyond ? [`${caster.sheet.name} would collapse before all that energy was paid.`] : [];
}

export function paymentWarnings({ caster, campaign }: Scene, payment: Payment): string[] {
  const { settings } = campaign.header;
  return [
    ...fatigueWarnings(caster, caster.sheet.fp, poolsAfter(caster, { ...payment, hp: 0 }), settings),
    ...(payment.hp ? [`This burns ${payment.hp} ${poolNames(settings).hp}.`] : []),
  ];
}
