import { lotsOf } from '../../../rules/lots';

// What is painted over a bookseller's door. A # stands for the keeper's name.

const KEEPERS =
  'Ashgrove Bellwether Crake Dimmock Fenn Gallowglass Hobday Inchbald Jessamy Larkspur Mossop Nettleship Orrery Pettifer Quillon Rudge Sallow Thrupp Umber Wick'.split(
    ' ',
  );

const SIGNS: Record<ShopSize, string[]> = {
  village: [
    'Widow #’s Back Room',
    '#’s Eggs, Twine and Sorcery',
    'The Shelf at #’s Mill',
    'What Old # Left',
    '# the Pedlar, Until Thursday',
    'The Dry End of #’s Barn',
    '#’s Candles (and a Few Books)',
    'The Box Under Parson #’s Bed',
  ],
  town: [
    '# and Surviving Daughters',
    'The Bloodstained Flyleaf',
    'The Moth and Margin',
    '#’s, Behind the Gallows',
    'The Sign of the Singed Owl',
    'The Late Mr #’s',
    '#’s Slightly Cursed Editions',
    'The Bookworm’s Larder',
    'The Muzzled Psalter',
    '#’s (No Reading Aloud)',
  ],
  city: [
    '#, # and Nobody',
    'The Nine Staircases',
    '#’s, by Appointment to the Late King',
    'The Worshipful Company of Whisperers',
    'The House of Ten Thousand Spines',
    '#’s Fireproof Repository',
    'The Inquisitor’s Remainders',
    'The Library That # Won at Cards',
  ],
};

/** Unlike those that are `taken`, for as long as the signs last. */
export function shopName(size: ShopSize, seed: string, taken: string[]): string {
  const lots = lotsOf(`sign/${seed}`);
  const keeper = lots.pick(KEEPERS.filter((name) => !taken.some((sign) => sign.includes(name)))) ?? lots.pick(KEEPERS);
  const isFresh = (sign: string): boolean =>
    !taken.some((name) => sign.split('#').every((part) => name.includes(part)));
  const sign = lots.pick(SIGNS[size].filter(isFresh)) ?? lots.pick(SIGNS[size].filter((each) => each.includes('#')));
  return (sign ?? '').replaceAll('#', keeper ?? '');
}

export const SHOP_SIZES = ['village', 'town', 'city'] as const;

export type ShopSize = (typeof SHOP_SIZES)[number];
