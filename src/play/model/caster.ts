import type { Cast, Lasting } from '../../rules/effects/effect';
import type { SpellEffect } from '../../rules/effects/table';
import type { Payment, Powerstone } from '../../rules/energy';
import type { Pools } from '../../rules/pools';
import type { Sheet } from '../../rules/sheet';
import type { Named } from '../../rules/words';
import type { WoundRoll } from '../../rules/wounds';
import type { BookMagic } from './books';
import type { Subject } from './subject';
import type { SymbolMagic } from './symbols';
import type { Remembered, Task } from './task';

export const UPKEEPS = ['ask', 'keep', 'end'] as const;
export const UPKEEP_NAMES: Record<(typeof UPKEEPS)[number], string> = {
  ask: 'Ask me',
  keep: 'Keep it up',
  end: 'Let it end',
};

export interface RunningEffect extends Lasting<SpellEffect> {
  id: string;
  name: string;
  spellIds: string[];
  /** Empty for a spell on a thing or a place, unless someone has been caught in it. */
  subjects: Subject[];
  /** It stands on its place when the last subject is rid of it. */
  onArea: boolean;
  endsAt: number;
  /** The casting that it came from, and those of its effects that act while it lasts. */
  cast: Cast;
  holds: SpellEffect[];
  /** The game second at which it last did what it can do only so often. */
  usedAt?: number;
  /** What happens when it can be kept up: time stops to ask, it is paid for, or it ends. */
  upkeep: (typeof UPKEEPS)[number];
}

export interface Rest {
  /** The game second from which the next FP is counted. */
  since: number;
  secondsPerFp: number;
  /** Null to rest until full. */
  until: number | null;
}

/** Whoever can have tasks under way and spells running: a caster, or the GM for the runes that have no owner. */
export interface Actor {
  id: string;
  /** At most one is timed. The others are cast spells that await a roll. */
  tasks: Task[];
  effects: RunningEffect[];
}

export interface Caster extends Actor, Pools {
  sheet: Sheet;
  /** The GM's own caster, who is no part of the party. */
  rival?: true;

  /** The game second from which the reserve's next point is counted; null while it is full. */
  erSince: number | null;
  /** The player would rather pay in FP, and keep the reserve. */
  sparesReserve: boolean;
  stones: Powerstone[];
  rest: Rest | null;
  wounds: Wounds;
  /** Since the caster was made: all awards, and all purchases. An edit of the sheet changes neither. */
  points: { earned: number; spent: number };
  /** In dollars; null where none is kept. */
  purse: number | null;
  symbols: SymbolMagic;
  books: BookMagic;
  /** Last time's answers, oldest first. */
  answers: Remembered[];
  /** Each success today of an effect that gets harder when it is repeated on a subject. */
  repeats: { effect: string; subject: Subject; until: number }[];
}

export const newCaster = (id: string, sheet: Sheet): Caster => ({
  id,
  sheet,

  tasks: [],
  effects: [],
  fp: sheet.fp,
  hp: sheet.hp,
  er: sheet.er,
  erSince: null,
  sparesReserve: false,
  stones: [],
  rest: null,
  wounds: unwounded(),
  points: { earned: 0, spent: 0 },
  purse: null,
  symbols: { ready: [], carried: [], runes: [], loadout: [], loadouts: [] },
  books: { atHand: [], pinned: [], missile: null, studies: [], pursuit: null, taught: [] },
  answers: [],
  repeats: [],
});

/** Undefined for the GM. */
export const casterOf = (actor: Actor): Caster | undefined => ('sheet' in actor ? (actor as Caster) : undefined);

export const identityOf = (caster: Caster): Named => ({ id: caster.id, name: caster.sheet.name });

export const asSubject = (caster: Caster): Subject => ({ casterId: caster.id, name: caster.sheet.name });

export const timedTask = (actor: Actor): Task | undefined => actor.tasks.find((task) => task.timed);

/** It is what a failure costs. */
export const isForced = (task: Task): boolean =>
  task.kind === 'backfire' || task.kind === 'strain' || (task.kind === 'release' && Boolean(task.target.forced));

/** Only the GM can stop it. Dice that await the GM's call may be a failure too. */
export const isBinding = (task: Task): boolean => isForced(task) || task.secretDice !== null;

/** What the reserve will give. */
export const reserveOf = ({ er, sparesReserve }: Caster): number => (sparesReserve ? 0 : er);

/** A cost that only the caster's own energy can pay: the reserve first, then FP. */
export function ownEnergy(caster: Caster, cost: number): Payment {
  const er = Math.min(reserveOf(caster), cost);
  return { er, fp: cost - er, hp: 0, stone: 0 };
}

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
  /** The table skips the rolls to stay conscious, until the next wound. */
  excused: boolean;
  /** The HP lost to the latest blows, each with its game second. Shock follows from them. */
  blows: { lost: number; at: number }[];
  /** The DR that they were last said to wear, besides any spell's. */
  dr: number;
}

export const unwounded = (): Wounds => ({
  fall: null,
  deathRolls: 0,
  major: false,
  consciousAt: null,
  excused: false,
  blows: [],
  dr: 0,
});

/** What the table can skip: a roll, or what a failed one has led to. */
export type Peril = WoundRoll | Exclude<Fall, 'stunned'>;

export const isOn = ({ subjects }: RunningEffect, casterId: string): boolean =>
  subjects.some((subject) => subject.casterId === casterId);

/** Those that wait for something. A spell that has landed stays a little longer, only so that it can catch others. */
export const openTasks = (actor: Actor): Task[] => actor.tasks.filter(({ landed }) => !landed);
