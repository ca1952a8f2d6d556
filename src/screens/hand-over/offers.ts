import { libramOf } from '../../play/books/belongings';
import { shelfOf } from '../../play/campaign';
import { type Item, lexiconItems, type Loot, lootId, type Pack } from '../../play/hand-over/parcel';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { byName, fingerprint } from '../../rules/words';
import { campaignDraft } from '../../storage/drafts';
import { campaign, currentCaster } from '../../storage/store';
import { cards, secrets } from '../../ui/table/loot';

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

/** The spells of the ticked lexicons that a ticked parchment keeps secret. */
export function withheldSpells(): SymbolSpell[] {
  const secret = lootOffers()
    .filter(({ key }) => ticked().includes(key))
    .flatMap(({ items }) =>
      items.flatMap((item) => (item.kind === 'parchment' && secrets.find(item) ? item.parchment.spell.id : [])),
    );
  return Object.values(campaign().spells).filter(
    ({ id, lexicon }) => secret.includes(id) && ticked().includes(`lexicon/${lexicon.id}`),
  );
}

export function lexiconOffers(): Offer[] {
  const withheld = withheldSpells();
  return Object.values(campaign().lexicons)
    .sort(byName)
    .map((lexicon) => ({
      key: `lexicon/${lexicon.id}`,
      items: lexiconItems(campaign(), lexicon).filter(
        (item) => item.kind !== 'spell' || !withheld.includes(item.spell),
      ),
    }));
}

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
