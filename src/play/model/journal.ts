import type { RollOutcome } from '../../rules/dice';
import type { KeyFigure } from '../../rules/effects/effect';
import type { Payment } from '../../rules/energy';
import type { Stage } from '../../rules/stage';
import type { Figure } from '../../rules/working';
import type { Fight } from './campaign';

export interface Roll {
  /** Of the stage that it answered. */
  key: string;
  type: Stage['type'];
  label: string;
  by: 'app' | 'player' | 'gm';
  /** How many dice it takes. */
  dice: number;
  faces: number[];
  total: number | null;
  target: Figure | null;
  /** The target is only an upper bound. */
  secret: boolean;
  outcome: RollOutcome | null;
  /** The result in words, such as "Success by 3" or "9 damage". */
  verdict: string;
  /** How a contest was settled. */
  why?: string;
}

export interface JournalEntry {
  id: string;
  /** Its place in the campaign's journal, from 1. */
  number: number;
  /** Real time, in milliseconds. */
  at: number;
  /** What the game clock read afterwards, and how many seconds passed. */
  clock: number;
  seconds: number;
  /** As it stood afterwards. */
  fight: Fight | null;
  casterId: string | null;
  casterName: string;
  taskId: string | null;
  title: string;
  rolls: Roll[];
  notes: string[];
  /** The note to read aloud, where one says what came of it all. */
  headline?: string;
  keyFigure?: KeyFigure;
  /** What was paid, and the notes that say so. */
  payments?: { payment: Payment; note: string }[];
  /** The notes that tell of harm to a caster. */
  dangers?: string[];
  /** The ids of the casters, spells and things that it is about. */
  concerns: string[];
  /** An entry for the GM alone is in no shared journal. */
  readers: Readers;
  reroll: boolean;
  fate: 'stands' | 'undone' | 'corrected';
}

export const READERS = ['table', 'gm'] as const;
export type Readers = (typeof READERS)[number];
