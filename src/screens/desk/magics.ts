import { type Component, lazy } from 'solid-js';
import type { Secret } from '../../play/model/loot';
import type { Settings } from '../../rules/settings';
import { QUALITY_NAMES } from '../../ui/books/copy-text';
import { Shops } from '../books/shop/shops';
import { Places } from '../symbols/places/places';

interface DeskSection {
  isInPlay: (settings: Settings) => boolean;
  View: Component;
}

/** The desk knows the two magics through this table alone. */
export const PLACES: DeskSection[] = [{ isInPlay: ({ symbolMagic }) => symbolMagic, View: Places }];
export const SHOPS: DeskSection[] = [{ isInPlay: ({ libramMagic }) => libramMagic, View: Shops }];

export const truthOf = (secret: Secret): string =>
  secret.kind === 'libram' ? QUALITY_NAMES[secret.quality] : 'Glyphs alone';

interface LootKind extends Pick<DeskSection, 'isInPlay'> {
  kind: string;
  Maker: Component;
  roll: () => Promise<unknown>;
}

/** Their spell lists are fetched only when a piece is made or rolled. */
export const LOOT_KINDS: LootKind[] = [
  {
    kind: 'parchment',
    isInPlay: ({ symbolMagic }) => symbolMagic,
    Maker: lazy(() => import('../symbols/loot/make')),
    roll: async () => (await import('../symbols/loot/make')).roll(),
  },
  {
    kind: 'libram',
    isInPlay: ({ libramMagic }) => libramMagic,
    Maker: lazy(() => import('../books/loot/make')),
    roll: async () => (await import('../books/loot/make')).roll(),
  },
];
