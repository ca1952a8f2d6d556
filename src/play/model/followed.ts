/** A task, piece or effect: its name with its level, and the seconds that it has left, if it is counting any. */
export interface Mention {
  name: string;
  left: number | null;
  /** An effect that is set to be kept up, and so goes on past its time. */
  kept?: true;
}

export const LISTS = ['tasks', 'effects', 'ready', 'runes', 'carried'] as const;
export type Lists = Record<(typeof LISTS)[number], Mention[]>;

/** What a phone keeps of a caster who is played on another. */
export interface Followed {
  /** The ids that they have on other phones. */
  knownAs: string[];
  /** Of the latest code that was taken. */
  shownAt: number;
  /** What that code listed, and the game second here at which it was read. Null after a whole caster. */
  listed: { lists: Lists; readAt: number } | null;
}
