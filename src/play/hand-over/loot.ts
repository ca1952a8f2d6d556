import type { Libram } from '../../rules/books/libram';
import { sameName } from '../../rules/words';
import { libramOf, type ShelvedLibram } from '../model/books';
import { type Campaign, cardsByName, partyOf, shelfOf } from '../model/campaign';
import { cardName, mentionsOn, type PartyCard } from '../model/card';
import { asSubject, type Caster } from '../model/caster';
import type { Arrival, Loot, LootRecord } from '../model/loot';
import type { Subject } from '../model/subject';
import type { Parchment } from '../model/symbols';

// Parchments and librams, wherever on the phone they lie.

/** Loot in a caster's hands. */
export interface HeldLoot {
  loot: Loot;
  holderId: string;
}

export const isLoot = (parcel: { kind: string }): parcel is Loot =>
  parcel.kind === 'parchment' || parcel.kind === 'libram';
export const thingOf = (loot: Loot): Parchment | Libram => (loot.kind === 'parchment' ? loot.parchment : loot.libram);
export const lootId = (loot: Loot): string => thingOf(loot).id;
export const recordOf = (loot: Loot): LootRecord => ({ ...loot, id: lootId(loot) });

/** The caster on this phone whom a piece is meant for. The GM may know them by name alone, and so the name counts too. */
export function meantCaster(campaign: Campaign, { meantFor }: Loot): Caster | undefined {
  if (!meantFor) return undefined;
  const party = partyOf(campaign);
  return (
    party.find(({ id }) => id === meantFor.casterId) ?? party.find(({ sheet }) => sameName(sheet.name, meantFor.name))
  );
}

export const lootIn = (casters: Caster[], librams: ShelvedLibram[]): HeldLoot[] => [
  ...casters.flatMap(({ id, symbols: { ready, carried } }) =>
    [...ready, ...carried].map((parchment): HeldLoot => ({ holderId: id, loot: { kind: 'parchment', parchment } })),
  ),
  ...librams.map(({ ownerId, ...libram }): HeldLoot => ({ holderId: ownerId, loot: { kind: 'libram', libram } })),
];

/** By id. */
export const heldLoot = ({ casters, librams }: Campaign): Map<string, HeldLoot> =>
  new Map(lootIn(Object.values(casters), Object.values(librams)).map((held) => [lootId(held.loot), held]));

export function heldThing({ casters, librams }: Campaign, id: string): HeldLoot | undefined {
  const shelved = librams[id];
  if (shelved) return { holderId: shelved.ownerId, loot: { kind: 'libram', libram: libramOf(shelved) } };
  return lootIn(Object.values(casters), []).find(({ loot }) => lootId(loot) === id);
}

/** The GM's own loot, newest first. */
export const deskLoot = (loot: Campaign['loot']): LootRecord[] =>
  Object.values(loot).sort((a, b) => (b.serial ?? 0) - (a.serial ?? 0) || (a.id < b.id ? -1 : 1));

/** All the loot on the phone, by id. A caster's copy stands for the GM's, so that edits show, unless it is unread. */
export function allLoot(campaign: Campaign): Map<string, Loot> {
  const all = new Map<string, Loot>(Object.values(campaign.loot).map(({ id, serial, takenBy, ...loot }) => [id, loot]));
  for (const [id, { loot }] of heldLoot(campaign))
    if (!all.has(id) || loot.kind === 'libram' || !loot.parchment.unread) all.set(id, { ...all.get(id), ...loot });
  return all;
}

/** Who holds each thing, by its id: the casters here, and the players whose cards name it. */
export function holdersOf(campaign: Campaign): Map<string, Subject[]> {
  const holders = new Map<string, Subject[]>();
  function add(id: string, holder: Subject): void {
    const others = holders.get(id) ?? [];
    if (!others.some(({ name }) => sameName(name, holder.name))) holders.set(id, [...others, holder]);
  }
  for (const card of cardsByName(campaign)) for (const { id } of mentionsOn(card)) if (id) add(id, cardSubject(card));
  for (const caster of Object.values(campaign.casters))
    for (const { id } of [...caster.symbols.ready, ...caster.symbols.carried, ...shelfOf({ campaign, caster })])
      add(id, asSubject(caster));
  return holders;
}

/** A player, as their own phone knows them. */
export const cardSubject = (card: PartyCard): Subject => ({
  casterId: card.standing?.id ?? null,
  name: cardName(card),
});

/** The one rule for a thing that arrives: it is taken if it is newer than any of its id that has been here. */
export const isNewer = ({ arrivals }: Campaign, { id, revision }: Arrival, held?: Arrival): boolean =>
  revision > Math.max(arrivals[id]?.revision ?? -1, held?.revision ?? -1);
