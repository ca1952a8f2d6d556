import { type Accessor, createMemo } from 'solid-js';
import { priceFor } from '../../play/books/scriptorium';
import { needText } from '../../rules/books/college-tree';
import { ordinaryCopy } from '../../rules/books/copies';
import { blankLibram } from '../../rules/books/libram';
import { blankPath, isMinimum } from '../../rules/books/path';
import type { Catalogue, LibrarySpell } from '../../rules/books/prerequisites';
import { booksInReach } from '../../rules/books/reach';
import { count, dollars } from '../../rules/words';
import { catalogue } from '../../storage/libraries';
import { campaign, settings } from '../../storage/store';
import { objectionText } from '../actions/preview';
import { OBJECTIONS } from './libram-text';
import { prospectText } from './prospect-text';
import { reader } from './reader';

/** How near the caster is to casting a listed spell, if they had its book. */
export type Reach = { group: 'near'; opens: number } | { group: 'away'; by: string[] };

/** By the catalogue's keys. A spell that is known, or further off, is absent. */
export function createReach(among?: Catalogue): Accessor<Map<string, Reach>> {
  const sheet = createMemo(reader);
  const mana = createMemo(() => campaign().header.mana);
  const rules = createMemo(settings);
  const reach = createMemo(() => {
    const mage = sheet();
    const { within = [], oneAway = [] } = mage ? booksInReach(mage, among ?? catalogue(), mana(), rules()) : {};
    return new Map<string, Reach>([
      ...within.map(({ row, opens }) => [row.key, { group: 'near', opens }] as const),
      ...oneAway.map(({ row, by }) => [row.key, { group: 'away', by }] as const),
    ]);
  });
  return reach;
}

/** No path is searched for, so that a list of these keeps up with typing. */
export function reachText({ spell, need }: LibrarySpell, reach: Reach | undefined): string {
  if (reach?.group === 'away') return `Needs ${reach.by.slice(0, 3).join(' or ')} first`;
  if (reach) return reach.opens ? `Learning it opens ${count(reach.opens, 'book')}` : 'You know its path';
  const [objection] = OBJECTIONS.cast({ ...blankLibram('ordinary'), spell, path: blankPath() });
  return objection ? objectionText(objection) : `Needs ${needText(need, catalogue())}`;
}

/** An ordinary copy's price, and how its ritual would go. */
export function offerText(row: LibrarySpell): string {
  const libram = ordinaryCopy(row, catalogue(), reader());
  const price = priceFor(libram, settings());
  return [price && `${isMinimum(libram.path) ? 'at least ' : ''}${dollars(price.dollars)}`, prospectText(libram)]
    .filter(Boolean)
    .join(' · ');
}
