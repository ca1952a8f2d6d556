import type { Abilities, Attribute } from './abilities';
import type { Need, Path } from './books/path-shape';
import type { BookSpell } from './books/spell';
import type { Settings } from './settings';
import type { Difficulty } from './skill-points';
import type { BodyTraits } from './traits';
import { fold, type Named } from './words';

export interface SymbolSkill extends Named {
  level: number;
  /** As its lexicon last had it, so that the price outlasts the lexicon. */
  difficulty: Difficulty;
  /** What an imported sheet says that this level cost; null to work it out. */
  points: number | null;
}

export const symbolSkill = (
  { id, name, difficulty }: Named & { difficulty: Difficulty },
  level: number,
  points: number | null = null,
): SymbolSkill => ({ id, name, level, difficulty, points });

/** What a caster knows of one lexicon, whose id and name it bears. */
export interface LexiconSkill extends Named {
  drawing: number;
  symbols: SymbolSkill[];
}

export const COMPREHENSIONS = ['native', 'accented', 'broken', 'none'] as const;
export type Comprehension = (typeof COMPREHENSIONS)[number];

export interface Language {
  name: string;
  /** A skill level, or 4th edition's written comprehension. */
  level: number | Comprehension;
}

export interface MemorisedSpell {
  id: string;
  level: number;
  spell: BookSpell;
  /** The way by which it was learned, where that is known. */
  path: Path | null;
  /** Its prerequisites, where the sheet's file has them. */
  need?: Need;
}

/** A talent for book spells, such as Power Investiture or Ritual Magery. */
export interface Power {
  name: string;
  level: number;
  /** Such as "One College (Fire)" or "by night"; empty for none. */
  limit: string;
}

/** What the file that a sheet was last imported from said, to tell the player's changes from the next file's. */
export interface LastFile {
  /** For each row, a fingerprint of each field that was not blank. Earlier releases kept none. */
  rows: Record<string, Record<string, number>>;
  /** The stones that it brought, under its own names for them; null where that was not recorded. */
  stones: Named[] | null;
}

/** What the character sheet says, as against what changes in play. */
export interface Sheet extends Abilities {
  name: string;
  fp: number;
  hp: number;
  /** The size of an Energy Reserve; zero for none. */
  er: number;
  /** Null for a non-mage; Magery 0 is a mage. */
  magery: number | null;
  mageryLimit: string;
  /** Besides Magery. */
  powers: Power[];
  /** The power that the player has picked for a spell, under its `bookSpellId`: a name, or empty for none. */
  powerPicks: Record<string, string>;
  empowerment: number;
  talent: number;

  literate: boolean;
  lexicons: LexiconSkill[];
  /** `trigger` is there for a rune that was learned with another than the one listed. */
  symbolSpells: { id: string; level: number; trigger?: string }[];
  spells: MemorisedSpell[];
  languages: Language[];
  /** Advantages and the like, which a prerequisite path may ask for. */
  traits: string[];
  /** Those among `traits` that wounds depend on, as read when the sheet was last saved. */
  body: BodyTraits;
  /** Absent from a sheet that was never imported. */
  lastFile?: LastFile;
}

export const blankSheet = (): Sheet => ({
  name: '',
  iq: 10,
  will: 10,
  per: 10,
  dx: 10,
  ht: 10,
  fp: 10,
  hp: 10,
  er: 0,
  magery: null,
  mageryLimit: '',
  powers: [],
  powerPicks: {},
  empowerment: 0,
  talent: 0,

  literate: true,
  skills: {
    beam: null,
    breath: null,
    gaze: null,
    projectile: null,
    writing: null,
    teaching: null,
    calligraphy: null,
    recoverEnergy: null,
  },
  lexicons: [],
  symbolSpells: [],
  spells: [],
  languages: [],
  traits: [],
  body: {},
});

/** In 3rd edition the pool that is labelled HT is also the attribute. */
export const attributeOf = (sheet: Sheet, attribute: Attribute, { edition }: Settings): number =>
  attribute === 'ht' && edition === '3' ? sheet.hp : sheet[attribute];

/** A name alone stands for any spell that bears it. A spell of the grimoire and its imported namesake are two. */
type Wanted = string | Pick<BookSpell, 'id' | 'name'>;

/** Whether, and how, a caster knows a book spell. Sheets add a suffix to a name, as in "Watchdog (Clerical)". */
export function knownSpell({ spells }: Sheet, wanted: Wanted): MemorisedSpell | undefined {
  if (typeof wanted !== 'string' && wanted.id) return spells.find(({ spell }) => spell.id === wanted.id);
  const [name, among] =
    typeof wanted === 'string' ? [fold(wanted), spells] : [fold(wanted.name), spells.filter(({ spell }) => !spell.id)];
  return (
    among.find(({ spell }) => fold(spell.name) === name) ??
    among.find(({ spell }) => fold(spell.name).startsWith(`${name} (`))
  );
}

export const spellLevel = (sheet: Sheet, wanted: Wanted): number | null => knownSpell(sheet, wanted)?.level ?? null;

/** Each spell once, at the best of its levels. */
export function withoutRepeats(spells: MemorisedSpell[]): MemorisedSpell[] {
  const best = new Map(
    spells.toSorted((a, b) => a.level - b.level).map((known) => [known.spell.id ?? fold(known.spell.name), known]),
  );
  const kept = new Set(best.values());
  return spells.filter((known) => kept.has(known));
}

export const calligraphyName = (settings: Settings): string =>
  settings.edition === '3' ? 'Calligraphy' : 'Artist (Calligraphy)';
