import type { JSX } from 'solid-js';
import { unknownLimits } from '../../rules/books/libram';
import { SETTINGS } from '../../rules/settings';
import { catalogue } from '../../storage/libraries';
import { currentCaster, settings } from '../../storage/store';
import { Links } from '../shell/links';
import type { MagicView } from '../table/magic-view';
import { bookReference } from './reference';

const SpellLinks = (): JSX.Element => (
  <Links
    title="Books"
    links={[
      currentCaster() && ['book', 'The shelf', 'What you can cast and learn', 'shelf'],
      currentCaster() && ['star', 'Known spells', 'Cast from memory; pin to the table', 'known'],
      currentCaster() && ['plus', 'Add a libram', 'One that you own or have looted', 'edit-libram'],
    ]}
  />
);

function settingWarnings(group: string): string[] {
  if (group !== SETTINGS.onlyColleges.group || !(settings().onlyColleges || settings().onlySpells)) return [];
  const spells = [...catalogue().values()].map(({ spell }) => spell);
  return unknownLimits(spells, settings());
}

export const BOOK_VIEW: MagicView = {
  isInPlay: ({ libramMagic }) => libramMagic,
  SpellLinks,
  settingWarnings,
  reference: bookReference,
};
