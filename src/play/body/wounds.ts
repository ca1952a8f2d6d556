import { outcomeOf, succeeded } from '../../rules/dice';
import { fatigueOf, spendFp } from '../../rules/energy';
import { attributeOf } from '../../rules/sheet';
import { shockOf } from '../../rules/shock';
import {
  DEADLY_MULTIPLE,
  deathRollsFor,
  healedInADay,
  healthOf,
  isMajorWound,
  multiplesBelowZero,
} from '../../rules/wounds';
import type { Scene } from '../model/campaign';
import { type Caster, type Fall, type Peril, timedTask } from '../model/caster';
import type { Play } from '../model/play';

/** The unconscious and the dead keep no spell up, and the dead owe no roll. */
export function bringDown(caster: Caster, fall: Fall): void {
  caster.wounds.fall = fall;
  if (fall === 'stunned') return;
  caster.wounds.major = false;
  if (fall === 'dead') caster.wounds.deathRolls = 0;
  for (const effect of caster.effects) if (effect.maintenance !== null) effect.upkeep = 'end';
}

/** Takes HP, whatever the cause, and says what the loss asks for. */
export function loseHp(play: Play, caster: Caster, lost: number): void {
  const { id: casterId, hp: before, wounds } = caster;
  const full = caster.sheet.hp;
  caster.hp = Math.max(-10 * full, before - lost);
  if (!lost || wounds.fall === 'dead') return;

  const health = healthOf(caster.hp, full);
  if (health === 'dead') {
    bringDown(caster, 'dead');
    return play.record({ is: 'falls', casterId, fall: 'dead' });
  }
  const awake = wounds.fall !== 'unconscious';
  const rolls = deathRollsFor(before, caster.hp, full);
  const major = awake && isMajorWound(lost, full);
  Object.assign(wounds, { deathRolls: wounds.deathRolls + rolls, major: wounds.major || major, excused: false });
  if (rolls) play.record({ is: 'death-rolls', casterId, rolls });
  if (major) play.record({ is: 'major-wound', casterId });
  if (awake && health === 'reeling') play.record({ is: 'reeling', casterId });
  if (awake && health === 'failing')
    play.record({ is: 'failing', casterId, modifier: 0 - multiplesBelowZero(caster.hp, full) });
}

/** HP that are set by hand ask for no roll, and take back what the old figure had asked for. */
export function correctHp(caster: Caster, hp: number): void {
  const { wounds, sheet } = caster;
  const multiples = multiplesBelowZero(hp, sheet.hp);
  if (hp > caster.hp) {
    wounds.deathRolls = Math.min(wounds.deathRolls, multiples);
    wounds.major &&= isMajorWound(sheet.hp - hp, sheet.hp);
    if (wounds.fall === 'dead' && !multiples) wounds.fall = null;
  }
  caster.hp = hp;
}

/** Whoever has been brought above 0 HP comes round. */
export function wakeTheHealed(play: Play): void {
  for (const { id, hp, wounds } of Object.values(play.campaign.casters)) {
    if (wounds.fall !== 'unconscious' || hp <= 0) continue;
    play.edit('casters', id).wounds.fall = null;
    play.record({ is: 'comes-round', casterId: id });
  }
}

/** Settles one peril in the caster's favour. */
export function survive({ caster: { wounds }, campaign }: Scene, peril: Peril): void {
  if (peril === 'death') wounds.deathRolls--;
  else if (peril === 'major') wounds.major = false;
  else if (peril === 'conscious') wounds.consciousAt = campaign.clock;
  else wounds.fall = null;
}

/** Days of rest, with an HT roll for each until the caster is whole. They outlast any stun or faint. */
export function convalesce(play: Play, casterId: string, days: number): void {
  const caster = play.edit('casters', casterId);
  const { sheet, hp: before } = caster;
  const ht = attributeOf(sheet, 'ht', play.campaign.header.settings);
  if (caster.wounds.fall) play.meanwhile.push({ is: 'comes-round', casterId });
  Object.assign(caster.wounds, { fall: null, major: false });
  let [rolls, made] = [0, 0];
  for (; rolls < days && caster.hp < sheet.hp; rolls++) {
    if (!succeeded(outcomeOf(ht, play.roll(3)))) continue;
    made++;
    caster.hp = Math.min(sheet.hp, caster.hp + healedInADay(sheet.hp));
  }
  if (rolls)
    play.meanwhile.push({
      is: 'convalesces',
      casterId,
      ht,
      rolls,
      made,
      healed: caster.hp - before,
      down: sheet.hp - caster.hp,
    });
}

export const canConvalesce = (caster: Caster): boolean =>
  caster.wounds.fall !== 'dead' && !timedTask(caster) && (caster.hp < caster.sheet.hp || caster.wounds.fall !== null);

/**
 * A blow to a caster, who need not be the one acting. It shocks them, and has a task under way ask for its Will roll.
 * One that `spares` them stops a point short of certain death.
 */
export function hurt(play: Play, casterId: string, lost: { hp?: number; fp?: number }, spares = false): void {
  const caster = play.edit('casters', casterId);
  const { sheet, shock } = caster;
  const { clock } = play.campaign;
  const spent = spendFp(caster, sheet.fp, lost.fp ?? 0);
  const most = spares ? Math.max(0, caster.hp + DEADLY_MULTIPLE * sheet.hp - 1) : Infinity;
  const hp = Math.min(most, caster.hp - spent.hp + (lost.hp ?? 0));
  const fatigue = fatigueOf(spent.fp, sheet.fp);
  if (lost.fp) play.record({ is: 'pool-left', casterId, pool: 'fp', left: spent.fp });
  if (fatigue !== fatigueOf(caster.fp, sheet.fp)) play.record({ is: 'fatigue', casterId, fatigue });
  caster.fp = spent.fp;
  if (!hp) return;
  play.record({ is: 'pool-left', casterId, pool: 'hp', left: Math.max(-10 * sheet.hp, caster.hp - hp) });
  loseHp(play, caster, hp);
  if (caster.wounds.fall === 'dead') return;
  caster.shock = { lost: hp + (shock?.at === clock ? shock.lost : 0), at: clock };
  const penalty = shockOf(sheet, caster.shock.lost);

  if (penalty) play.record({ is: 'shock', penalty });
  const task = timedTask(caster);
  if (!task || task.uncalled) return;
  task.distracted = true;
  play.record({ is: 'distracted' });
}
