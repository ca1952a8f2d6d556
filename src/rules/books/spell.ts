import type { Damage } from '../dice';
import { type Mana, manaLine } from '../mana';
import { poolNames } from '../pools';
import type { Settings } from '../settings';
import { count } from '../words';
import { type Line, modifier } from '../working';

export const SPELL_CLASSES = [
  'Regular',
  'Area',
  'Missile',
  'Melee',
  'Information',
  'Blocking',
  'Enchantment',
  'Special',
] as const;
export type SpellClass = (typeof SPELL_CLASSES)[number];

/** A spell of the standard magic system, as a libram holds it or a wizard remembers it. */
export interface BookSpell {
  name: string;
  classes: SpellClass[];
  colleges: string[];
  veryHard: boolean;
  /** The Magery that the spell itself asks for. */
  magery: number | null;
  /** Null when the player must say. An Area spell's is its base cost, which may be a fraction. */
  cost: number | null;
  /** The top of a variable cost. */
  maxCost: number | null;
  /** Casting time; null when the player must say. */
  seconds: number | null;
  /** Null for a spell that leaves nothing to track. */
  duration: number | null;
  maintenance: number | null;
  /** What resists it; empty when nothing does. */
  resistedBy: string;
  /** A missile's damage for each point of energy. */
  damage: Damage | null;
  /** The words of the file that it came from, shown wherever the player has to supply a number. */
  printed: { cost: string; time: string; duration: string; maintenance: string } | null;
}

export const blankBookSpell = (): BookSpell => ({
  name: '',
  classes: ['Regular'],
  colleges: [],
  veryHard: false,
  magery: null,
  cost: null,
  maxCost: null,
  seconds: null,
  duration: null,
  maintenance: null,
  resistedBy: '',
  damage: null,
  printed: null,
});

export const isOfClass = (spell: BookSpell, spellClass: SpellClass): boolean => spell.classes.includes(spellClass);

/** Missiles are thrown and Melee spells touch; Information and the rest are the GM's to modify. */
export const takesRange = (spell: BookSpell): boolean => isOfClass(spell, 'Regular') || isOfClass(spell, 'Area');

/** An Area spell's amount is multiplied by its radius. The rounding first removes floating-point dust. */
export function scaled(spell: BookSpell, amount: number, radius: number): number {
  if (!isOfClass(spell, 'Area')) return Math.ceil(amount);
  return Math.max(1, Math.ceil(+(amount * radius).toFixed(6)));
}

export const missileLimit = (magery: number | null, settings: Settings): number =>
  settings.edition === '3' ? settings.missileThirdEdition : settings.missilePerMagery * Math.max(1, magery ?? 0);

export interface Circumstances {
  mana: Mana;
  yards: number;
  spellsOn: number;
  hpBurned: number;
}

export const penaltyLines = ({ mana, yards, spellsOn, hpBurned }: Circumstances, settings: Settings): Line[] => [
  modifier(`${count(yards, 'yard')} away`, -yards, 'range'),
  modifier(`${count(spellsOn, 'spell')} on`, -spellsOn, 'memory'),
  manaLine(mana),
  modifier(`${hpBurned} ${poolNames(settings).hp} burned`, -hpBurned, 'energy'),
];
