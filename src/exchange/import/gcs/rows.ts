import type { Row, Test } from './schema';

export const isContainer = (row: Row): boolean =>
  row.children !== undefined || row.type.endsWith('_container') || (!row.type && /^[TSPEM]/.test(row.id));

/** Every row at any depth, containers too. A disabled container disables all that is in it. */
export const enabledRows = (rows: Row[] = []): Row[] =>
  rows.flatMap((row) => (row.disabled ? [] : [row, ...enabledRows(row.children)]));

/** The rows that are switched off, or lie in a container that is. */
export const disabledRows = (rows: Row[] = [], off = false): Row[] =>
  rows.flatMap((row) =>
    isContainer(row) ? disabledRows(row.children, off || row.disabled) : off || row.disabled ? row : [],
  );

export const leafRows = (rows?: Row[]): Row[] => enabledRows(rows).filter((row) => !isContainer(row));

/** Text with the row's placeholders filled in. An unfilled one stays as it is. */
export const filled = (row: Row, text: string): string =>
  row.replacements
    ? text.replace(
        /@([^@]+)@/g,
        (whole, key: string) => (Object.hasOwn(row.replacements ?? {}, key) && row.replacements?.[key]) || whole,
      )
    : text;

export const nameOf = (row: Row): string => filled(row, row.name || row.description);

/** Notes may embed scripts, whose output GCS saves beside them. */
export const notesOf = (row: Row): string => row.calc?.resolved_notes || row.local_notes || row.notes;

export function passes(test: Test, value: string): boolean {
  const [text, wanted] = [value.toLowerCase(), test?.qualifier.toLowerCase() ?? ''];
  const compare = test?.compare ?? '';
  const negated = compare.includes('not');
  if (compare.includes('contain')) return text.includes(wanted) !== negated;
  if (compare.includes('start')) return text.startsWith(wanted) !== negated;
  if (compare.includes('end')) return text.endsWith(wanted) !== negated;
  return compare === 'is' || compare === 'is_not' ? (text === wanted) !== negated : true;
}
