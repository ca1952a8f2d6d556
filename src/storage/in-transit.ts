import type { Parcel } from '../play/parcel';
import { draft } from './drafts';
import { go } from '../ui/router';

/** A code on its way to the receiving screen's preview. */
export const scanned = draft<string>('scanned');

/** Something made only to be handed out, which no caster on this phone holds. */
export const loot = draft<Parcel>('loot');

export function handOut(parcel: Parcel): void {
  loot.set(parcel);
  go('hand', 'loot');
}

/** The loot cards that wait to be printed together. */
const sheet = draft<Parcel[]>('loot-cards');

const idOf = (parcel: Parcel): string | undefined =>
  parcel.kind === 'parchment' ? parcel.parchment.id : parcel.kind === 'libram' ? parcel.libram.id : undefined;
const without = (parcel: Parcel): Parcel[] => cards().filter((each) => idOf(each) !== idOf(parcel));

export const cards = (): Parcel[] => sheet.get() ?? [];
export const hasCard = (parcel: Parcel): boolean => without(parcel).length < cards().length;
export const addCard = (parcel: Parcel): void => sheet.set([...without(parcel), parcel]);
export const removeCard = (parcel: Parcel): void => sheet.set(without(parcel));
export const clearCards = (): void => sheet.set(undefined);
