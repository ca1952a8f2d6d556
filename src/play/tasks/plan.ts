import type { Damage, Outcome } from '../../rules/dice';
import type { Libram } from '../../rules/books/libram';
import type { KeptRoll } from '../../rules/resistance';
import type { MemorisedSpell } from '../../rules/sheet';
import type { Behaviour, Inscription } from '../../rules/symbols/spell';
import type { Care } from '../../rules/symbols/skills';
import type { BOOK_RESTS, Effect, Parchment, Placing, Rune, Writing } from '../belongings';

/** The GM outranks the rules. A null leaves the rule's own figure. */
export interface Overrides {
  allows: boolean;
  cost: number | null;
  seconds: number | null;
}

export const NO_OVERRIDES: Overrides = { allows: false, cost: null, seconds: null };

export interface DrawPlan extends Care, Placing {
  kind: 'draw';
  spell: Inscription;
  level: number;
  trigger: string;
  extraFp: number;
}

export interface Paying {
  stoneId: string | null;
  /** Null for the cheapest split. */
  fromStone: number | null;
  hpBurned: number;
}

export interface CastingChoices extends Paying {
  /** The cost, base cost or missile size chosen; null until it is known. */
  amount: number | null;
  castingSeconds: number | null;
  radius: number;
  subject: string;
  yards: number;
  /** Null to count the caster's running spells. */
  spellsOn: number | null;
}

export interface RitualPlan extends CastingChoices {
  kind: 'ritual';
  libram: Libram;
  extraEnergy: number;
  rest: (typeof BOOK_RESTS)[number];
  hasMaterials: boolean;
}

export interface MemoryPlan extends CastingChoices {
  kind: 'memory';
  known: MemorisedSpell;
}

/** A spell let loose, with its numbers worked out. */
export interface CastSpell {
  name: string;
  aimed: { skill: 'gaze' | 'projectile'; maxYards: number | null } | null;
  resisted: (NonNullable<Behaviour['resisted']> & { roll: KeptRoll }) | null;
  damaging: { damage: Damage; text: string } | null;
  followUp: (NonNullable<Behaviour['followUp']> & { skill: number; destination: string }) | null;
  lasting: Pick<Effect, 'seconds' | 'detail' | 'maintenance' | 'spellOn'> | null;
}

export interface ReleasePlan {
  kind: 'release';
  spell: CastSpell;
  subject: string;
  yards: number;
  size: number;
  /** The subject's resistance, when the player knows it. */
  resistance: number | null;
  warpYards: number;
  extraFp: number;
}

/** Everything that a player has chosen about one thing to do. */
export type Plan = { gm: Overrides } & (
  | DrawPlan
  | { kind: 'activate'; parchment: Parchment }
  | { kind: 'study'; parchment: Parchment }
  | { kind: 'trigger'; rune: Rune }
  | RitualPlan
  | MemoryPlan
  | (Paying & { kind: 'grow'; points: number })
  | ReleasePlan
  | { kind: 'backfire'; name: string }
  | { kind: 'finish-writing'; writing: Writing }
  | { kind: 'check'; target: number }
  | { kind: 'damage'; damage: Damage }
);

export type PlanOf<Kind extends Plan['kind']> = Extract<Plan, { kind: Kind }>;

export type Dice = { by: 'app'; faces: number[] } | { by: 'player'; total: number };

/** How a stage is settled: by dice, by the GM's word, or by a tap where nothing is rolled. */
export type Answer = Dice | { by: 'gm'; outcome: Outcome } | { by: 'tap' };

/** A plan under way. What follows from it, such as aiming, takes over its id. */
export interface Task {
  id: string;
  plan: Plan;
  title: string;
  timed: boolean;
  startedAt: number;
  /** When its next timed stage falls due. */
  endsAt: number;
  /** The keys of the stages passed. */
  passed: string[];
  distracted: boolean;
  /** Dice rolled against a secret target, waiting for the GM's call. */
  uncalled: Dice | null;
}
