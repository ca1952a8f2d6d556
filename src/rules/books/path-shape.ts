export const QUOTA_KINDS = ['college', 'colleges', 'any', 'name'] as const;

/** "Any N of a kind": spells of a college, different colleges, any spells, or spells with `match` in their name. */
export interface Quota {
  kind: (typeof QUOTA_KINDS)[number];
  match: string;
  amount: number;
}

/** One way to meet a spell's prerequisites. */
export interface Path {
  spells: string[];
  quotas: Quota[];
  /** Advantages and attributes, such as "Empathy", "Magery 2" or "IQ 12". */
  traits: string[];
  /** Set by hand when the price should not follow the lists. */
  count: number | null;
}
