import { unfilledLibram } from '../../rules/books/libram';
import type { EntryView, NewCasterForm } from '../../ui/entry-view';
import { BOOK_ENTRY } from '../books/entry';
import { SYMBOL_ENTRY } from '../symbols/entry';

/** Entering a character knows the two magics through this table alone. */
export const ENTRY_VIEWS: EntryView[] = [SYMBOL_ENTRY, BOOK_ENTRY];

/** What the magics keep in the form besides the sheet, before anything is typed. */
export const blankMagics = (): Pick<NewCasterForm, 'list' | 'libram'> => ({ list: '', libram: unfilledLibram() });
