import type { Damage, RollRules } from '../../rules/dice';
import type { KeptRoll } from '../../rules/resistance';
import type { Figure } from '../../rules/working';
import type { Plan } from './plan';
import type { Play } from '../play';

/** What a stage came to. `target` is zero where there was none. */
export type Result = KeptRoll;

interface Common {
  key: string;
  label: string;
  /** Seconds from the task's start; absent for a stage that is answered at once. */
  due?: number;
  /** What happens whether it is passed or failed. */
  resolve?: (play: Play, result: Result) => Plan | void;
}

export interface RollStage extends Common {
  type: 'roll';
  target: Figure;
  rules?: RollRules;
  /** "Roll for me" rolls neighbouring stages of this sort together. */
  together?: boolean;
  /** The target is only an upper bound, and the GM calls the outcome. */
  secret?: boolean;
}

export interface ResistStage extends Common {
  type: 'resist';
  by: string;
  roll: KeptRoll;
  target: Figure;
  resistance: number | null;
}

export type Stage =
  | RollStage
  | ResistStage
  | (Common & { type: 'damage'; damage: Damage })
  | (Common & { type: 'table' })
  | (Common & { type: 'tap' });

/**
 * How a plan is carried out: its stages in order, a failure at any of them ending it. Its callbacks change the
 * scene that it was made for, and may return the plan that follows.
 */
export interface Procedure {
  title: string;
  /** It takes game time, and so is the caster's one task. */
  timed: boolean;
  stages: Stage[];
  /** The rules that forbid it, unless the GM allows it. */
  objections?: string[];
  /** What the player must still say; not even the GM can waive it. */
  questions?: string[];
  warnings?: string[];
  /** The figures that the GM may override. */
  cost?: number;
  seconds?: number;
  /** How many of the caster's spells count against the roll. */
  spellsOn?: number;
  finish?: (play: Play, last: Result) => Plan | void;
  broken?: (play: Play, elapsed: number) => void;
}
