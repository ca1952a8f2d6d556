import { SPECIALTIES, type Specialty } from '../../rules/abilities';
import type { SpellClass } from '../../rules/books/spell';
import { type BookDamage, readBookDice, typeInWords, type Weapon } from '../../rules/books/weapon';
import { readDamageType } from '../../rules/damage-types';
import { plainDashes } from '../../rules/typed';
import { sameName } from '../../rules/words';
import { clamp } from '../../rules/working';

/** A spell's weapon entry as its file words it. */
export interface WeaponText {
  dice: string;
  type: string;
  /** The dice are for each point, whatever the type says. */
  perPoint: boolean;
  /** The dice add to a blow's, such as "thr". */
  strength: string;
  armorDivisor: number | null;
  accuracy: string;
  range: string;
  /** A jet's. */
  reach: string;
  /** Added once for each die. */
  perDie: number;
  usage: string;
  /** What it is used with, the best first. */
  skills: { name: string; specialty: string }[];
}

const DIVISOR = /\((\d+(?:\.\d+)?)\)/;
const PER_ENERGY = /(?:\/|\bper\b) ?(\d{0,3}) ?(?:points?|pts?|energy)\b/i;
const PER_SECOND = /(?:\/|\bper\b) ?(?:sec|second|turn)\b/i;

/** What follows the damage, as in "kb/point - Blinds". */
const BESIDES = / - (.*)$/;

function readWeaponDamage(weapon: WeaponText, isMelee: boolean): BookDamage | null {
  const { strength, perPoint } = weapon;
  const printed = `${weapon.dice} ${weapon.type}`;
  const [dice = '', type = ''] = [weapon.dice, weapon.type].map((text) => plainDashes(text).replace(DIVISOR, ''));
  // A Melee spell's own dice may stand in the text of the type, after those of the blow.
  const [, inType, rest = type] = ((isMelee || strength) && /\+ ?(\d+d(?:[+-]\d+)?)(.*)$/i.exec(type)) || [];
  const read = readBookDice(inType ?? dice.replace(PER_ENERGY, ''));
  // Beside a blow, a plain number belongs to the blow.
  if (!read || (strength && !read.dice)) return null;
  const per = PER_ENERGY.exec(printed);
  const divisor = weapon.armorDivisor || Number(DIVISOR.exec(printed)?.[1] ?? 1);
  const words = rest.replace(PER_ENERGY, ' ').replace(PER_SECOND, ' ').replace(BESIDES, '').replace(/\/.*$/, '');

  return {
    dice: read.dice,
    adds: read.adds + Math.round(weapon.perDie) * read.dice,
    type: typeInWords(words),
    explosive: readDamageType(words).explosive,
    ignoresDr: false,
    per: per ? Math.max(1, Number(per[1])) : perPoint ? 1 : null,
    armorDivisor: divisor > 0 ? clamp(divisor, 0.1, 100) : 1,
    everySecond: PER_SECOND.test(rest),
  };
}

const specialtyNamed = (name: string): Specialty | undefined =>
  (Object.keys(SPECIALTIES) as Specialty[]).find((each) => sameName(name, each));

function specialtyOf({ skills, usage }: WeaponText): Specialty | undefined {
  const [named] = skills.flatMap(({ specialty }) => specialtyNamed(specialty) ?? []);
  const isJet = /^jet/i.test(usage) || skills.some(({ name }) => /^innate attack/i.test(name));
  return named ?? specialtyNamed(usage) ?? (isJet ? 'beam' : undefined);
}

export function readWeapon(weapon: WeaponText, classes: SpellClass[]): Weapon {
  const [isMissile, isMelee] = [classes.includes('Missile'), classes.includes('Melee')];
  const damage = readWeaponDamage(weapon, isMelee);
  const specialty = isMissile
    ? (weapon.skills.flatMap((skill) => specialtyNamed(skill.specialty) ?? [])[0] ?? 'projectile')
    : specialtyOf(weapon);
  // Any other skill is that of whoever wields what the spell grants.
  const isAttack = isMissile || (!isMelee && Boolean(specialty ?? (weapon.skills.length || weapon.strength)));
  const blow = weapon.strength && `${weapon.strength}${/^\d/.test(weapon.dice) ? '+' : ''}${weapon.dice}`;
  const attack = {
    specialty: specialty ?? null,
    accuracy: clamp(Number(/^\+?\d+/.exec(weapon.accuracy)?.[0] ?? 0), 0, 10),
    range: weapon.range || (specialty && !isMissile ? weapon.reach : ''),
    words: (damage
      ? (BESIDES.exec(plainDashes(weapon.type))?.[1] ?? '')
      : `${blow || weapon.dice} ${weapon.type}`
    ).trim(),
  };
  return { damage, attack: isAttack ? attack : null };
}
