import type { Libram } from '../../rules/books/libram';
import type { Inscription } from '../../rules/symbols/spell';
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

/** Loot that the GM has made, to be handed out. */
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

/** The truth of a thing, under the thing's id. It outlasts the loot and the shop, since a player may hold the thing. */
export type Secret = LibramSecret | ParchmentSecret;

/** Every copy of the book says that its quality is unknown. */
export interface LibramSecret extends Pick<Libram, 'id' | 'title' | 'quality' | 'writerSkill'> {
  kind: 'libram';
  spell: string;
}

/** The parchment leaves the phone as glyphs alone, and its spell does not leave at all. */
export interface ParchmentSecret {
  kind: 'parchment';
  id: string;
  spell: Pick<Inscription, 'id' | 'name' | 'level' | 'symbols'>;
}

/** The latest revision of a thing that has been taken in. It outlasts the thing, so that a code is good only once. */
export interface Arrival {
  id: string;
  revision: number;
}

/** A thing in the hands of its next holder. */
export const handedOn = <Thing extends Arrival>(thing: Thing): Thing => ({ ...thing, revision: thing.revision + 1 });
