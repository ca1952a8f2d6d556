import type { Specialty } from '../abilities';
import { readDamageType, typeText } from '../damage-types';
import { type Damage, damageText } from '../dice';
import { MILE } from '../distance';
import { plainDashes, readDamage, readNumber } from '../typed';

// A book spell's weapon entry, as a file or a form has it. effects.ts turns it into effects, and back.

export interface BookDamage extends Damage {
  /** In words, such as "large piercing" or "freezing". */
  type: string;
  /** The energy that buys these dice once more; null when more energy buys none. */
  per: number | null;
  armorDivisor: number;
  explosive: boolean;
  /** It is taken again in each second that the spell lasts. */
  everySecond: boolean;
  ignoresDr: boolean;
}

export interface BookAttack {
  /** The Innate Attack that aims it; null for a weapon that the spell grants its subject. */
  specialty: Specialty | null;
  accuracy: number;
  /** In a book's own notation, which `readRanges` reads. For a jet, its reach. */
  range: string;
  /** What a hit does besides any dice, such as "Blinds". */
  words: string;
}

/** A type as a weapon entry keeps it, however it was typed. */
export function typeInWords(typed: string): string {
  const named = readDamageType(typed);
  return named.type === 'other' ? named.called : typeText(named);
}

export const newDamage = (damage: Partial<BookDamage>): BookDamage => ({
  dice: 1,
  adds: 0,
  type: '',
  per: null,
  armorDivisor: 1,
  explosive: false,
  everySecond: false,
  ignoresDr: false,
  ...damage,
});

export const newAttack = (attack: Partial<BookAttack>): BookAttack => ({
  specialty: 'projectile',
  accuracy: 0,
  range: '',
  words: '',
  ...attack,
});

/** Dice, or a plain number for damage with none. */
export function readBookDice(text: string): Damage | null {
  const points = /^\s*\+?([1-9]\d{0,3})\s*$/.exec(text)?.[1];
  return points ? { dice: 0, adds: Number(points) } : readDamage(text.replace(/^\s*\+/, ''));
}

export const bookDiceText = (damage: Damage): string => (damage.dice ? damageText(damage) : String(damage.adds));

export interface Ranges {
  half: number | null;
  max: number | null;
}

/** `25/50`, or one number for the maximum. Null for a multiple of ST or a formula, which are the table's to work out. */
export function readRanges(printed: string): Ranges | null {
  const text = plainDashes(printed).replace(/[#*]/g, '').trim();
  const [, ranges = '', miles] = /^(.*?) ?(?:yds?\.?|yards?|(mi\.?|miles?))?$/i.exec(text) ?? [];
  const parts = ranges.split('/').map((part) => (/^\s*-?\s*$/.test(part) ? 0 : readNumber(part)));
  if (parts.length > 2 || parts.some((part) => part === null || part < 0 || part > 100_000)) return null;
  const [max = null, half = null] = parts.reverse().map((part) => Math.ceil((part ?? 0) * (miles ? MILE : 1)) || null);
  return { half, max };
}

export interface Weapon {
  damage: BookDamage | null;
  attack: BookAttack | null;
}

/** A stored weapon, with whatever it lacks taken from a file's. What a player has set stays. */
export const completedWeapon = (own: Weapon, file: Weapon): Weapon => ({
  damage:
    own.damage && file.damage
      ? {
          ...own.damage,
          per: own.damage.per ?? (own.attack?.range ? null : file.damage.per),
          armorDivisor: own.damage.armorDivisor === 1 ? file.damage.armorDivisor : own.damage.armorDivisor,
          everySecond: own.damage.everySecond || file.damage.everySecond,
        }
      : (own.damage ?? file.damage),
  attack:
    own.attack && file.attack && !own.attack.range
      ? { ...file.attack, specialty: own.attack.specialty, accuracy: own.attack.accuracy || file.attack.accuracy }
      : (own.attack ?? file.attack),
});
