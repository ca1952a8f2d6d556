import type { Damage } from '../dice';
import { type Mana, manaLine } from '../mana';
import { poolNames } from '../pools';
import type { Settings } from '../settings';
import { count, fingerprint } from '../words';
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

export interface BookDamage extends Damage {
  type: string;
  /** The energy that buys these dice once more; null when more energy buys none. */
  per: number | null;
  /** The Innate Attack that aims a jet or a breath. A missile is thrown as a projectile. */
  specialty: 'beam' | 'breath' | 'gaze' | 'projectile' | null;
}

/** A spell of the standard magic system, as a libram holds it or a wizard remembers it. */
export interface BookSpell {
  name: string;
  classes: SpellClass[];
  /** The words of a class that could not be read. */
  unreadClass: string;
  colleges: string[];
  tags: string[];
  /** Such as "Arcane" or "Clerical". */
  source: string;
  veryHard: boolean;
  /** The Magery that the spell itself asks for. */
  magery: number | null;
  // These four stay in a book's own notation, which cost.ts and timing.ts read.
  cost: string;
  time: string;
  maintenance: string;
  duration: string;
  /** The most that can be put into it, which libraries leave out. */
  mostEnergy: number | null;
  concentration: boolean;
  /** What resists it; empty when nothing does. */
  resistedBy: string;
  damage: BookDamage | null;
  /** Book and page. */
  reference: string;
  notes: string;
  /** A fingerprint of its file's wording, to tell a player's edit from a newer file; null when it was typed in. */
  imported: number | null;
}

export const blankBookSpell = (): BookSpell => ({
  name: '',
  classes: ['Regular'],
  unreadClass: '',
  colleges: [],
  tags: [],
  source: '',
  veryHard: false,
  magery: null,
  cost: '',
  time: '',
  maintenance: '',
  duration: '',
  mostEnergy: null,
  concentration: false,
  resistedBy: '',
  damage: null,
  reference: '',
  notes: '',
  imported: null,
});

export const wordingOf = ({
  cost,
  time,
  duration,
  maintenance,
}: Pick<BookSpell, 'cost' | 'time' | 'duration' | 'maintenance'>): number =>
  fingerprint([cost, time, duration, maintenance]);

/** What it does and where to read more, as far as that is known. */
export const aboutSpell = ({ notes, reference }: BookSpell): string =>
  [notes, reference && `See ${reference}.`].filter(Boolean).join(' ');

/** All that a casting depends on. A player's notes can change at any time. */
export const mechanicsOf = ({ notes, reference, imported, ...spell }: BookSpell): object => spell;

export const isOfClass = (spell: BookSpell, spellClass: SpellClass): boolean => spell.classes.includes(spellClass);

/** Missiles, jets and touches are aimed afterwards; Information and the rest are the GM's to modify. */
export const takesRange = (spell: BookSpell): boolean =>
  !spell.damage?.specialty && (isOfClass(spell, 'Regular') || isOfClass(spell, 'Area'));

export interface Circumstances {
  mana: Mana;
  yards: number;
  spellsOn: number;
  hpBurned: number;
}

export const penaltyLines = ({ mana, yards, spellsOn, hpBurned }: Circumstances, settings: Settings): Line[] => [
  modifier(`${count(yards, 'yard')} away`, -yards, 'range'),
  modifier('Spells on', -spellsOn, 'memory'),
  manaLine(mana),
  modifier(`${hpBurned} ${poolNames(settings).hp} burned`, -hpBurned, 'energy'),
];
