import { type Parcel, parcelName } from '../../play/hand-over/parcel';
import { viewOf } from '../parcel-views';

/** The line under a parcel's name. */
export const aboutOf = (parcel: Parcel): string => viewOf(parcel).about(parcel);

export const headingOf = (parcel: Parcel): string =>
  parcel.kind === 'clock'
    ? `The clock: ${parcelName(parcel)}`
    : parcel.kind === 'parchment' && parcel.parchment.unread
      ? 'An unread parchment'
      : parcelName(parcel);
