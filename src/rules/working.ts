/** The section of the in-app guide that explains a line of working. */
export type Topic =
  | 'dice'
  | 'gm'
  | 'range'
  | 'resisting'
  | 'energy'
  | 'mana'
  | 'drawing'
  | 'activating'
  | 'studying'
  | 'runes'
  | 'forms'
  | 'improvising'
  | 'libram-skill'
  | 'energy-for-skill'
  | 'languages'
  | 'memory'
  | 'writing';

export interface Line {
  label: string;
  value: number;
  /** A base starts the sum and a modifier adds to it; a cap limits the total after every modifier. */
  role: 'base' | 'modifier' | 'cap';
  topic: Topic;
}

/** A number together with the lines that it was summed from. */
export interface Figure {
  value: number;
  working: Line[];
}

export const base = (label: string, value: number, topic: Topic): Line => ({ label, value, role: 'base', topic });
export const modifier = (label: string, value: number, topic: Topic): Line => ({
  label,
  value,
  role: 'modifier',
  topic,
});
export const cap = (label: string, value: number, topic: Topic): Line => ({ label, value, role: 'cap', topic });

export function figure(...lines: Line[]): Figure {
  const terms = lines.filter((line) => line.role === 'base' || (line.role === 'modifier' && line.value !== 0));
  const caps = lines.filter((line) => line.role === 'cap');
  return {
    value: Math.min(sum(terms.map((line) => line.value)), ...caps.map((line) => line.value)),
    working: [...terms, ...caps],
  };
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** With a true minus sign. */
export const figureText = (value: number): string => String(value).replace('-', '−');

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export function amountOf({ role, value }: Line): string {
  return role === 'modifier' ? signed(value) : role === 'cap' ? `at most ${value}` : String(value);
}

export const leadOf = ({ label, role }: Line): string => (role === 'modifier' ? label : `${label}:`);

export const workingText = (figure: Figure): string =>
  figure.working.map((line) => `${leadOf(line)} ${amountOf(line)}`).join(' · ');
