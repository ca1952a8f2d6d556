import type { SpellEffect } from '../effects/table';
import { type Mana, manaLine } from '../mana';
import type { RuleObjection } from '../objections';
import { poolNames } from '../pools';
import type { Settings } from '../settings';
import { count, fingerprint, fold, stopped } from '../words';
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

/** What a spell does besides its weapon entry. */
export interface OwnEffects {
  effects: SpellEffect[];
  /** The energy that buys the effects' amounts once more; null when more energy buys none. */
  per: number | null;
}

/** A spell of the standard magic system, as a libram holds it or a wizard remembers it. */
export interface BookSpell extends OwnEffects {
  /** Only a spell that ships with the app has one. */
  id?: string;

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
  // These stay in a book's own notation. The first three depend on the amount, and the others are read into `effects`.
  cost: string;
  time: string;
  maintenance: string;
  duration: string;
  /** An attack's ranges, or a jet's reach. */
  range: string;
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
  range: '',
  effects: [],
  per: null,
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
export const mechanicsOf = (spell: BookSpell): unknown[] => {
  const { name, classes, cost, time, maintenance, duration, mostEnergy, resistedBy, magery } = spell;
  return [name, classes, cost, time, maintenance, duration, mostEnergy, resistedBy, magery];
};

/** Imported spells come from many files and phones, and only their names tell that two are the same. */
export const bookSpellId = ({ id, name }: { id?: string; name: string }): string => id ?? `book/${fold(name)}`;

/** The id that the grimoire's spell of this name has, if there is one. */
export const grimoireId = (name: string): string => `grimoire/${fold(name).replace(/'/g, '').replace(/ /g, '-')}`;

/** Of one spell, or of the grimoire as a whole. */
export const grimoireObjections = (settings: Settings, spell?: BookSpell): RuleObjection[] =>
  settings.grimoire || (spell && !spell.id) ? [] : [{ is: 'no-grimoire' }];

export const isOfClass = (spell: BookSpell, spellClass: SpellClass): boolean => spell.classes.includes(spellClass);

/** Missiles and jets are aimed with an Innate Attack. */
export const isAimed = ({ effects }: BookSpell): boolean => effects.some(({ kind }) => kind === 'aim');

/** Whether the app knows anything that it does, besides how it is delivered and how long it lasts. */
export const hasOwnEffect = ({ effects }: BookSpell): boolean =>
  effects.some((effect) =>
    effect.kind === 'lasting' ? effect.grants !== '' : !['aim', 'touch', 'resist'].includes(effect.kind),
  );

/** Missiles, jets and touches are aimed afterwards; Information and the rest are the GM's to modify. */
export const takesRange = (spell: BookSpell): boolean =>
  !isAimed(spell) && (isOfClass(spell, 'Regular') || isOfClass(spell, 'Area'));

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
