import type { Libram } from '../../rules/books/libram';
import { fingerprint } from '../../rules/words';
import type { CustomEffect } from './books';
import type { Subject } from './subject';
import type { Parchment } from './symbols';

// The GM's records in a campaign.

/** What only a caster can hold. */
export type Loot = ({ kind: 'parchment'; parchment: Parchment } | { kind: 'libram'; libram: Libram }) & {
  /** The one player whom the GM means it for. This goes with its code. */
  meantFor?: Subject;
  /** What the giver's campaign says that a libram's spell does. */
  customEffects?: CustomEffect[];
};

/** Loot that the GM keeps: made to be handed out, or the truth of a secret thing that has left its caster. */
export type LootRecord = Loot & {
  id: string;
  /** Counts up as the GM makes loot, so that the newest can be listed first. */
  serial?: number;
  takenBy?: Subject;
};

/** The two people whom a piece of loot can name. */
export type LootMark = 'meantFor' | 'takenBy';

/** One tick of one list. Each is a record of its own, so that two windows cannot erase each other's. */
export interface Ticked {
  id: string;
  on: boolean;
}

/** A code that came before there was a caster, as its text. It waits until it is added or cancelled. */
export interface KeptCode {
  id: string;
  text: string;
}

export const keptCode = (text: string): KeptCode => ({ id: `code-${fingerprint(text)}`, text });

export type LootKind = Loot['kind'];
