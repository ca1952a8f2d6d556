import type { BookSpell } from '../rules/books/spell';
import type { Language } from '../rules/sheet';
import type { ListedSpell } from './gcs/sorcery';

export interface ImportedSkill {
  name: string;
  specialization: string;
  level: number;
  points: number | null;
}

export interface ImportedTrait {
  name: string;
  /** Its page in the books, which survives translation. */
  reference: string;
  level: number | null;
}

/** What a character file says, in whichever format. A null is not on the sheet; nothing is guessed yet. */
export interface ImportedCharacter {
  format: string;
  name: string;
  attributes: Record<'st' | 'dx' | 'iq' | 'ht' | 'will' | 'per' | 'fp' | 'hp', number | null>;
  current: { fp: number | null; hp: number | null };
  /** Enabled traits, and the containers that group them. */
  traits: ImportedTrait[];
  magery: number | null;
  skills: ImportedSkill[];
  spells: { spell: BookSpell; level: number | null }[];
  /** The traits that are Sorcery spells, ready to be converted. */
  sorcery: ListedSpell[];
  languages: Language[];
  stones: { name: string; capacity: number; charge: number }[];
  /** What had to be worked out or guessed in reading it. */
  remarks: string[];
}
