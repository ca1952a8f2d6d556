import type { Attribute } from '../../rules/abilities';
import type { Powerstone } from '../../rules/energy';
import type { Pools } from '../../rules/pools';
import type { Fall, Rest } from './caster';
import type { Lists } from './followed';

/** How a caster stands, in few enough bytes to be scanned at a glance. Its game times count from the moment it is shown. */
export interface Standing {
  kind: 'standing';
  id: string;
  name: string;
  /** By the player's own phone, in milliseconds. It only tells which of their codes is the newer. */
  shownAt: number;
  /** What a phone with no sheet needs, to roll for them. */
  attributes: Record<Attribute, number>;
  pools: Pools;
  full: Pools;
  erSince: number | null;
  stones: Omit<Powerstone, 'id' | 'since'>[];
  rest: Rest | null;
  fall: Fall | null;
  lists: Lists;
}
