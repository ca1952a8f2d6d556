import type { Parcel } from '../../play/hand-over/parcel';

/** Every screen's name, and what may follow it in the address. A released one is never renamed. */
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
  finish: [writingId: string];
  dice: [kind?: 'check' | 'damage'];
  /** The address that began the task rides along behind its own, for when its first action is undone. */
  task: [taskId: string, ...origin: string[]];
  timer: [];
  time: [];
  rest: [];
  energy: [];
  hit: [];
  effect: [effectId: string];
  casters: [];
  correct: [];
  caster: [casterIdOrNew: string];
  add: [kind: 'parchment' | 'rune' | 'found'];
  'edit-libram': [libramId?: string];
  shelf: [];
  libram: [libramId: string];
  learn: [libramId: string];
  price: [];
  scriptorium: [];
  write: [copyOfId?: string];
  writing: [writingId: string];
  known: [];
  'edit-known': [knownId?: string];
  spells: [];
  spell: [spellId: string];
  compose: [];
  'new-mage': [];
  workshop: [spellIdOrCopy?: string];
  paste: [];
  lexicons: [];
  lexicon: [lexiconId: string];
  'edit-lexicon': [lexiconId?: string, how?: 'copy'];
  settings: [];
  import: [];
  hand: [kind: Parcel['kind'] | 'loot', id?: string];
  receive: [code?: string];
  pack: [];
  party: [];
  reference: [];
  print: [];
  backup: [];
  magic: [];
  downtime: [];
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

/** An address is typed by people too, so a screen may get any segments, or none. */
export interface ScreenProps {
  args: string[];
}
