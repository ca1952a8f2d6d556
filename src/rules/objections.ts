import type { Fatigue } from './pools';

// Why the rules forbid something, or warn of it, as data. play/wording/objections.ts has the sentences.

/** An entry of a table of facts, with its key. */
export type Tagged<Table, Key extends keyof Table = keyof Table> = { [Each in Key]: { is: Each } & Table[Each] }[Key];

/** `name` is that of the caster whose sheet was judged. */
export interface RuleObjections {
  'no-mana': unknown;
  /** With `reimport`, their file gave them spells and nothing to cast them with. */
  'needs-mage': { reimport: boolean };
  'target-too-low': unknown;
  'out-of-range': { yards: number };
  'not-on-self': unknown;
  tires: { fp: number; hurt: number; fatigue: Fatigue };

  'unknown-symbols': { name: string; lexicon: string; symbols: string[] };
  'needs-empowerment': { name: string; cost: number; needed: number; has: number };
  'past-improvising': { cost: number; reach: number; needed: number | null };
  'above-highest-level': { highest: number };
  'needs-steering': { form: string };
  'no-repertoire': unknown;

  'no-grimoire': unknown;
  'spell-not-allowed': unknown;
  'unusable-book': unknown;
  /** The language is null for someone who cannot read at all. */
  'cannot-read': { name: string; language: string | null };
  'needs-magery': { level: number };
  'lacks-path': { missing: string[] };
  'doubtful-path': { open: string[]; unlisted: boolean };
  'no-learning': unknown;
  'known-already': unknown;
}

export type RuleObjection = Tagged<RuleObjections>;
