import type { JSX } from 'solid-js';
import type { Caster } from '../../play/model/caster';

/** How one kind of parcel looks on the hand-over screens. */
export interface ParcelView<P> {
  /** The line under its name. */
  about: (parcel: P) => string;
  /** Its line in the preview of a pack, where that says more. */
  hint?: (parcel: P) => string | undefined;
  /** What the open caster could make of it. */
  remarks?: (parcel: P, caster: Caster) => string[];
  /** What stands above its name on a card, and below its line. */
  mark?: (parcel: P) => JSX.Element;
  text?: (parcel: P) => JSX.Element;
  /** All that there is to know, under the card in a preview. */
  details?: (parcel: P) => JSX.Element;
  /** For loot: the label of the tick that makes it secret. */
  secretLabel?: string;
}
