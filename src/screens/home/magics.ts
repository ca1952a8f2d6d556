import { BOOKS_AT_HOME } from '../../ui/books/librams';
import { SYMBOLS_AT_HOME } from '../../ui/symbols/slots';
import type { HomeView } from '../../ui/magic-view';

/** Home knows the two magics through this table alone. */
export const HOME_VIEWS: HomeView[] = [SYMBOLS_AT_HOME, BOOKS_AT_HOME];
