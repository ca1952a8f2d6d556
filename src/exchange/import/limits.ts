import { grouped } from '../../rules/words';
import { Unreadable } from '../unreadable';

// A row costs far more to read than its bytes suggest, so a file's rows and entries are counted before they are built.

const MOST_ROWS = 20_000;
const MOST_JSON_ENTRIES = 1_000_000;
const MOST_XML_ENTRIES = 500_000;

const tooMany = (most: number, what: string): Unreadable =>
  new Unreadable(
    `The file has more than ${grouped(most)} ${what}, which is far past any real sheet or library. Check that it is the right file, or split it into smaller ones.`,
  );

/** Stops at the first match past the limit, however long the text is. */
function checkMatches(text: string, pattern: RegExp, most: number, what: string): void {
  const matches = text.matchAll(pattern);
  for (let found = 1; !matches.next().done; found++) if (found > most) throw tooMany(most, what);
}

/** Every value follows a bracket or a comma. The few commas within texts are counted too. */
export const checkJsonEntries = (text: string): void => checkMatches(text, /[{[,]/g, MOST_JSON_ENTRIES, 'entries');

const XML_ROW = /<(?:trait|advantage|skill|technique|(?:ritual_magic_)?spell|equipment|modifier)(?:_container)?[\s/>]/g;

export function checkXmlSize(text: string): void {
  checkMatches(text, XML_ROW, MOST_ROWS, 'rows');
  checkMatches(text, /<(?!\/)/g, MOST_XML_ENTRIES, 'entries');
}

const JSON_ROWS = /^(rows|children|modifiers|weapons|attributes|traits|advantages|skills|spells|(other_)?equipment)$/;

function rowsIn(json: unknown): number {
  if (typeof json !== 'object' || json === null) return 0;
  if (Array.isArray(json)) return json.reduce((rows: number, each) => rows + rowsIn(each), 0);
  let rows = 0;
  for (const [key, value] of Object.entries(json))
    rows += rowsIn(value) + (Array.isArray(value) && JSON_ROWS.test(key) ? value.length : 0);
  return rows;
}

export function checkJsonRows(json: unknown): void {
  if (rowsIn(json) > MOST_ROWS) throw tooMany(MOST_ROWS, 'rows');
}
