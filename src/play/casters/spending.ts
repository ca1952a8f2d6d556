import { banked, fatigueOf, fatigueWarnings, type Payment, type Powerstone, spendFp } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { listed } from '../../rules/words';
import type { Campaign, Scene } from '../campaign';
import type { Play } from '../play';
import { stoneRate } from '../time/clock';

export function setCharge(campaign: Campaign, stone: Powerstone, charge: number): void {
  Object.assign(stone, banked(stone, campaign.clock, stoneRate(campaign.header)), { charge });
}

export function paymentText({ campaign }: Scene, payment: Payment): string {
  const { fp, hp } = poolNames(campaign.header.settings);
  const parts = [
    payment.er && `${payment.er} from the reserve`,
    payment.fp && `${payment.fp} ${fp}`,
    payment.stone && `${payment.stone} from the stone`,
    payment.hp && `${payment.hp} ${hp}`,
  ];
  return listed(parts.filter((part) => part !== 0)) || 'nothing';
}

export function pay(play: Play, scene: Scene, payment: Payment, stoneId: string | null = null): void {
  const { caster, campaign } = scene;
  const names = poolNames(campaign.header.settings);
  const after = spendFp(caster, caster.sheet.fp, payment.fp);
  const stone = caster.stones.find(({ id }) => id === stoneId);
  const fatigue = fatigueOf(after.fp, caster.sheet.fp);
  play.note(`Paid ${paymentText(scene, payment)}.`);
  if (after.hp < caster.hp) play.note(`Spending below 0 ${names.fp} costs ${caster.hp - after.hp} ${names.hp}.`);
  if (fatigue !== fatigueOf(caster.fp, caster.sheet.fp)) play.note(`${caster.sheet.name} is ${fatigue}.`);
  caster.fp = after.fp;
  caster.er -= payment.er;
  caster.hp = after.hp - payment.hp;
  if (stone && payment.stone) setCharge(campaign, stone, stone.charge - payment.stone);
}

export function paymentObjections({ caster }: Scene, payment: Payment): string[] {
  const hp = spendFp(caster, caster.sheet.fp, payment.fp).hp - payment.hp;
  const beyond = (payment.fp > 0 && caster.fp - payment.fp < -caster.sheet.fp) || (hp <= 0 && hp < caster.hp);
  return beyond ? [`${caster.sheet.name} would collapse before all that energy was paid.`] : [];
}

export function paymentWarnings({ caster, campaign }: Scene, payment: Payment): string[] {
  const { settings } = campaign.header;
  return [
    ...fatigueWarnings(caster, caster.sheet.fp, payment.fp, settings),
    ...(payment.hp ? [`This burns ${payment.hp} ${poolNames(settings).hp}.`] : []),
  ];
}
