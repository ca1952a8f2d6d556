import type { Shop } from '../../../play/model/books';
import type { Libram } from '../../../rules/books/libram';
import { count, few } from '../../../rules/words';
import { LibramFacts } from '../../../ui/books/libram-facts';
import { verdictText } from '../../../ui/books/libram-text';
import { ritualText } from '../../../ui/books/spell-text';
import type { ParcelView } from '../../../ui/hand-over/parcel-view';
import { Glyph } from '../../../ui/spells/glyph';

export const libramView: ParcelView<{ libram: Libram }> = {
  about: ({ libram: { title, language, spell } }) =>
    `A libram${title && ` of ${spell.name}`}${language && ` in ${language}`} · ${ritualText(spell)}`,
  remarks: ({ libram }) => [verdictText(libram)],
  mark: (item) => (
    <span class="seal">
      <Glyph symbol={{ name: item.libram.spell.name, glyph: '' }} />
    </span>
  ),
  details: (item) => <LibramFacts libram={item.libram} />,
  secretLabel: 'Keep its quality secret',
};

export const shopView: ParcelView<{ shop: Shop }> = {
  about: ({ shop: { books } }) =>
    `A bookshop with ${count(books.length, 'book')}${books.length ? `: ${few(books.map(({ spell }) => spell.name))}` : ''}`,
};
