import type { KeptRoll } from '../../rules/resistance';
import type { Care } from '../../rules/symbols/skills';
import type { Inscription, SymbolSpell } from '../../rules/symbols/spell';
import { levelled, type Named } from '../../rules/words';
import type { Targeting } from './subject';

// What symbol magic keeps in a campaign.

export interface Parchment {
  id: string;
  spell: Inscription;
  maker: Named;
  /** Goes up each time that it changes hands. */
  revision: number;
  /** Handed out as glyphs alone: its spell is not shown until it is studied, or the GM says. */
  unread: boolean;
}

/** A named set of parchments. It keeps its own copy of each spell, as a parchment does. */
export interface Loadout extends Named {
  spells: Inscription[];
}

export interface Placing {
  place: string;
  /** For a rune that a spoken word sets off. */
  word?: string;
  /** People who do not set it off. */
  exempt: string;
  destination: string;
  permanent: boolean;
}

export interface Rune extends Pick<Parchment, 'id' | 'spell' | 'maker'>, Placing {
  /** Null until it is triggered, in a campaign that activates runes then. */
  activation: KeptRoll | null;
  lowestSkill: number;
  armedAt: number;
  /** The FP paid in advance for what it does. */
  prepaid: number;
}

/** A rune of the GM's. It takes no one's slot, and its `lowestSkill` is its maker's. */
export interface PlacedRune extends Omit<Rune, 'maker'> {
  /** How it is noticed, and how it is got round. */
  note: string;
}

export interface Place extends Named {
  runes: PlacedRune[];
}

export interface DrawChoices extends Care, Placing {
  level: number;
  trigger: string;
  extraFp: number;
  /** The GM's own cost for a hardcore improvisation. */
  improvisingFp: number | null;
  /** For a rune that is paid in advance; null for the usual amount. */
  prepaid: number | null;
  /** A spell of the repertoire, which the campaign does not hold until someone learns it. */
  unlisted: SymbolSpell | null;
}

export interface SymbolTasks {
  draw: { target: SymbolSpell; choices: DrawChoices };
  activate: { target: Parchment; choices: Targeting };
  study: { target: Parchment; choices: unknown };
  trigger: { target: Rune | PlacedRune; choices: Targeting };
}

/** What is chosen for each rune, makes no new spell, and can be changed afterwards. */
export type RuneDetails = Omit<Placing, 'permanent'>;

export const detailsOf = ({ place, word = '', exempt, destination }: RuneDetails): RuneDetails => ({
  place: place.trim(),
  exempt: exempt.trim(),
  destination: destination.trim(),
  ...(word.trim() && { word: word.trim() }),
});

/** Its place tells one rune from another of the same spell. */
export const runeName = ({ spell, place }: { spell: Inscription; place?: string }): string =>
  place ? `${levelled(spell)} (${place})` : levelled(spell);

/** All that a caster has of symbol magic, besides what is on the sheet. */
export interface SymbolMagic {
  /** Oldest first, like `runes`. */
  ready: Parchment[];
  carried: Parchment[];
  runes: Rune[];
  /** What the parchment slots last held, for refilling them. */
  loadout: Inscription[];
  loadouts: Loadout[];
}
