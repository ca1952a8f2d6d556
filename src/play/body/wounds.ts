import { outcomeOf, succeeded } from '../../rules/dice';
import { attributeOf } from '../../rules/sheet';
import { healedInADay, isMajorWound, multiplesBelowZero } from '../../rules/wounds';
import type { Scene } from '../model/campaign';
import { type Caster, type Peril, type RunningEffect, timedTask } from '../model/caster';
import type { Play } from '../model/play';
import { heal } from './harm';
import { isDown } from './perils';

/** HP that are set by hand ask for no roll, and take back what the old figure had asked for. */
export function correctHp(caster: Caster, hp: number): void {
  const { wounds, sheet } = caster;
  const multiples = multiplesBelowZero(hp, sheet.hp);
  if (hp > caster.hp) {
    const blow = wounds.blows.at(-1);
    if (blow) blow.lost = Math.max(0, blow.lost - (hp - caster.hp));
    wounds.deathRolls = Math.min(wounds.deathRolls, multiples);
    wounds.major &&= isMajorWound(sheet.hp - hp, sheet.hp);
    if (wounds.fall === 'dead' && !multiples) wounds.fall = null;
  }
  caster.hp = hp;
}

export function dropMissile(play: Play, { id: casterId, books: { missile } }: Caster): void {
  if (!missile) return;
  play.edit('casters', casterId).books.missile = null;
  play.meanwhile.push({ is: 'missile-lost', casterId, spell: missile.spell.name });
}

/** After every action: whoever is above 0 HP again comes round, and whoever is down holds and keeps up nothing. */
export function settleBodies(play: Play): void {
  const { campaign } = play;
  for (const { id, hp, wounds } of Object.values(campaign.casters)) {
    if (wounds.fall === 'unconscious' && hp > 0) {
      play.edit('casters', id).wounds.fall = null;
      play.record({ is: 'comes-round', casterId: id });
    }
    const caster = play.get('casters', id);
    if (!isDown({ campaign, caster })) continue;
    dropMissile(play, caster);
    const isKept = ({ maintenance, upkeep }: RunningEffect): boolean => maintenance !== null && upkeep !== 'end';
    if (caster.effects.some(isKept))
      for (const effect of play.edit('casters', id).effects.filter(isKept)) effect.upkeep = 'end';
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
    heal(play, casterId, 'hp', healedInADay(sheet.hp));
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
