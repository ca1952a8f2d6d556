import type { EntryView } from '../../ui/entry-view';
import { BOOK_ENTRY } from '../books/entry';
import { SYMBOL_ENTRY } from '../symbols/entry';

/** Entering a character knows the two magics through this table alone. */
export const ENTRY_VIEWS: EntryView[] = [SYMBOL_ENTRY, BOOK_ENTRY];
