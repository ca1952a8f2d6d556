import type { Sheet } from '../../rules/sheet';
import { fingerprint, type Named } from '../../rules/words';
import { byId, type Campaign, cardsByName } from '../model/campaign';
import { cardName, type PartyCard, type Standing } from '../model/card';
import { identityOf } from '../model/caster';
import type { ItemStatus } from '../model/facts';
import type { CasterParcel, Parcel } from '../model/parcel';
import type { Play } from '../model/play';
import { holdersOf } from './loot';
import { standingOf } from './standing-of';

/** A caster in a code: whole, or how they stand. */
export type Person = CasterParcel | Standing;

/** For the id of someone who arrives, the id of the card that is theirs. Empty for a new card. */
export type SameAs = Record<string, string>;

export const isPerson = (parcel: Parcel): parcel is Person => parcel.kind === 'caster' || parcel.kind === 'standing';

export const whoIs = (person: Person): Named => (person.kind === 'caster' ? identityOf(person.caster) : person);

export const cardOf = ({ cards }: Campaign, casterId: string): PartyCard | undefined =>
  Object.values(cards).find(({ standing }) => standing?.id === casterId);

const spelledAlike = (a: string, b: string): boolean =>
  a.localeCompare(b, 'en', { sensitivity: 'base', ignorePunctuation: true }) === 0;

/** The cards that a stranger's might be. */
export const namesakesOf = (campaign: Campaign, { id, name }: Named): PartyCard[] =>
  cardOf(campaign, id) ? [] : cardsByName(campaign).filter((card) => spelledAlike(cardName(card), name));

/** Two players may each have made a "Battle mage", so a card that has had a code is not presumed to be the next one's. */
export const cardFor = (campaign: Campaign, person: Named, sameAs: SameAs): PartyCard | undefined =>
  cardOf(campaign, person.id) ??
  (person.id in sameAs
    ? campaign.cards[sameAs[person.id] ?? '']
    : namesakesOf(campaign, person).find(({ standing }) => !standing));

/** A code that raises no question: how someone who has a card stands, no earlier than last time. */
export const isRoutine = (campaign: Campaign, parcel: Parcel): boolean =>
  parcel.kind === 'standing' && (cardOf(campaign, parcel.id)?.standing?.shownAt ?? Infinity) <= parcel.shownAt;

function standingIn(campaign: Campaign, person: Person): Standing {
  if (person.kind === 'standing') return person;
  const { caster, clock, librams, shownAt = 0 } = person;
  return standingOf(
    { caster, campaign: { ...campaign, clock, casters: byId([caster]), librams: byId(librams) } },
    shownAt,
  );
}

/** The code replaces all of the card but its sheet. A whole caster brings a sheet too. */
export function receiveCard(play: Play, person: Person, sameAs: SameAs): ItemStatus {
  const before = cardFor(play.campaign, whoIs(person), sameAs);
  const standing = standingIn(play.campaign, person);
  const sheet = person.kind === 'caster' ? person.caster.sheet : (before?.sheet ?? null);
  const card = play.put('cards', { id: before?.id ?? play.newId(), standing, sheet });
  play.record({ is: 'card-read', name: standing.name, isNew: !before });
  if (!before) return 'new';
  return fingerprint(before) === fingerprint(card) ? 'there' : 'changed';
}

/** The librams that several players hold, as when two have bought the same one from their copies of a shop. */
export function heldTwice(campaign: Campaign): { name: string; holders: string[] }[] {
  const holders = holdersOf(campaign);
  const onCards = cardsByName(campaign).flatMap(({ standing }) => standing?.lists.librams ?? []);
  return [...new Map(onCards.map(({ id = '', name }) => [id, name]))]
    .map(([id, name]) => ({ name, holders: holders.get(id)?.map((holder) => holder.name) ?? [] }))
    .filter((book) => book.holders.length > 1);
}

export const cardActions = {
  /** A sheet from a file goes on the card of its name, or on a new one. */
  saveCardSheet(play: Play, { sheet }: { sheet: Sheet }): void {
    const [card] = namesakesOf(play.campaign, { id: '', name: sheet.name });
    play.put('cards', { id: play.newId(), standing: null, ...card, sheet });
    play.title = { is: 'card-sheet', name: sheet.name };
  },

  removeCard(play: Play, { id }: { id: string }): void {
    play.title = { is: 'card-removed', name: cardName(play.get('cards', id)) };
    play.remove('cards', id);
  },
};
