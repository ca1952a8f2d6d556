import { libramOf } from '../../play/books/belongings';
import { shelfOf } from '../../play/campaign';
import { type Item, lexiconItems, type Loot, lootId, type Pack } from '../../play/parcel';
import { byName, fingerprint } from '../../rules/words';
import { campaignDraft } from '../../storage/drafts';
import { campaign, currentCaster } from '../../storage/store';
import { cards } from '../../ui/loot';

// What this phone can put in the GM's pack.

/** One tick's worth. Its first item names it. */
export interface Offer {
  key: string;
  items: Item[];
}

export function heldLoot(): Loot[] {
  const caster = currentCaster();
  if (!caster) return [];
  return [
    ...[...caster.ready, ...caster.carried].map((parchment): Loot => ({ kind: 'parchment', parchment })),
    ...shelfOf({ campaign: campaign(), caster }).map((libram): Loot => ({ kind: 'libram', libram: libramOf(libram) })),
  ];
}

export function tableOffers(): Offer[] {
  const { header, clock } = campaign();
  const items: Item[] = [
    { kind: 'settings', rules: header },
    { kind: 'house-rules', text: header.houseRules },
    { kind: 'clock', clock },
    { kind: 'mana', mana: header.mana },
  ];
  return items.map((item) => ({ key: item.kind, items: [item] }));
}

export const lexiconOffers = (): Offer[] =>
  Object.values(campaign().lexicons)
    .sort(byName)
    .map((lexicon) => ({ key: `lexicon/${lexicon.id}`, items: lexiconItems(campaign(), lexicon) }));

export const spellOffers = (): Offer[] =>
  Object.values(campaign().spells)
    .sort(byName)
    .map((spell) => ({ key: `spell/${spell.id}`, items: [{ kind: 'spell', spell }] }));

export const lootOffers = (): Offer[] =>
  [...cards.all(), ...heldLoot().filter((loot) => !cards.find(loot))].map((loot) => ({
    key: `${loot.kind}/${lootId(loot)}`,
    items: [loot],
  }));

export const ticked = (): string[] => campaignDraft('pack').get() ?? ['settings', 'house-rules'];

export function chosenPack(): Pack {
  const offers = [...tableOffers(), ...lexiconOffers(), ...spellOffers(), ...lootOffers()];
  const items = offers.filter(({ key }) => ticked().includes(key)).flatMap((offer) => offer.items);
  // A spell may be ticked both by itself and with its lexicon.
  const distinct = new Map(items.map((item) => [fingerprint(item), item]));
  return { kind: 'pack', name: `The pack of ${campaign().header.name}`, items: [...distinct.values()] };
}
