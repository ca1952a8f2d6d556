import type { Review } from '../../exchange/paste/review';
import type { Parcel } from '../../play/model/parcel';
import type { Choices } from '../../play/model/task';
import type { Libram } from '../../rules/books/libram';
import type { SymbolSpell } from '../../rules/symbols/spell';

export type SpellView = 'mine' | 'learn' | 'shelf';

/** Every screen's name, and what may follow it in the address. Those that the user docs show are never renamed. */
export interface Addresses {
  draw: [spellId?: string];
  rune: [spellId?: string];
  activate: [parchmentId: string];
  study: [parchmentId: string];
  trigger: [runeId: string];
  ritual: [libramId: string];
  refill: [];
  loadout: [loadoutId?: string];
  cast: [knownId: string];
  grow: [];
  use: [effectId: string];
  finish: [writingId: string];
  ht: [roll: string, casterId?: string];
  dice: [kind?: 'check' | 'damage', casterId?: string];
  /** The address that began the task rides along behind its own, for when its first action is undone. */
  task: [taskId: string, ...origin: string[]];
  timer: [];
  time: [];
  /** `fp`, `hp`, `er`, or a stone's id. */
  pool: [pool: string];
  hurt: [];
  effect: [effectId: string];
  casters: [];
  /** How many of the task's rolls came after it. */
  change: [back: string];
  caster: [casterId: string, section?: string];
  add: [kind: 'parchment' | 'rune' | 'found'];
  'edit-libram': [libramId?: string];

  learn: [libramId: string];

  stock: [];
  shop: [shopId: string];
  'shop-book': [shopId: string, bookId?: string];
  bookseller: [shopId: string];

  write: [copyOfId?: string];
  writing: [writingId: string];

  'paste-known': [];
  'edit-known': [knownId?: string];
  spells: [view?: SpellView];
  /** A book spell goes by its id on the sheet, a libram's id, or its `bookSpellId`. */
  spell: [spellId: string];
  enter: [step?: string];
  ready: [as?: 'rival'];
  workshop: [spellIdOrCopy?: string];
  paste: [];
  lexicons: [];
  lexicon: [lexiconId: string];
  'edit-lexicon': [lexiconId?: string, how?: 'copy'];
  settings: [];
  import: [into?: 'party'];
  hand: [kind: Parcel['kind'] | 'loot', id?: string];
  receive: [code?: string];
  secrets: [secretId?: string];

  pack: [];
  desk: [];
  place: [placeId: string];
  'place-rune': [placeId: string, runeId?: string];
  glyphs: [placeId: string, runeId?: string];
  reference: [];
  loot: [lootId: string];
  'make-loot': [];
  print: [];
  backup: [];

  downtime: [days?: string];
  journal: [];
  more: [];
  campaigns: [];
  install: [];
  guide: [topic?: string];
  term: [termId: string];
  about: [];
}

/** Home's is empty. */
export type Address = [] | { [Name in keyof Addresses]: [Name, ...Addresses[Name]] }[keyof Addresses];

/** What one screen hands to the next, where it will not fit in an address. The next keeps it in its own draft. */
export interface Carried {
  /** To a wizard. */
  choices?: Partial<Choices>;
  /** To a spell's page: the level at which it was designed. */
  level?: number;
  /** To the form of a new libram. */
  contents?: Pick<Libram, 'spell' | 'path'>;
  /** To Receive, from the desk. */
  scansParty?: true;
  /** To the workshop. */
  spell?: SymbolSpell;
  /** From an import to Paste, and back. */
  toConvert?: Record<'reviews' | 'offered', Review[]>;
  converted?: { trait: string; spellId: string }[];
}

/** An address is typed by people too, so a screen may get any segments, or none. */
export interface ScreenProps {
  args: string[];
}
