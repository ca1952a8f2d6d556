import type { Glyphed } from '../../rules/symbols/lexicon';

/** What a spell's row says. */
export interface SpellLine {
  /** Of its page. */
  id: string;
  name: string;
  glyphs: Glyphed[];
  /** In numbers: "Parchment: 4d burning". */
  does: string;
  /** Its flavour. */
  sentence: string;
  /** How it stands with the caster. */
  note: string;
}

/** The words by which a spell is found, besides its name. */
export interface SpellWords {
  /** Its effects, and the traits and conditions that it grants. */
  does: string;
  /** What it is for: its themes, colleges and classes. */
  themes: string;
  /** Its flavour, and whatever else is written of it. */
  besides: string;
}

/** A spell in a list. Its words are worked out only for a search, and its line only if it is drawn. */
export interface Listed<Spell = unknown> {
  spell: Spell;
  name: string;
  words: () => SpellWords;
  line: () => SpellLine;
}

export interface SpellGroup<Spell = unknown> {
  title: string;
  spells: () => Listed<Spell>[];
  /** It is long, and seldom wanted. */
  folded?: boolean;
}
