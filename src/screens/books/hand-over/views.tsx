import type { Shop } from '../../../play/model/books';
import type { Libram } from '../../../rules/books/libram';
import { count, few } from '../../../rules/words';
import { QUALITY_NAMES } from '../../../ui/books/copy-text';
import { LibramFacts } from '../../../ui/books/libram-facts';
import { verdictText } from '../../../ui/books/libram-text';
import { ritualText } from '../../../ui/books/spell-text';
import { Glyph } from '../../../ui/spells/glyph';
import type { ParcelView } from '../../../ui/hand-over/parcel-view';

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
  secret: {
    label: 'Keep its quality secret',
    truth: ({ libram }) =>
      `${libram.title || libram.spell.name} is truly ${QUALITY_NAMES[libram.quality].toLowerCase()}.`,
  },
};

export const shopView: ParcelView<{ shop: Shop }> = {
  about: ({ shop: { books } }) =>
    `A bookshop with ${count(books.length, 'book')}${books.length ? `: ${few(books.map(({ spell }) => spell.name))}` : ''}`,
};
