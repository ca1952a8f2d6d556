import type { Attribute } from '../../rules/abilities';
import type { Powerstone } from '../../rules/energy';
import type { Pools } from '../../rules/pools';
import type { Sheet } from '../../rules/sheet';
import type { Fall } from './caster';

// What the GM knows of a character who is played on another phone.

/** A task, piece, book or running spell, by name. `left` is in seconds, if it is counting any. */
export interface Mention {
  name: string;
  left: number | null;
  /** Of a thing that came from the GM, so that the desk can tell who holds it. */
  id?: string;
}

export const LISTS = ['tasks', 'effects', 'ready', 'runes', 'carried', 'librams'] as const;
export type Lists = Record<(typeof LISTS)[number], Mention[]>;

/** How a caster stands, in few enough bytes to be scanned at a glance. */
export interface Standing {
  kind: 'standing';
  /** The caster's, on their own phone. */
  id: string;
  name: string;
  /** Real time by the player's phone, in milliseconds. Zero where an old code did not say. */
  shownAt: number;
  attributes: Record<Attribute, number>;
  pools: Pools;
  full: Pools;
  stones: Pick<Powerstone, 'name' | 'capacity' | 'charge'>[];
  fall: Fall | null;
  lists: Lists;
}

/** Nothing acts on a card, and no clock runs on it. It has a standing, a sheet or both. */
export interface PartyCard {
  id: string;
  /** What the player's last code said. */
  standing: Standing | null;
  /** From a file or a whole caster's code, so that a shop can say who could use a book. */
  sheet: Sheet | null;
}

export const cardName = ({ standing, sheet }: PartyCard): string => standing?.name ?? sheet?.name ?? '';

export const mentionsOn = ({ standing }: PartyCard): Mention[] => Object.values(standing?.lists ?? {}).flat();
