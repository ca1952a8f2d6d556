import type { Damage } from '../rules/dice';
import type { Libram } from '../rules/books/libram';
import type { KeptRoll } from '../rules/resistance';
import type { Inscription } from '../rules/symbols/spell';
import type { Named } from '../rules/words';
import type { Craft } from '../rules/books/writing';

// What a caster holds, has placed, or keeps going.

export interface Parchment {
  id: string;
  spell: Inscription;
  maker: Named;
  /** How often it has gone from phone to phone; with the id, this names one hand-over. */
  passes: number;
}

export interface Placing {
  place: string;
  /** People who do not set it off. */
  exempt: string;
  destination: string;
  permanent: boolean;
}

export interface Rune extends Omit<Parchment, 'passes'>, Placing {
  /** Null until it is triggered, in a campaign that activates runes then. */
  activation: KeptRoll | null;
  lowestSkill: number;
  armedAt: number;
}

export interface Effect {
  id: string;
  name: string;
  subject: string;
  detail: string;
  seconds: number;
  endsAt: number;
  /** The cost of another `seconds`; null when it cannot be maintained. */
  maintenance: number | null;
  /** Counts against the caster's further spells. */
  spellOn: boolean;
}

export interface Missile {
  name: string;
  points: number;
  damage: Damage | null;
}

export const BOOK_RESTS = ['propped', 'held'] as const;

export interface ShelvedLibram extends Libram {
  ownerId: string;
  /** How it is kept open; null until its first ritual has asked. */
  rest: (typeof BOOK_RESTS)[number] | null;
}

/** A libram being written or copied. */
export interface Writing {
  id: string;
  ownerId: string;
  libram: Libram;
  copy: boolean;
  /** The hired scribe; null when the owner writes. */
  scribe: (Craft & { name: string; wage: number; knowsEnchantment: boolean }) | null;
  days: number;
  daysDone: number;
  daysLost: number;
}

/** The book itself, without what its owner has done with it. */
export const libramOf = ({ ownerId, rest, ...libram }: ShelvedLibram): Libram => libram;
