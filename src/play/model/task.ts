import type { Attribute } from '../../rules/abilities';
import type { Damage, RollOutcome } from '../../rules/dice';
import type { CastSpell } from '../../rules/effects/table';
import type { BackfireTable, Settings } from '../../rules/settings';
import type { Sheet } from '../../rules/sheet';
import type { Result } from '../../rules/stage';
import type { WoundRoll } from '../../rules/wounds';
import type { BookTasks } from './books';
import type { Subject, Targeting } from './subject';
import type { SymbolTasks } from './symbols';

/** The GM outranks the rules. A null leaves the rule's own figure. */
export interface Overrides {
  allows: boolean;
  cost: number | null;
  seconds: number | null;
  /** For the next roll alone. */
  modifier: number;
}

export const NO_OVERRIDES: Overrides = { allows: false, cost: null, seconds: null, modifier: 0 };

/** A spell whose effects are to be resolved, for one subject after another. */
export interface Released extends CastSpell {
  /** How many of its subjects it has dealt with. */
  done?: number;
  /** What the stages that are answered only once came to. Present from when it has first landed. */
  shared?: Record<string, Result>;
  /** Those among whom its subject is picked, where that is not just anyone. */
  among?: Subject[];
  /** It cannot be let go to waste. */
  forced?: boolean;
  /** Its casting has only just ended. */
  sameTurn?: boolean;
  /** The seconds that its first stage takes. */
  takes?: number;
  /** The running spell that offers it, and what the offer is called. */
  offered?: { by: string; label: string };
}

/** For each kind of task: what it is done to or with, and what the player chooses. */
interface Tasks extends SymbolTasks, BookTasks {
  release: { target: Released; choices: Targeting };
  /** The table is asked for only until the campaign has one. */
  backfire: { target: { name: string }; choices: { table?: BackfireTable } };
  strain: { target: { name: string; dice: number }; choices: unknown };
  wound: { target: { roll: WoundRoll }; choices: unknown };
  /** With an attribute, the roll is against that and not the number. */
  check: { target: null; choices: { target: number; attribute?: Attribute | null } };
  damage: { target: null; choices: { damage: Damage } };
}

export type Kind = keyof Tasks;
export type Target<K extends Kind> = Tasks[K]['target'];
export type OwnChoices<K extends Kind> = Tasks[K]['choices'];
export type Choices<K extends Kind = Kind> = { [Each in K]: OwnChoices<Each> & { gm: Overrides } }[K];

/** Only the player's choices. What `targetId` names is looked up, and frozen, when the task starts. */
export type Plan<K extends Kind = Kind> = { [Each in K]: { kind: Each; targetId: string; choices: Choices<Each> } }[K];

export type Dice = { by: 'app'; faces: number[] } | { by: 'player'; total: number };

/** How a stage is settled: by dice, by the GM's word, or by a tap where nothing is rolled. */
export type Answer = Dice | { by: 'gm'; outcome: RollOutcome } | { by: 'tap' };

/** What a task runs under, whatever is edited after its start. */
export interface FrozenFigures {
  sheet: Sheet;
  settings: Settings;
}

export interface TaskProgress {
  /** What follows from a task, such as aiming, takes over its id. */
  id: string;
  terms: FrozenFigures;
  /** The ids of what it is about, and of what led to it. */
  concerns: string[];
  title: string;
  timed: boolean;
  startedAt: number;
  /** When its next timed stage falls due. */
  endsAt: number;
  /** A spell that has landed on all its subjects, and can still be given more. */
  landed: boolean;
  /** What the stages passed came to, by their keys. */
  results: Record<string, Result>;
  distracted: boolean;
  /** Dice rolled against a secret target, waiting for the GM's call. */
  secretDice: Dice | null;
}

/** A plan under way. */
export type Task<K extends Kind = Kind> = { [Each in K]: Plan<Each> & { target: Target<Each> } & TaskProgress }[K];

/** Last time's answers about one thing. They hold only while its fingerprint is the same. */
export type Remembered<K extends Kind = Kind> = {
  [Each in K]: { kind: Each; about: string; fingerprint: number; choices: Partial<OwnChoices<Each>> };
}[K];

/** Who is carrying out which plan, as every action on a task has it. */
export interface OnPlan {
  casterId: string;
  taskId: string;
  plan: Plan;
}
