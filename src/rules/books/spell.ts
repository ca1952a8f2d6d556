import type { Specialty } from '../abilities';
import type { SpellEffect } from '../effects/table';
import { type Mana, manaLine } from '../mana';
import type { RuleObjection } from '../objections';
import { poolNames } from '../pools';
import type { Settings } from '../settings';
import { count, fingerprint, fold, stopped } from '../words';
import { type Line, modifier } from '../working';
import type { Weapon } from './weapon';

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

/** What a spell does besides its weapon entry. */
export interface Doing {
  effects: SpellEffect[];
  /** The energy that buys the effects' amounts once more; null when more energy buys none. */
  per: number | null;
}

/** What a player has said that a spell does. With no effects, they have taken it back. */
export interface Told extends Doing {
  /** The spell's `bookSpellId`. */
  of: string;
  /** Of two tellings that meet in a campaign, the later one stands. */
  revision: number;
}

/** A spell of the standard magic system, as a libram holds it or a wizard remembers it. */
export interface BookSpell extends Weapon {
  /** Only a spell that ships with the app has one. */
  id?: string;
  /** What a spell that ships with the app does. */
  does?: Doing;
  /** A copy of the campaign's, so that it travels with the spell. */
  told?: Told;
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
  attack: null,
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
  [notes, reference && stopped(`See ${reference}`)].filter(Boolean).join(' ');

/** All that a casting depends on. Notes, and what happens once it is cast, can change at any time. */
export const mechanicsOf = ({ notes, reference, imported, attack, told, ...spell }: BookSpell): object => spell;

/** Imported spells come from many files and phones, and only their names tell that two are the same. */
export const bookSpellId = ({ id, name }: { id?: string; name: string }): string => id ?? `book/${fold(name)}`;

/** The id that the grimoire's spell of this name has, if there is one. */
export const grimoireId = (name: string): string => `grimoire/${fold(name).replace(/'/g, '').replace(/ /g, '-')}`;

/** Of one spell, or of the grimoire as a whole. */
export const grimoireObjections = (settings: Settings, spell?: BookSpell): RuleObjection[] =>
  settings.grimoire || (spell && !spell.id) ? [] : [{ is: 'no-grimoire' }];

export const doingOf = ({ told, does }: BookSpell): Doing | undefined => (told?.effects.length ? told : does);

export const isOfClass = (spell: BookSpell, spellClass: SpellClass): boolean => spell.classes.includes(spellClass);

/** The Innate Attack that aims it, if one does. */
export const aimedWith = (spell: BookSpell): Specialty | null =>
  spell.attack?.specialty ?? (isOfClass(spell, 'Missile') ? 'projectile' : null);

export const grantsAttack = (spell: BookSpell): boolean =>
  Boolean(spell.attack) && !aimedWith(spell) && !isOfClass(spell, 'Melee');

/** Its weapon entry says what it does. */
export const isWeapon = (spell: BookSpell): boolean =>
  Boolean(spell.damage) || (Boolean(spell.attack) && !isOfClass(spell, 'Missile'));

/** Missiles, jets and touches are aimed afterwards; Information and the rest are the GM's to modify. */
export const takesRange = (spell: BookSpell): boolean =>
  !aimedWith(spell) && (isOfClass(spell, 'Regular') || isOfClass(spell, 'Area'));

export interface Circumstances {
  mana: Mana;
  yards: number;
  spellsOn: number;
  hpBurned: number;
  /** What the subject adds: see `subjectLines`. */
  subject?: Line[];
}

export const penaltyLines = (
  { mana, yards, spellsOn, hpBurned, subject = [] }: Circumstances,
  settings: Settings,
): Line[] => [
  modifier(`${count(yards, 'yard')} away`, -yards, 'range'),
  ...subject,
  modifier('Spells on', -spellsOn, 'memory'),
  manaLine(mana),
  modifier(`${hpBurned} ${poolNames(settings).hp} burned`, -hpBurned, 'energy'),
];
