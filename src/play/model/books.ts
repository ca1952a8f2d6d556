import type { ShopSize } from '../../content/books/titles/signs';
import type { Libram } from '../../rules/books/libram';
import type { BookSpell, OwnEffects } from '../../rules/books/spell';
import type { SubjectDetails } from '../../rules/books/subject';
import type { Craft } from '../../rules/books/writing';
import type { MemorisedSpell } from '../../rules/sheet';
import { fingerprint } from '../../rules/words';
import type { Targeting } from './subject';

// What book magic keeps in a campaign.

export interface Missile {
  spell: BookSpell;
  /** The id of the libram or the known spell that it was cast from. */
  heldAs: string | null;
  /** The energy in it. */
  points: number;
  /** The most that it can grow to, and the time that each further point takes. */
  limit: number;
  secondsPerPoint: number;
  /** A ritual draws on one stone, or on none, and so does its missile. One from memory may grow from any. */
  stoneId?: string | null;
  /** For one that goes on once it has struck. */
  lasts?: Lasts;
  /** Of a missile that lands on an area. */
  radius: number;
  /** At whom it was meant, for when it is thrown. */
  targeting: Targeting;
}

/** What a player has said that a book spell does. It holds for every copy of the spell in the campaign. */
export interface CustomEffect extends OwnEffects {
  id: string;
  /** The spell's `bookSpellId`. */
  of: string;
  /** Of two that meet in a campaign, the later one stands. With no effects, it has been taken back. */
  revision: number;
}

export const customEffectId = (spellId: string): string => `custom-${fingerprint(spellId).toString(36)}`;

export interface Lasts {
  /** Null when its text names no time. */
  duration: number | null;
  /** Null when it cannot be maintained. */
  maintenance: number | null;
}

export interface ShelvedLibram extends Libram {
  ownerId: string;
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
  /** The seconds worked of a day that a stop has cut short. */
  spare: number;
  /** For days worked and days lost, each at the price of its day. */
  wagesPaid: number;
}

export interface Shop {
  id: string;
  name: string;
  /** Each has its asking price. Its quality reads "unknown": the truth is among the secrets. */
  books: Libram[];
  /** What it is stocked from. Null in the copy that a player gets. */
  trade: Trade | null;
  /** Goes up with each change that the GM makes, so that an older code is known for one. */
  edition: number;
}

/** The book itself, without what its owner has done with it. */
export const libramOf = ({ ownerId, ...libram }: ShelvedLibram): Libram => libram;

export interface Paying {
  stoneId: string | null;
  /** Null for the cheapest split. */
  fromStone: number | null;
  hpBurned: number;
}

export interface CastingChoices extends Paying, SubjectDetails, Targeting {
  /** The GM makes the roll of an Information spell. */
  secretRoll: boolean;
  /** The cost, base cost or missile size; null for the smallest. */
  amount: number | null;
  // These three count only where the spell's text does not say.
  castingSeconds: number | null;
  maintenance: number | null;
  duration: number | null;

  radius: number;
  yards: number;
  /** Null to count the caster's running spells. */
  spellsOn: number | null;
}

export interface RitualChoices extends CastingChoices {
  extraEnergy: number;

  hasMaterials: boolean;
}

export interface BookTasks {
  ritual: { target: Libram; choices: RitualChoices };
  memory: { target: MemorisedSpell; choices: CastingChoices };
  grow: { target: null; choices: Paying & { points: number } };
  'finish-writing': { target: Writing; choices: unknown };
}

/** What the GM asks of a shop. An empty list limits nothing. */
export interface Trade {
  size: ShopSize;
  colleges: string[];
  topPrice: number | null;
  libraryIds: string[];
}

/** All that a caster has of book magic, besides the sheet and the shelf. */
export interface BookMagic {
  /** The librams that the table shows, so that start-up need not read the whole shelf. */
  atHand: string[];
  /** The known spells that the table always shows. */
  pinned: string[];
  missile: Missile | null;

  /** Spells partly learned, in hours' worth with a teacher in one's own language. */
  studies: { spell: string; hours: number }[];
  /** The book that they work on in downtime. Empty for none; null for whichever is under way. */
  pursuit: string | null;
  /** The librams that they study with a teacher. */
  taught: string[];
}
