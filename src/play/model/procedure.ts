import type { Payment } from '../../rules/energy';
import type { Settings } from '../../rules/settings';
import type { Sheet } from '../../rules/sheet';
import type { Result, Stage } from '../../rules/stage';
import type { Campaign } from './campaign';
import { type Actor, type Caster, casterOf } from './caster';
import type { Objection } from './objections';
import type { Play } from './play';
import type { Choices, FrozenFigures, Kind, OwnChoices, Target } from './task';

/** A task that another one leads to. */
export type Sequel = { [K in Kind]: { kind: K; target: Target<K>; choices?: Partial<OwnChoices<K>> } }[Kind];

export type TaskStage = Stage & {
  /** What happens whether it is passed or failed. */
  resolve?: (play: Play, result: Result) => Sequel | void;
};

/** How a plan is carried out: its stages in order, a failure at any of them ending it. */
export interface Procedure {
  title: string;
  /** It takes game time, and so is the caster's one task. */
  timed: boolean;
  stages: TaskStage[];
  /** Though it is not timed, the caster must be able to act. */
  acts?: boolean;
  /** It follows a casting at once, so a roll made before any time passes belongs to that casting's turn. */
  sameTurn?: boolean;
  /** The rules that forbid it, unless the GM allows it. */
  objections?: Objection[];
  /** What the player must still say; not even the GM can waive it. */
  questions?: Objection[];
  warnings?: Objection[];
  /** What is still to be paid. The warnings and objections about it are added for every task alike. */
  payment?: Payment;
  /** The figures that the GM may override. */
  cost?: number;
  seconds?: number;
  /** How many of the caster's spells count against the roll. */
  spellsOn?: number;
  /** It has nothing to do until it is given another subject. */
  landed?: boolean;
  /** What success at a last roll will start. Its rolls, and whatever would bar it, are shown before anything is paid. */
  leadsTo?: (roll: Result) => Sequel | undefined;
  finish?: (play: Play, last: Result) => Sequel | void;
  broken?: (play: Play, elapsed: number) => Sequel | void;
}

/** All that a procedure is made from. Its figures come from `sheet` and `settings`, and its callbacks change `caster`. */
export interface Attempt<K extends Kind> extends SceneFor<K>, FrozenFigures {
  target: Target<K>;
  choices: Choices<K>;
  /** Who may do it is settled when it begins. */
  begun: boolean;
  startedAt: number;
  /** Empty until it has begun. */
  taskId: string;
  results: Record<string, Result>;
}

export interface TaskKind<K extends Kind> {
  /** What a plan's `targetId` names. Absent for a task that only follows from another. */
  find?: (scene: SceneFor<K>, targetId: string, choices: Partial<Choices<K>>) => Target<K> | undefined;
  /** Why a task under way cannot go on, if what it needs has gone. */
  lost?: (scene: SceneFor<K>, target: Target<K>) => Objection | undefined;
  defaults: (scene: SceneFor<K>, target: Target<K>) => OwnChoices<K>;
  /** The spell that it is about. Of the spells on the sheet, a task freezes that one alone. */
  spell?: (target: Target<K>) => { id?: string; name: string };
  /** The ids of the things that it is about, for the journal. */
  concerns?: (target: Target<K>) => string[];
  /** What else it freezes, worked out while the sheet is still whole. */
  freezes?: (sheet: Sheet, target: Target<K>) => Partial<Sheet>;
  /** What "Again" takes over from one attempt to the next, besides what is remembered. */
  again?: (choices: Choices<K>) => Partial<OwnChoices<K>>;
  /** The choices worth offering again, and the thing that they are about. What is for one occasion stays out. */
  remembers?: {
    about: (target: Target<K>, settings: Settings) => { id: string; facts: unknown };
    keep: (attempt: Attempt<K>, stages: Stage[]) => Partial<OwnChoices<K>> | undefined;
  };
  /** Its choices stay open after its first roll. */
  openEnded?: boolean;
  procedure: (attempt: Attempt<K>) => Procedure;
}

export type TaskKinds = { [K in Kind]: TaskKind<K> };

/** Who is acting, with the table that says how each kind of task is carried out. */
export interface TaskScene {
  campaign: Campaign;
  actor: Actor;
  kinds: TaskKinds;
}

/** The kinds of task that the GM can have too. */
export const GM_KINDS = ['trigger', 'release', 'check', 'damage'] as const;

/** A scene as one kind of task sees it. `caster` is the actor, unless that is the GM. */
export interface SceneFor<K extends Kind> extends TaskScene {
  caster: K extends (typeof GM_KINDS)[number] ? Caster | undefined : Caster;
}

/** No other kind of task is ever begun for the GM: see `findTarget`. */
export const sceneFor = <K extends Kind>(scene: TaskScene): SceneFor<K> =>
  ({ ...scene, caster: casterOf(scene.actor) }) as SceneFor<K>;

export const backfireOf = (name: string): Sequel => ({ kind: 'backfire', target: { name } });
