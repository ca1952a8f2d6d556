import { plainDashes } from './typed';
import { fold } from './words';

// A type of damage is read from its words once, as a spell is imported or typed.

export const DAMAGE_TYPES = {
  burning: 'Burning',
  corrosion: 'Corrosion',
  crushing: 'Crushing',
  cutting: 'Cutting',
  fatigue: 'Fatigue',
  impaling: 'Impaling',
  'small piercing': 'Small piercing',
  piercing: 'Piercing',
  'large piercing': 'Large piercing',
  'huge piercing': 'Huge piercing',
  toxic: 'Toxic',
  knockback: 'Knockback',
  other: 'Another',
};
export type DamageType = keyof typeof DAMAGE_TYPES;

export interface NamedType {
  type: DamageType;
  /** Its own words, such as "freezing", where they say more than its type. Otherwise empty. */
  called: string;
}

export const typeText = ({ type, called }: NamedType): string => called || (type === 'other' ? 'damage' : type);

const ABBREVIATIONS = new Map(
  Object.entries({
    burn: 'burning',
    cor: 'corrosion',
    cr: 'crushing',
    crush: 'crushing',
    cut: 'cutting',
    fat: 'fatigue',
    imp: 'impaling',
    'pi-': 'small piercing',
    pi: 'piercing',
    'pi+': 'large piercing',
    'pi++': 'huge piercing',
    tox: 'toxic',
    knock: 'knockback',
    kb: 'knockback',
    frag: 'fragmentation',
  }),
);

const EXPLOSION = /^(ex|exp|explosive|explosion)$/;

/** The longest names come first, so that "large piercing" is not taken for "piercing". */
const NAMED = (Object.keys(DAMAGE_TYPES) as DamageType[])
  .filter((type) => type !== 'knockback' && type !== 'other')
  .sort((a, b) => b.length - a.length);

/** Reads a type as books write or abbreviate it, such as "imp" or "burn ex". */
export function readDamageType(text: string): NamedType & { explosive: boolean } {
  const plain = (word: string): string => word.toLowerCase().replace(/\.$/, '');
  const words = plainDashes(text)
    .replace(/[(),]/g, ' ')
    .replace(/\bpi (?=[+-])/i, 'pi')
    .split(/\s+/)
    .filter((word) => word && !/^(points?|pts?)$/i.test(word));
  const said = words
    .filter((word) => !EXPLOSION.test(plain(word)))
    .map((word) => ABBREVIATIONS.get(plain(word)) ?? (/ing$/i.test(word) ? plain(word) : word))
    .join(' ');
  const type = NAMED.find((each) => fold(said).includes(each)) ?? (fold(said) === 'knockback' ? 'knockback' : 'other');
  return {
    type,
    called: fold(said) === type ? '' : said,
    explosive: words.some((word) => EXPLOSION.test(plain(word))),
  };
}

/** What people call the things that do a type of damage. */
const CAUSES: [RegExp, DamageType][] = [
  [/fire|flame|heat/, 'burning'],
  [/acid/, 'corrosion'],
  [/poison|venom/, 'toxic'],
];

/** Reads what armour is only good against, such as "fire". */
export function readThreat(text: string): NamedType {
  const { type, called } = readDamageType(text);
  return { type: CAUSES.find(([cause]) => cause.test(fold(text)))?.[1] ?? type, called };
}
