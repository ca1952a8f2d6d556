export const QUOTA_KINDS = ['college', 'colleges', 'any', 'name', 'tag'] as const;

/** "Any N of a kind": spells of a college, different colleges, any spells, or spells with `match` in their name or a tag. */
export interface Quota {
  kind: (typeof QUOTA_KINDS)[number];
  match: string;
  amount: number;
}

/** One way to meet a spell's prerequisites. */
export interface Path {
  spells: string[];
  quotas: Quota[];
  /** All but spells: "Empathy", "Magery 2", "IQ+DX 24", "Poisons skill 12", "Acute…", or a question that ends in "?". */
  traits: string[];
  /** Set by hand when the price should not follow the lists. */
  count: number | null;
}
