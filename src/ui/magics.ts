import type { Settings } from '../rules/settings';
import type { Sheet } from '../rules/sheet';
import type { SymbolSpell } from '../rules/symbols/spell';
import { BOOK_VIEW } from './books/view';
import { SYMBOL_VIEW } from './symbols/view';
import type { MagicView } from './magic-view';
import type { Previewed } from './actions/preview';

/** The shared screens know the two magics through this table. Home has its own, so that it loads without the rest. */
export const MAGICS: MagicView[] = [SYMBOL_VIEW, BOOK_VIEW];

export const magicsIn = (settings: Settings): MagicView[] => MAGICS.filter(({ isInPlay }) => isInPlay(settings));

export const spellsToAddWith = (sheet: Sheet): SymbolSpell[] =>
  MAGICS.flatMap((magic) => magic.unlistedOn?.(sheet) ?? []);

export const warningsOf = (outcome: Previewed): string[] => MAGICS.flatMap((magic) => magic.warnings?.(outcome) ?? []);
