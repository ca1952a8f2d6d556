export const QUOTA_KINDS = ['college', 'colleges', 'any', 'name', 'tag'] as const;

/** "Any N of a kind": spells of a college, different colleges, any spells, or spells with `match` in their name or a tag. */
export interface Quota {
  kind: (typeof QUOTA_KINDS)[number];
  match: string;
  amount: number;
}

export const LANGUAGE_USES = ['spoken', 'written'] as const;

/** What a path asks for besides spells. In a name, "…" or "@Beast@" stands for any text. A level of 0 asks for any. */
export type Requirement = { level: number } & (
  | { kind: 'trait' | 'skill'; name: string }
  /** Their sum must reach the level. */
  | { kind: 'attributes'; names: string[] }
  /** An empty name is any language. Levels 1 to 3 are broken, accented and native. */
  | { kind: 'language'; name: string; use: (typeof LANGUAGE_USES)[number] | null }
  /** What only the player or the GM can answer. */
  | { kind: 'question'; name: string }
);

/** A spell's prerequisites, as a tree. `spell` is the key of a library's row. */
export type Need =
  { all: Need[] } | { any: Need[] } | { spell: string } | { quota: Quota } | { requirement: Requirement };

export const DOUBTS = [
  // Nothing has told the path.
  'unknown',
  // It names a spell whose own prerequisites nothing has told.
  'minimum',
  // It was stored empty, before a path could be unknown.
  'unchosen',
] as const;

/** One way to meet a spell's prerequisites. */
export interface Path {
  spells: string[];
  quotas: Quota[];
  requirements: Requirement[];
  /** Set by hand when the price should not follow the lists. */
  count: number | null;
  doubt?: (typeof DOUBTS)[number];
}
