import { sum } from '../../rules/working';
import type { ReferenceRow } from '../../ui/magic-view';
import type { Reference } from './reference-tables';

// How small the print must be for the reference page to fill one sheet. Lengths are in points, and reference.css agrees.

/** What A4 and Letter both leave inside their margins. */
const SHEET = { width: 518, height: 715 };
/** Of the type's size, for the widest system font. */
const LETTER_WIDTH = 0.54;
const TITLE_HEIGHT = 45;

/** Largest first. `padding` is in ems for each row. */
const PRINTS = [
  { classes: '', size: 10, columns: 1, leading: 1.35, padding: 0.5 },
  { classes: 'full', size: 8, columns: 2, leading: 1.35, padding: 0.5 },
  { classes: 'tight', size: 7, columns: 2, leading: 1.15, padding: 0.15 },
  { classes: 'tight fine', size: 6.5, columns: 2, leading: 1.15, padding: 0.15 },
  { classes: 'tight fine crowded', size: 6.5, columns: 3, leading: 1.15, padding: 0.15 },
];

type Print = (typeof PRINTS)[number];

/** Words seldom fill a line to its end. */
const linesFor = (text: string, letters: number): number =>
  text.length <= letters ? Number(text.length > 0) : Math.ceil(text.length / (letters * 0.9));

function heightOf({ size, columns, leading, padding }: Print, { tables }: Reference, paragraphs: string[]): number {
  const across = SHEET.width / (size * LETTER_WIDTH);
  const letters = across / columns - 2;
  const ems = ({ name, effect, cost, drawn = '' }: ReferenceRow): number => {
    const forCost = Math.min(cost.length, letters * 0.34);
    const lines = Math.max(linesFor(`${name} ${effect}`, letters - forCost - 5), linesFor(cost, forCost));
    return (lines + linesFor(drawn, letters - 4)) * leading + padding;
  };
  const inTables = sum(tables.map(({ rows }) => 4 + sum(rows.map(ems)))) / columns;
  const around = sum(paragraphs.map((text) => linesFor(text, across) * leading + 0.5));
  return TITLE_HEIGHT + (inTables + around + 4) * size;
}

/**
 * The page's classes. House rules that no print has room for run on to a second sheet. Rows are cut to one line each only
 * when even the smallest print would overflow without them.
 */
export function printFor(reference: Reference, paragraphs: string[], houseRules: string): string {
  const fitting = (texts: string[]): Print | undefined =>
    PRINTS.find((print) => heightOf(print, reference, texts) <= SHEET.height);
  const print = fitting([...paragraphs, houseRules]) ?? fitting(paragraphs);
  return print?.classes ?? (reference.lines > 125 ? 'tight fine crowded cut' : 'tight fine cut');
}
