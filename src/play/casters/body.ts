// What wounds have left of a caster, beyond their HP.

export const FALLS = ['stunned', 'unconscious', 'dead'] as const;
export type Fall = (typeof FALLS)[number];

export interface Wounds {
  /** What a failed HT roll has brought them to. */
  fall: Fall | null;
  /** The HT rolls to live that are still to be made. */
  deathRolls: number;
  /** A major wound awaits its HT roll. */
  major: boolean;
  /** The game second for which they last stayed conscious. */
  consciousAt: number | null;
  /** The table has waved away the rolls to stay conscious, until the next wound. */
  excused: boolean;
}

export const UNWOUNDED: Wounds = { fall: null, deathRolls: 0, major: false, consciousAt: null, excused: false };

export const WOUND_ROLLS = ['death', 'major', 'conscious', 'stun'] as const;
export type WoundRoll = (typeof WOUND_ROLLS)[number];
