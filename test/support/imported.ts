import { sheetOf } from '../../src/exchange/import/imported-sheet';
import { guessPicks } from '../../src/exchange/import/picks';
import { readFile } from '../../src/exchange/import/read-file';
import { blankLibram } from '../../src/rules/books/libram';
import { entryFor } from '../../src/rules/books/naming';
import { unknownPath } from '../../src/rules/books/path';
import { withSheets } from '../../src/rules/books/prerequisites';
import { Table } from './table';

/** A table whose caster has the sheet in this file, and no library. */
export async function importedTable(bytes) {
  const table = new Table();
  const { character } = await readFile(bytes);
  const sheet = sheetOf(character, guessPicks(character, table.campaign), table.campaign);
  table.act({ type: 'saveCaster', sheet, stones: [] });
  return table;
}

/** Begins an original of a known spell, filled in as the scriptorium's form fills it. */
export function startWriting(table, name) {
  const { sheet } = table.caster;
  const { spell, path } = entryFor(name, withSheets(new Map(), [sheet], true), sheet, true);
  const libram = { ...blankLibram('new'), spell, path: path ?? unknownPath() };
  table.act({ type: 'startWriting', id: 'work', commission: { libram, copy: false, scribe: null }, gmAllows: true });
  return table.campaign.writings.work;
}
