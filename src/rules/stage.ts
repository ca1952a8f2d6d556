import type { Attribute } from './abilities';
import { type Damage, LOWEST_TARGET, oddsOf, type RollRules } from './dice';
import type { RuleObjection } from './objections';
import type { KeptRoll } from './resistance';
import type { Figure } from './working';

/** A number that a stage needs from the player. None needs the keyboard. */
export interface Question {
  key: string;
  label: string;
  initial: number;
  /** Chips to pick from, or the bounds of a stepper. */
  among: { value: number; label: string; detail?: string; name?: string }[] | [min: number, max: number];
  /** How an answer reads, when not as a plain number. */
  text?: (value: number) => string;
  /** Each of a spell's subjects has an answer of their own. */
  perSubject?: boolean;
  /** Last time's answer is offered again. */
  remembered?: boolean;
  /** For one that is seldom changed, and so folded away: a word for the fold's title. */
  minor?: string;
}

interface Common {
  key: string;
  label: string;
  /** Seconds from the task's start; absent for a stage that is answered at once. */
  due?: number;
  /** Seconds that pass as it is answered, whenever that is. */
  takes?: number;
  asks?: Question[];
  /** Passing it leaves the task's choices open. */
  preliminary?: boolean;
  /** What the GM may say in its place, such as "Defended". That fails it. */
  orElse?: string;
  /** There is nothing to ask, so it is passed at once with this result. */
  settled?: Result;
}

export interface RollStage extends Common {
  type: 'roll';
  target: Figure;
  rules?: RollRules;
  /** A spell that changes this attribute changes the target. */
  basedOn?: Attribute;
  /** Its target already counts whatever changes that attribute. */
  boosted?: boolean;

  /** "Roll for me" rolls neighbouring stages of this sort together. */
  together?: boolean;
  /** The target is only an upper bound, and the GM calls the outcome. */
  secret?: boolean;
  /** The GM throws the dice out of sight, and calls the outcome. */
  byGm?: boolean;
}

export interface ResistStage extends Common {
  type: 'resist';
  by: string;
  roll: KeptRoll;
  target: Figure;
  resistance: number | null;
  /** That the spell gets through, given that its casting succeeds. */
  chance: number;
}

/** One thing that a task waits for: a roll of some sort, or a tap. */
export type Stage =
  | RollStage
  | ResistStage
  | (Common & {
      type: 'damage';
      damage: Damage;
      unit?: string;
      /** What a total comes to, if not its sum with the adds. */
      verdictOf?: (total: number) => string;
    })
  | (Common & { type: 'table' })
  | (Common & { type: 'tap' });

/** Why dice cannot be rolled for a stage, unless the GM allows it. */
export const rollObjections = (stage: Stage | undefined): RuleObjection[] =>
  stage?.type === 'roll' && stage.target.value < LOWEST_TARGET ? [{ is: 'target-too-low' }] : [];

/** What a stage came to. `target` is zero where there was none. */
export type Result = KeptRoll;

export const UNROLLED: Result = { target: 0, total: null, outcome: 'success' };

export function chanceOf(stage: Stage): number {
  if (stage.type === 'roll') return oddsOf(stage.target.value, stage.rules).chance;
  return stage.type === 'resist' ? stage.chance : 1;
}

/** The chance of passing every one of them. */
export const chanceOfAll = (stages: Stage[]): number => stages.reduce((chance, stage) => chance * chanceOf(stage), 1);
