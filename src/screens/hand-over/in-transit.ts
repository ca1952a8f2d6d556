import type { Parcel } from '../../play/parcel';
import { draft } from '../../storage/drafts';
import { go } from '../../ui/router';

/** A code on its way to the receiving screen's preview. */
export const scanned = draft<string>('scanned');

/** Something made only to be handed out, which no caster on this phone holds. */
export const loot = draft<Parcel>('loot');

export function handOut(parcel: Parcel): void {
  loot.set(parcel);
  go('hand', 'loot');
}
