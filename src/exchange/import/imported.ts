import type { Need } from '../../rules/books/path-shape';
import type { BookSpell } from '../../rules/books/spell';
import type { Language, Power } from '../../rules/sheet';
import { fold } from '../../rules/words';
import { clamp } from '../../rules/working';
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

export interface ImportedStone {
  name: string;
  capacity: number;
  charge: number;
  /** Present, and false, for a Manastone. */
  recharges?: boolean;
}

export interface ImportRemarks {
  /** What had to be worked out or guessed in reading a file. */
  remarks: string[];
  /** What could not be brought in, and why. */
  leftOut: string[];
}

/** What a character file says, in whichever format. A null is not on the sheet; nothing is guessed yet. */
export interface ImportedCharacter extends ImportRemarks {
  format: string;
  name: string;
  attributes: Record<'st' | 'dx' | 'iq' | 'ht' | 'will' | 'per' | 'fp' | 'hp', number | null>;
  current: { fp: number | null; hp: number | null; er: number | null };
  /** Enabled traits, and the containers that group them. */
  traits: ImportedTrait[];
  magery: number | null;
  mageryLimit: string;
  powers: Power[];
  /** The size of the Energy Reserve; zero for none. */
  reserve: number;
  skills: ImportedSkill[];
  spells: { spell: BookSpell; level: number | null; need?: Need }[];
  /** The traits that are Sorcery spells, ready to be converted. */
  sorcery: ListedSpell[];
  languages: Language[];
  stones: ImportedStone[];
}

export const skillName = ({ name, specialization }: ImportedSkill): string =>
  specialization ? `${name} (${specialization})` : name;

export function bestSkill({ skills }: ImportedCharacter, pattern: RegExp): number | null {
  const levels = skills.filter((skill) => pattern.test(fold(skillName(skill)))).map(({ level }) => level);
  return levels.length ? levels.reduce((a, b) => Math.max(a, b)) : null;
}

export const whole = (value: number, low: number, high: number): number => clamp(Math.floor(value), low, high);
