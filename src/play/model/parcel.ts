import { banked } from '../../rules/energy';
import { type Mana, MANA_NAMES } from '../../rules/mana';
import type { Lexicon } from '../../rules/symbols/lexicon';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { gameTime } from '../../rules/time';
import { byName, levelled } from '../../rules/words';
import type { CustomEffect, ShelvedLibram, Shop, Writing } from './books';
import {
  type Campaign,
  type Header,
  ownLexicon,
  readingOf,
  type Scene,
  shelfOf,
  stoneRate,
  writingsOf,
} from './campaign';
import type { Standing } from './card';
import type { Caster } from './caster';
import type { Loot } from './loot';
import type { Parchment } from './symbols';

/** Something handed across the table, with all that it needs to stand alone on another phone. */
export type Parcel = Item | Pack;

export type Item =
  | Loot
  | { kind: 'spell'; spell: SymbolSpell }
  | { kind: 'lexicon'; lexicon: Lexicon }
  | { kind: 'shop'; shop: Shop; customEffects?: CustomEffect[] }
  | { kind: 'settings'; rules: Pick<Header, 'settings' | 'failureLines'> }
  | { kind: 'house-rules'; text: string }
  | { kind: 'clock'; clock: number }
  | { kind: 'mana'; mana: Mana }
  | Standing
  | CasterParcel;

export interface Pack {
  kind: 'pack';
  name: string;
  items: Item[];
}

export const MOST_ITEMS = 1000;

export const itemsOf = (parcel: Parcel): Item[] => (parcel.kind === 'pack' ? parcel.items : [parcel]);

export const settingsItem = ({ header: { settings, failureLines } }: Campaign): Item => ({
  kind: 'settings',
  rules: { settings, failureLines },
});

/** What the clock reads. */
export const clockItem = (campaign: Campaign): Item & { kind: 'clock' } => ({
  kind: 'clock',
  clock: readingOf(campaign),
});

export const parchmentName = ({ spell, unread }: Pick<Parchment, 'spell' | 'unread'>): string =>
  unread ? 'an unread parchment' : levelled(spell);

export const lexiconItems = (campaign: Campaign, lexicon: Lexicon): Item[] => [
  { kind: 'lexicon', lexicon },
  ...Object.values(campaign.spells)
    .filter((spell) => spell.lexicon.id === lexicon.id && !isRivalsAlone(campaign, spell.id))
    .sort(byName)
    .map((spell): Item => ({ kind: 'spell', spell })),
];

export interface CasterParcel {
  kind: 'caster';
  clock: number;
  /** As a `Standing` has it. Earlier releases gave none. */
  shownAt?: number;
  caster: Caster;
  librams: ShelvedLibram[];
  writings: Writing[];
  spells: SymbolSpell[];
  lexicons: Lexicon[];
  customEffects?: CustomEffect[];
}

export function casterParcel(scene: Scene): CasterParcel {
  const { caster, campaign } = scene;
  // The other campaign's mana must not count for time that passed in this one.
  const stones = caster.stones.map((stone) => banked(stone, campaign.clock, stoneRate(campaign.header)));
  return {
    kind: 'caster',
    clock: campaign.clock,
    caster: { ...caster, stones },
    librams: shelfOf(scene),
    writings: writingsOf(scene),
    spells: caster.sheet.symbolSpells.flatMap(({ id }) => campaign.spells[id] ?? []),
    lexicons: caster.sheet.lexicons.flatMap(({ id }) => campaign.lexicons[id] ?? []),
  };
}

export function parcelName(parcel: Parcel): string {
  switch (parcel.kind) {
    case 'parchment':
      return parchmentName(parcel.parchment);
    case 'libram':
      return parcel.libram.title || parcel.libram.spell.name;
    case 'spell':
      return parcel.spell.name;
    case 'lexicon':
      return parcel.lexicon.name;
    case 'shop':
      return parcel.shop.name;
    case 'settings':
      return 'Campaign settings';
    case 'house-rules':
      return 'House rules';
    case 'clock':
      return gameTime(parcel.clock);
    case 'mana':
      return MANA_NAMES[parcel.mana];
    case 'pack':
      return parcel.name;
    case 'standing':
      return `${parcel.name}’s card`;
    case 'caster':
      return parcel.caster.sheet.name;
  }
}

/** The campaign's own of the same thing, which taking the item in would replace. */
export function counterpartOf(campaign: Campaign, item: Item): Item | undefined {
  const { header } = campaign;
  switch (item.kind) {
    case 'spell': {
      const spell = campaign.spells[item.spell.id];
      return spell && { kind: 'spell', spell };
    }
    case 'lexicon': {
      const lexicon = ownLexicon(campaign, item.lexicon);
      return lexicon && { kind: 'lexicon', lexicon };
    }
    case 'shop': {
      const shop = campaign.shops[item.shop.id];
      return shop && { kind: 'shop', shop };
    }
    case 'settings':
      return settingsItem(campaign);
    case 'house-rules':
      return header.houseRules ? { kind: 'house-rules', text: header.houseRules } : undefined;
    case 'clock':
      return clockItem(campaign);
    case 'mana':
      return { kind: 'mana', mana: header.mana };
    default:
      return undefined;
  }
}

/** Whether a spell of the repertoire is in the campaign only because a rival knows it. */
export function isRivalsAlone({ casters, spells }: Campaign, spellId: string): boolean {
  const knowers = Object.values(casters).filter(({ sheet }) => sheet.symbolSpells.some(({ id }) => id === spellId));
  return spells[spellId]?.origin === 'inkcast' && knowers.length > 0 && knowers.every(({ rival }) => rival);
}
