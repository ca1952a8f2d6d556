import { type Parcel, parcelName } from '../../play/model/parcel';
import type { Loot } from '../../play/model/loot';
import { viewOf } from '../parcel-views';

/** The line under a parcel's name. */
export const aboutOf = (parcel: Parcel): string => viewOf(parcel).about(parcel);

/** The same, in the GM's lists. */
export const lootHint = (loot: Loot): string =>
  loot.meantFor ? `For ${loot.meantFor.name} · ${aboutOf(loot)}` : aboutOf(loot);

export const headingOf = (parcel: Parcel): string =>
  parcel.kind === 'clock'
    ? `The clock: ${parcelName(parcel)}`
    : parcel.kind === 'parchment' && parcel.parchment.unread
      ? 'An unread parchment'
      : parcelName(parcel);
