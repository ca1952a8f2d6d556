import type { Parcel } from '../play/parcel';
import { campaignDraft } from '../storage/drafts';
import { go } from './router';

export function handOut(parcel: Parcel): void {
  campaignDraft('loot').set(parcel);
  go('hand', 'loot');
}

const idOf = (parcel: Parcel): string | undefined =>
  parcel.kind === 'parchment' ? parcel.parchment.id : parcel.kind === 'libram' ? parcel.libram.id : undefined;
const without = (parcel: Parcel): Parcel[] => cards().filter((each) => idOf(each) !== idOf(parcel));
const setCards = (parcels: Parcel[] | undefined): void => campaignDraft('loot-cards').set(parcels);

/** The loot cards that wait to be printed together. */
export const cards = (): Parcel[] => campaignDraft('loot-cards').get() ?? [];
export const hasCard = (parcel: Parcel): boolean => without(parcel).length < cards().length;
export const addCard = (parcel: Parcel): void => setCards([...without(parcel), parcel]);
export const removeCard = (parcel: Parcel): void => setCards(without(parcel));
export const clearCards = (): void => setCards(undefined);
