import type { Libram } from '../../rules/books/libram';
import { banked } from '../../rules/energy';
import { type Mana, MANA_NAMES } from '../../rules/mana';
import type { Lexicon } from '../../rules/symbols/lexicon';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { gameTime } from '../../rules/time';
import { byName, capitalised, count, levelled, listed } from '../../rules/words';
import type { ShelvedLibram, Writing } from '../books/belongings';
import { type Campaign, type Header, ownLexicon, type Scene, shelfOf, writingsOf } from '../campaign';
import type { Caster } from '../casters/caster';
import type { Parchment } from '../symbols/belongings';
import { stoneRate } from '../time/clock';

/** Something handed across the table, with all that it needs to stand alone on another phone. */
export type Parcel = Item | Pack;

export type Item =
  | { kind: 'parchment'; parchment: Parchment }
  | { kind: 'libram'; libram: Libram }
  | { kind: 'spell'; spell: SymbolSpell }
  | { kind: 'lexicon'; lexicon: Lexicon }
  | { kind: 'settings'; rules: Pick<Header, 'settings' | 'failureLines'> }
  | { kind: 'house-rules'; text: string }
  | { kind: 'clock'; clock: number }
  | { kind: 'mana'; mana: Mana }
  | CasterParcel;

export interface Pack {
  kind: 'pack';
  name: string;
  items: Item[];
}

export const MOST_ITEMS = 1000;

export const itemsOf = (parcel: Parcel): Item[] => (parcel.kind === 'pack' ? parcel.items : [parcel]);

/** What only a caster can hold. */
export type Loot = Extract<Item, { kind: 'parchment' | 'libram' }>;

export const isLoot = (parcel: Parcel): parcel is Loot => parcel.kind === 'parchment' || parcel.kind === 'libram';

export const lootId = (loot: Loot): string => (loot.kind === 'parchment' ? loot.parchment.id : loot.libram.id);

/** A parchment as glyphs alone, or a libram with no word of its quality. */
export const veiled = (loot: Loot): Loot =>
  loot.kind === 'parchment'
    ? { ...loot, parchment: { ...loot.parchment, unread: true } }
    : { ...loot, libram: { ...loot.libram, quality: 'unknown' } };

export const parchmentName = ({ spell, unread }: Pick<Parchment, 'spell' | 'unread'>): string =>
  unread ? 'an unread parchment' : levelled(spell);

export const lexiconItems = (campaign: Campaign, lexicon: Lexicon): Item[] => [
  { kind: 'lexicon', lexicon },
  ...Object.values(campaign.spells)
    .filter((spell) => spell.lexicon.id === lexicon.id)
    .sort(byName)
    .map((spell): Item => ({ kind: 'spell', spell })),
];

export interface CasterParcel {
  kind: 'caster';
  clock: number;
  caster: Caster;
  librams: ShelvedLibram[];
  writings: Writing[];
  spells: SymbolSpell[];
  lexicons: Lexicon[];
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
    case 'caster':
      return parcel.caster.sheet.name;
  }
}

/** The name of whatever taking it in would replace. */
export function replacedBy(campaign: Campaign, parcel: Parcel): string | undefined {
  switch (parcel.kind) {
    case 'spell':
      return campaign.spells[parcel.spell.id]?.name;
    case 'lexicon':
      return ownLexicon(campaign, parcel.lexicon)?.name;
    case 'caster':
      return campaign.casters[parcel.caster.id]?.sheet.name;
    case 'settings':
      return `the settings of ${campaign.header.name}`;
    case 'house-rules':
      return campaign.header.houseRules ? 'the house rules on this phone' : undefined;
    case 'clock':
      return gameTime(campaign.clock);
    case 'mana':
      return MANA_NAMES[campaign.header.mana].toLowerCase();
    default:
      return undefined;
  }
}

const SOLE: Partial<Record<Item['kind'], string>> = {
  settings: 'settings',
  'house-rules': 'house rules',
  clock: 'the clock',
  mana: 'mana',
};

/** Such as "Settings, 8 spells and 2 parchments". */
export function contentsOf(items: Item[]): string {
  const kinds = items.map(({ kind }) => kind);
  const named = (kind: Item['kind']): string => SOLE[kind] ?? count(kinds.filter((each) => each === kind).length, kind);
  return capitalised(listed([...new Set(kinds)].map(named)));
}
