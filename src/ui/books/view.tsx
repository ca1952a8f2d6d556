import type { JSX } from 'solid-js';
import { allShops } from '../../play/books/shops';
import { unknownLimits } from '../../rules/books/libram';
import type { SettingKey } from '../../rules/settings';
import { count } from '../../rules/words';
import { catalogue, libraries } from '../../storage/libraries';
import { campaign, currentCaster, settings } from '../../storage/store';
import { RowLink } from '../kit/blocks';
import { Icon } from '../kit/icon';
import type { MagicView } from '../magic-view';
import { Links } from '../shell/links';
import { InProgress } from './in-progress';
import { BookOffers } from './offers';
import { PursuitChoice } from './pursuits';
import { bookReference } from './reference';
import { allBookSpells, BookSpellsToLearn, MyBookSpells, Shelf } from './spell-lists';

const SpellLinks = (): JSX.Element => (
  <Links
    title="Books"
    links={[
      currentCaster() && ['star', 'Add a known spell', 'Cast from memory, or needed by a libram', 'edit-known'],
      currentCaster() && ['scroll', 'Paste a list', 'Known spells, as a sheet lists them', 'paste-known'],
      currentCaster() && ['book', 'Add a libram', 'One that you own or have looted', 'edit-libram'],
      ['arrive', 'Import a library', 'Its spells join this list', 'import'],
    ]}
  />
);

const Booksellers = (): JSX.Element => (
  <Links
    title="Booksellers"
    links={allShops(campaign()).map(({ id, name, books }) => [
      'book',
      name,
      count(books.length, 'book'),
      'bookseller',
      id,
    ])}
  />
);

const Work = (): JSX.Element => (
  <>
    <InProgress />
    <div class="rows">
      <RowLink
        title="Write a libram"
        detail="Or commission one from a scribe"
        to={['write']}
        mark={<Icon name="quill" />}
      />
    </div>
  </>
);

function settingWarnings(key: SettingKey): string[] {
  if (key !== 'onlySpells' || !(settings().onlyColleges || settings().onlySpells)) return [];
  // The grimoire alone cannot tell a slip from a published name.
  if (!libraries().length) return [];
  const spells = [...catalogue().values()].map(({ spell }) => spell);
  return unknownLimits(spells, settings());
}

export const BOOK_VIEW: MagicView = {
  isInPlay: ({ libramMagic }) => libramMagic,
  Mine: MyBookSpells,
  ToLearn: BookSpellsToLearn,
  Shelf,
  allSpells: allBookSpells,
  SpellLinks,
  Offers: BookOffers,
  Pursuit: PursuitChoice,
  Work,
  Sellers: Booksellers,
  settingWarnings,
  reference: bookReference,
};
