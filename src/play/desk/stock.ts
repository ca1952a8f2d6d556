import type { ShopSize } from '../../content/books/titles/signs';
import { titleFor } from '../../content/books/titles/titles';
import { blankLibram, campaignObjections, type Libram, type Quality } from '../../rules/books/libram';
import { listedCount } from '../../rules/books/path';
import { catalogueOf, type Library, type LibrarySpell, pathsTo } from '../../rules/books/prerequisites';
import { type BookSpell, bookSpellId } from '../../rules/books/spell';
import { priceOf } from '../../rules/books/writing';
import { type Lots, lotsOf } from '../../rules/lots';
import type { Settings } from '../../rules/settings';
import { fold, sameName } from '../../rules/words';
import type { Trade } from '../model/books';

/** Each book is the cheapest of so many `draws`, so a village seldom has a great working. */
export const SHOPS: Record<ShopSize, { books: number; draws: number }> = {
  village: { books: 2, draws: 3 },
  town: { books: 6, draws: 2 },
  city: { books: 15, draws: 2 },
};

export const anyTrade = (size: ShopSize): Trade => ({ size, colleges: [], topPrice: null, libraryIds: [] });

/** What books are rolled from. */
export interface Supply {
  libraries: Library[];
  settings: Settings;
  /** A town's, with no limits, if none is given. */
  trade?: Trade;
  /** Every draw follows from it, the secret quality too. So it must be no part of an id, and is never stored. */
  seed: string;
}

const WRITERS = [12, 13, 13, 14, 14, 14, 15, 15, 15, 15, 16, 16, 16, 17, 18, 20];
const TONGUES = ['Dwarvish', 'Elvish', 'Court Hand', 'Old Imperial', 'Temple Script'];

/** On 3d, about one book in eleven is a masterwork, and as many are flawed. */
export const qualityOn = (total: number): Quality => (total <= 6 ? 'masterwork' : total >= 15 ? 'flawed' : 'sound');

/** The spells that a shop may deal in, whatever their price. A name with an @ in it is a library's blank to fill in. */
export function spellsInTrade({ libraries, settings, trade }: Omit<Supply, 'seed'>): LibrarySpell[] {
  const { colleges, libraryIds } = trade ?? anyTrade('town');
  const chosen = libraries.filter(({ id }) => !libraryIds.length || libraryIds.includes(id));
  const isWanted = (spell: BookSpell): boolean =>
    !colleges.length || spell.colleges.some((college) => colleges.some((wanted) => sameName(wanted, college)));
  return [...catalogueOf(chosen).values()].filter(
    ({ spell }) =>
      fold(spell.name) && !spell.name.includes('@') && isWanted(spell) && !campaignObjections(spell, settings).length,
  );
}

type Copy = Pick<Libram, 'spell' | 'path'> & { price: number };

/** Draws a spell and a path. Paths are worked out only for the spells that come up, since a library has hundreds. */
function drawerOf(supply: Supply, lots: Lots): (beside: Libram[]) => Copy | undefined {
  const { size, topPrice } = supply.trade ?? anyTrade('town');
  const [catalogue, spells] = [catalogueOf(supply.libraries), spellsInTrade(supply)];
  const known = new Map<LibrarySpell, Copy[]>();
  function copiesOf(row: LibrarySpell): Copy[] {
    const { spell } = row;
    const copies =
      known.get(row) ??
      pathsTo(row, catalogue)
        .paths.map(({ path }) => ({ spell, path, price: priceOf(listedCount(path), spell, supply.settings).dollars }))
        .filter(({ price }) => price <= (topPrice ?? Infinity));
    known.set(row, copies);
    return copies;
  }
  function cheapestOf(rows: LibrarySpell[]): Copy | undefined {
    const drawn: Copy[] = [];
    while (rows.length && drawn.length < SHOPS[size].draws) {
      const index = lots.below(rows.length);
      const copy = rows[index] && lots.pick(copiesOf(rows[index]));
      if (copy) drawn.push(copy);
      else rows.splice(index, 1);
    }
    return drawn.sort((a, b) => a.price - b.price)[0];
  }
  // A second copy of a spell comes only when there is a first of every one.
  return (beside) => {
    const ids = beside.map(({ spell }) => bookSpellId(spell));
    const held = spells.map(({ spell }) => bookSpellId(spell)).map((id) => ids.filter((each) => each === id).length);
    for (let copies = 0; copies <= ids.length; copies++) {
      const copy = cheapestOf(spells.filter((_, index) => held[index] === copies));
      if (copy) return copy;
    }
    return undefined;
  };
}

/** A book for each id, with its true quality, unlike those that it will stand `beside`. None if no spell fits. */
export function rollBooks(ids: string[], supply: Supply, beside: Libram[] = []): Libram[] {
  // Quality has dice of its own, so that nothing else about a book can tell it.
  const [lots, secret] = [lotsOf(`book/${supply.seed}`), lotsOf(`quality/${supply.seed}`)];
  const draw = drawerOf(supply, lots);
  const shelf = [...beside];
  for (const id of ids) {
    const copy = draw(shelf);
    if (!copy) break;
    const titles = shelf.map(({ title }) => title);
    shelf.push({
      ...blankLibram(id),
      ...structuredClone(copy),
      title: titleFor(copy.spell, lots, titles),
      writerSkill: lots.pick(WRITERS) ?? null,
      language: lots.below(6) ? '' : (lots.pick(TONGUES) ?? ''),
      quality: qualityOn(secret.roll3d()),
    });
  }
  return shelf.slice(beside.length);
}

/** One book from the shop's tables. */
export const rollBook = (id: string, supply: Supply, beside: Libram[] = []): Libram | undefined =>
  rollBooks([id], supply, beside)[0];
