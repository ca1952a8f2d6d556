// Copies of the app's helpers, as the released steps knew them. A change here would change what those steps do.

/** A name as people mean it, whatever its letter case, accents and spacing. */
export function fold(name: string): string {
  // Most names are tidy already, and a search folds thousands.
  if (!/[^ -~]|^ | $| {2}/.test(name)) return name.toLowerCase();
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'");
  return plain.replace(/\s+/g, ' ').trim().toLowerCase();
}

/** FNV-1a: quick, and the same on every phone. It goes on from the `hash` of whatever came before. */
export function checksum(values: Iterable<number>, hash = 2166136261): number {
  for (const value of values) hash = Math.imul(hash ^ value, 16777619);
  return hash >>> 0;
}

export const sameName = (a: string, b: string): boolean => fold(a) === fold(b);

/** With commas between thousands. `toLocaleString` is slow the first time, and that would be at start-up. */
export const grouped = (value: number): string =>
  String(Math.abs(value) < 1000 ? value : Number(value.toFixed(3))).replace(/(?<=^-?\d+)(?=(\d{3})+(\.|$))/g, ',');

export const count = (amount: number, noun: string): string => `${grouped(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export const listed = (names: string[]): string =>
  names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.slice(-1).join('')}`;

export interface Named {
  id: string;
  name: string;
}

/** Two phones may each have typed in the same lexicon, so a name stands in when no id matches. */
export const findNamed = <T extends Named>(items: T[], wanted: Named): T | undefined =>
  items.find((item) => item.id === wanted.id) ?? items.find((item) => sameName(item.name, wanted.name));

/** A number for plain data, whatever the order of its keys. It changes when the data does. */
export function fingerprint(data: unknown): number {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return checksum([...JSON.stringify(data, sorted)].map((letter) => letter.charCodeAt(0)));
}

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
