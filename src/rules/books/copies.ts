import type { Sheet } from '../sheet';
import { blankLibram, type Libram } from './libram';
import { unknownPath } from './path';
import { type Catalogue, type LibrarySpell, pathsTo } from './prerequisites';

export const ORDINARY_WRITER = 15;

/** A sound libram of a listed spell, in the reader's language and on the path nearest to them. */
export const ordinaryCopy = (row: LibrarySpell, catalogue: Catalogue, sheet?: Sheet): Libram => ({
  ...blankLibram('ordinary'),
  spell: row.spell,
  path: pathsTo(row, catalogue, sheet).paths[0]?.path ?? unknownPath(),
  writerSkill: ORDINARY_WRITER,
});
