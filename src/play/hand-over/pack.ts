import { byName } from '../../rules/words';
import type { Shop } from '../model/books';
import type { Campaign } from '../model/campaign';
import { allLoot, heldLoot, lootId } from './loot';
import { clockItem, type Item, lexiconItems, type Pack, parcelName, settingsItem } from '../model/parcel';
import type { Loot } from '../model/loot';

// The GM's two lists: what goes in the pack, and which loot cards are to be printed.

export type TickList = 'pack' | 'cards';

const TICKED_AT_FIRST = ['pack/settings', 'pack/house-rules'];
export const tickId = (list: TickList, key: string): string => `${list}/${key}`;
export const isTickedAtFirst = (id: string): boolean => TICKED_AT_FIRST.includes(id);
export const isTicked = ({ ticks }: Campaign, list: TickList, key: string): boolean =>
  ticks[tickId(list, key)]?.on ?? isTickedAtFirst(tickId(list, key));

export const lootKey = (loot: Loot): string => `${loot.kind}/${lootId(loot)}`;

/** One tick's worth. Its first item names it. */
export interface Offer {
  key: string;
  items: Item[];
}

export function tableOffers(campaign: Campaign): Offer[] {
  const { header } = campaign;
  const items: Item[] = [
    settingsItem(campaign),
    { kind: 'house-rules', text: header.houseRules },
    clockItem(campaign),
    { kind: 'mana', mana: header.mana },
  ];
  return items.map((item) => ({ key: item.kind, items: [item] }));
}

export const lexiconOffers = (campaign: Campaign): Offer[] =>
  Object.values(campaign.lexicons)
    .sort(byName)
    .map((lexicon) => ({ key: `lexicon/${lexicon.id}`, items: lexiconItems(campaign, lexicon) }));

export const spellOffers = (campaign: Campaign): Offer[] =>
  Object.values(campaign.spells)
    .sort(byName)
    .map((spell) => ({ key: `spell/${spell.id}`, items: [{ kind: 'spell', spell }] }));

export const shopKey = ({ id }: Shop): string => `shop/${id}`;

export const shopOffers = (campaign: Campaign): Offer[] =>
  Object.values(campaign.shops)
    .filter(({ trade }) => trade)
    .sort(byName)
    .map((shop) => ({ key: shopKey(shop), items: [{ kind: 'shop', shop }] }));

const byLootName = (a: Loot, b: Loot): number => parcelName(a).localeCompare(parcelName(b));

export const tickedLoot = (campaign: Campaign, list: TickList): Loot[] =>
  [...allLoot(campaign).values()].filter((loot) => isTicked(campaign, list, lootKey(loot))).sort(byLootName);

/** What a list offers: the GM's loot that nobody has taken, the open caster's own, and whatever else is ticked already. */
export function lootOnOffer(campaign: Campaign, list: TickList, casterId: string | undefined): Loot[] {
  const held = heldLoot(campaign);
  return [...allLoot(campaign)]
    .filter(
      ([id, loot]) =>
        (campaign.loot[id] ? !campaign.loot[id].takenBy : held.get(id)?.holderId === casterId) ||
        isTicked(campaign, list, lootKey(loot)),
    )
    .map(([, loot]) => loot)
    .sort(byLootName);
}

export function chosenPack(campaign: Campaign): Pack {
  const items = [
    ...tableOffers(campaign),
    ...lexiconOffers(campaign),
    ...spellOffers(campaign),
    ...shopOffers(campaign),
  ]
    .filter(({ key }) => isTicked(campaign, 'pack', key))
    .flatMap((offer) => offer.items);
  // A spell may be ticked both by itself and with its lexicon.
  const distinct = new Map<unknown, Item>(items.map((item) => [item.kind === 'spell' ? item.spell : item, item]));
  return {
    kind: 'pack',
    name: `The pack of ${campaign.header.name}`,
    items: [...distinct.values(), ...tickedLoot(campaign, 'pack')],
  };
}
