import { readerOf } from '../../play/books/reader';
import type { Sheet } from '../../rules/sheet';
import { currentCaster, scene } from '../../storage/store';

/** Whose paths these are. A GM may price a book with no caster at all. */
export const reader = (): Sheet | undefined => (currentCaster() ? readerOf(scene()) : undefined);
