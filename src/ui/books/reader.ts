import { createMemo } from 'solid-js';
import { readerOf } from '../../play/books/shelf';
import { type Catalogue, withSheets } from '../../rules/books/prerequisites';
import type { Sheet } from '../../rules/sheet';
import { catalogue } from '../../storage/libraries';
import { campaign, currentCaster, scene } from '../../storage/store';

/** Whose paths these are. A GM may price a book with no caster at all. */
export const reader = (): Sheet | undefined => (currentCaster() ? readerOf(scene()) : undefined);

/** The libraries, and the sheets at this table that came with trees. For the caster's `own` spells, their sheet comes first. */
export function tableCatalogue(own = false): Catalogue {
  const mine = currentCaster()?.sheet;
  const sheets = Object.values(campaign().casters).map(({ sheet }) => sheet);
  return withSheets(
    withSheets(catalogue(), mine ? [mine] : [], own),
    sheets.filter((sheet) => sheet !== mine),
  );
}

export function createCatalogue(own: () => boolean | undefined = () => false): () => Catalogue {
  const all = createMemo(() => tableCatalogue(own()));
  return all;
}
