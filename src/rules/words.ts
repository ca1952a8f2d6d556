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

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

/** With commas between thousands. `toLocaleString` is slow the first time, and that would be at start-up. */
export const grouped = (value: number): string =>
  String(Math.abs(value) < 1000 ? value : Number(value.toFixed(3))).replace(/(?<=^-?\d+)(?=(\d{3})+(\.|$))/g, ',');

export const count = (amount: number, noun: string): string => `${grouped(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export const listed = (names: string[]): string =>
  names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.slice(-1).join('')}`;

export const few = (names: string[]): string =>
  names.length > 5 ? `${names.slice(0, 5).join(', ')} and ${names.length - 5} more` : listed(names);

export const dollars = (amount: number): string => `$${grouped(amount)}`;

/** In whole percentages, except where that would promise or rule out what may still happen. */
export const percent = (chance: number): string =>
  `${+(chance * 100).toFixed(chance < 0.01 || chance > 0.99 ? 1 : 0)}%`;

/** With one full stop, also after an abbreviation such as "Perm." or "sec.#". */
export const stopped = (text: string): string => (/\.[#*]?$/.test(text) ? text : `${text}.`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export interface Named {
  id: string;
  name: string;
}

/** Two phones may each have typed in the same lexicon, so a name stands in when no id matches. */
export const findNamed = <T extends Named>(items: T[], wanted: Named): T | undefined =>
  items.find((item) => item.id === wanted.id) ?? items.find((item) => sameName(item.name, wanted.name));

/** Whether every word of a search appears somewhere in the texts. */
export function matcher(search: string): (...texts: string[]) => boolean {
  const words = fold(search).split(' ').filter(Boolean);
  return (...texts) => {
    const text = words.length ? fold(texts.join(' ')) : '';
    return words.every((word) => text.includes(word));
  };
}

export const titled = (text: string): string => text.replace(/(^|[ (])\p{Ll}/gu, (start) => start.toUpperCase());

/** A number for plain data, whatever the order of its keys. It changes when the data does. */
export function fingerprint(data: unknown): number {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return checksum([...JSON.stringify(data, sorted)].map((letter) => letter.charCodeAt(0)));
}

/** A spell's name with its level, where that is above the first. */
export const levelled = ({ name, level }: { name: string; level: number }): string =>
  level > 1 ? `${name} ${level}` : name;

export const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
