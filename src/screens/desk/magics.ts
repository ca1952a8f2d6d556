import { type Component, lazy } from 'solid-js';
import type { Settings } from '../../rules/settings';
import type { ReadyCaster } from '../../ui/party/ready-caster';
import { Places } from '../symbols/places/places';
import { Shops } from '../books/shop/shops';

interface DeskSection {
  isInPlay: (settings: Settings) => boolean;
  View: Component;
}

/** The desk knows the two magics through this table alone. */
export const PLACES: DeskSection[] = [{ isInPlay: ({ symbolMagic }) => symbolMagic, View: Places }];
export const SHOPS: DeskSection[] = [{ isInPlay: ({ libramMagic }) => libramMagic, View: Shops }];

interface LootKind extends Pick<DeskSection, 'isInPlay'> {
  kind: string;
  Maker: Component;
  roll: () => Promise<void>;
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

interface ReadyGroup extends Pick<DeskSection, 'isInPlay'> {
  title: string;
  load: () => Promise<ReadyCaster[]>;
}

export const READY_CASTERS: ReadyGroup[] = [
  {
    title: 'Symbol mages',
    isInPlay: ({ symbolMagic }) => symbolMagic,
    load: async () => (await import('../../ui/symbols/ready-mages')).readyMages(),
  },
  {
    title: 'Libram wizards',
    isInPlay: ({ libramMagic }) => libramMagic,
    load: async () => (await import('../../ui/books/ready-wizards')).readyWizards(),
  },
];
