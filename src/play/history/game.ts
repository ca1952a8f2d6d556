import type { Campaign, Header, Records } from '../model/campaign';
import type { Outcome } from '../model/facts';
import type { JournalEntry } from '../model/journal';
import type { Answer, OnPlan } from '../model/task';
import type { Live } from '../time/live';
import type { CasterParts } from './parts';

/** The version of everything stored or exported. docs/data.md says how to change it. */
export const FORMAT = 4;

export const UNDO_DEPTH = 200;

/** The part of a campaign that lies outside undo. */
export interface Ledger {
  id: string;
  /** Counts every write, so that two windows cannot overwrite each other. Zero until first saved. */
  revision: number;
  /** The most recently opened campaign is the one that the app starts in. */
  openedAt: number;
  casterId: string | null;
  live: Live | null;
  entries: number;
  /** Steps `oldest + 1` to `done` can be undone, and from there to `made` redone. */
  oldest: number;
  done: number;
  made: number;
  /** The entry of step `done`. */
  last: JournalEntry | null;
  /** Rolls taken back and not yet made again, for marking rerolls. */
  undoneRolls: string[];
}

export interface Game {
  campaign: Campaign;
  ledger: Ledger;
}

/** A change to a caster holds only the parts that differ, unless it adds or removes them. */
export type Stored = Omit<Records, 'casters'> & { header: Header; casters: CasterParts };
export type AnyRecord = Stored[keyof Stored];

export type Change = {
  [Kind in keyof Stored]: { kind: Kind; id: string; before: Stored[Kind] | null; after: Stored[Kind] | null };
}[keyof Stored];

/** One action, as undo keeps it. */
export interface Step {
  number: number;
  /** The rolls that it made, so that they can be corrected. */
  rolled: (OnPlan & { answers: Answer[] }) | null;
  entry: JournalEntry;
  changes: Change[];
  clock: { before: number; after: number };
}

/** Everything that one transaction writes. */
export interface Commit {
  game: Game;
  changes: Change[];
  entries: JournalEntry[];
  step?: Step;
  /** Of an action. It is not saved: the journal keeps its words. */
  outcome?: Outcome;
  /** The steps before that one, which a correction has made again. */
  earlierSteps?: Step[];
}

export const canUndo = (ledger: Ledger): boolean => ledger.done > ledger.oldest;
export const canRedo = (ledger: Ledger): boolean => ledger.made > ledger.done;
/** The rolls of a whole loadout belong to no one task, and are undone together. */
export const canCorrect = (ledger: Ledger): boolean => canUndo(ledger) && Boolean(ledger.last?.taskId);

export const newLedger = (id: string, now: number): Ledger => ({
  id,
  revision: 0,
  openedAt: now,
  casterId: null,
  live: null,
  entries: 0,
  oldest: 0,
  done: 0,
  made: 0,
  last: null,
  undoneRolls: [],
});
