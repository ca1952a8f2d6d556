import type { Payment } from '../../rules/energy';
import { seededDie } from '../../rules/seeded-die';
import type { Settings } from '../../rules/settings';
import type { Sheet } from '../../rules/sheet';
import type { Result, Stage } from '../../rules/stage';
import { sum } from '../../rules/working';
import { GM, kindOfActor, NEW_GM } from './actors';
import type { Campaign, Header, RecordKind, Records, Scene, Tables } from './campaign';
import { type Actor, type Caster, casterOf } from './caster';
import type { Fact } from './facts';
import type { Roll } from './journal';
import { gone, type Objection } from './objections';
import type { Item } from './parcel';
import type { Choices, FrozenFigures, Kind, OwnChoices, Target } from './task';

/** Thrown to leave an action that the state of the campaign does not allow. `apply` returns its objection. */
export class Refusal extends Error {
  readonly objection: Objection;

  constructor(objection: Objection) {
    super(objection.is);
    this.objection = objection;
  }
}

export function refuse(objection: Objection): never {
  throw new Refusal(objection);
}

/** What a magic adds to the actions that the two share. */
export interface Magic {
  /** What a new campaign starts with. */
  stock?: Partial<Tables>;
  equipSample: (play: Play, scene: Scene) => void;
  /** Makes a new rival ready for a fight. */
  equipRival?: (play: Play, scene: Scene) => void;
  /** Takes its own part of a parcel, and gives loot to `casterId`. A caster's record is in place by then. */
  receive: (play: Play, item: Item, casterId: string | null) => void;
  /** Credits its own kinds of work with downtime. `worked` gives a caster's working seconds, or a hired hand's. */
  work?: (play: Play, worked: (caster?: Caster) => number) => void;
  /** An edited sheet, with whatever follows from the edit. */
  edited?: (before: Sheet, after: Sheet) => Sheet;
  /** Runs after every action, and restores whatever must always hold. */
  settle: (play: Play) => void;
}

/** The tables of play/actions.ts, which lower rooms are handed and may not import. */
export interface Rulebook {
  magics: Magic[];
  tasks: TaskKinds;
}

/** One action in the making. Records are copied when first edited, so what it leaves alone keeps its identity. */
export class Play {
  readonly campaign: Campaign;
  title: Fact = { is: 'turn' };
  headline: Fact | null = null;
  actor: Actor | null = null;
  taskId: string | null = null;
  readonly facts: Fact[] = [];
  /** What happened meanwhile, told after the action's own facts. */
  readonly meanwhile: Fact[] = [];
  readonly rolls: Roll[] = [];
  /** The ids of what the action is about, besides those that its facts hold. */
  readonly concerns: string[] = [];
  readonly before: Campaign;
  readonly magics: Magic[];
  readonly tasks: TaskKinds;
  private readonly seed: string;
  private minted = 0;
  private die: (() => number) | undefined;

  constructor(before: Campaign, seed: string, { magics, tasks }: Rulebook) {
    this.magics = magics;
    this.tasks = tasks;
    this.before = before;
    this.seed = seed;
    this.campaign = { ...before };
  }

  /** As unique as the action's own random id. */
  newId(): string {
    return `${this.seed}.${this.minted++}`;
  }

  /** Dice that no one could throw by hand, such as a year's daily rolls. They follow from the action's own random id. */
  roll(dice: number): number {
    return sum(Array.from({ length: dice }, (this.die ??= seededDie(this.seed))));
  }

  record(...facts: Fact[]): void {
    this.facts.push(...facts);
  }

  /** Records what came of the action. The first such fact is the one to read aloud. */
  announce(fact: Fact): void {
    this.headline ??= fact;
    this.record(fact);
  }

  /** How far it has moved the clock. */
  get seconds(): number {
    return this.campaign.clock - this.before.clock;
  }

  header(): Header {
    if (this.campaign.header === this.before.header) this.campaign.header = structuredClone(this.before.header);
    return this.campaign.header;
  }

  get<Kind extends RecordKind>(kind: Kind, id: string): Records[Kind] {
    const tables: Tables = this.campaign;
    return tables[kind][id] ?? refuse(gone('record'));
  }

  edit<Kind extends RecordKind>(kind: Kind, id: string): Records[Kind] {
    const record = this.get(kind, id);
    if (record !== this.before[kind][id]) return record;
    if (!('sheet' in record)) return this.put(kind, record);
    // A sheet may hold hundreds of spells, and few actions change it.
    const { sheet, ...rest } = record;
    return (this.table(kind)[id] = { ...structuredClone(rest), sheet } as Records[Kind]);
  }

  /** The only way to edit a sheet in place: an edited caster still shares theirs with the campaign as it was. */
  sheetOf(casterId: string): Sheet {
    const caster = this.edit('casters', casterId);
    if (caster.sheet === this.before.casters[casterId]?.sheet) caster.sheet = structuredClone(caster.sheet);
    return caster.sheet;
  }

  put<Kind extends RecordKind>(kind: Kind, record: Records[Kind]): Records[Kind] {
    return (this.table(kind)[record.id] = structuredClone(record));
  }

  remove(kind: RecordKind, id: string): void {
    delete this.table(kind)[id];
  }

  /** Edits a caster, or the GM. */
  editActor(id: string): Actor {
    return id === GM && !this.campaign.gm[GM] ? this.put('gm', NEW_GM) : this.edit(kindOfActor(id), id);
  }

  /** Edits the caster in whose name the action is journalled. */
  as(casterId: string): Scene & TaskScene {
    return { caster: this.edit('casters', casterId), ...this.asActor(casterId) };
  }

  /** The same, where it may be the GM who acts. */
  asActor(id: string): TaskScene {
    this.actor = this.editActor(id);
    return { campaign: this.campaign, actor: this.actor, kinds: this.tasks };
  }

  private table<Kind extends RecordKind>(kind: Kind): Record<string, Records[Kind]> {
    const tables: Tables = this.campaign;
    if (tables[kind] === this.before[kind]) tables[kind] = { ...tables[kind] };
    return tables[kind];
  }
}

/** Refuses over the first objection, unless the GM allows it; then the journal says so. */
export function waive(play: Play, objections: Objection[], gmAllows: boolean): void {
  if (objections[0] && !gmAllows) refuse(objections[0]);
  play.record(...objections.map((objection): Fact => ({ is: 'gm-allows', objection })));
}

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
