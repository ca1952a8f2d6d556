import type { ShopSize } from '../../content/books/titles/signs';
import type { Quality } from '../../rules/books/libram';
import type { OwnEffects } from '../../rules/books/spell';
import type { Spoilable } from '../../rules/effects/effect';
import type { SpellEffect } from '../../rules/effects/table';
import type { Payment, Powerstone } from '../../rules/energy';
import type { Blow } from '../../rules/injury';
import type { Mana } from '../../rules/mana';
import type { Tagged } from '../../rules/objections';
import type { Fatigue, Pools } from '../../rules/pools';
import type { BackfireTable, SettingKey, Settings } from '../../rules/settings';
import type { PieceKind } from '../../rules/symbols/points';
import type { Inscription } from '../../rules/symbols/spell';
import type { WoundRoll } from '../../rules/wounds';
import type { Writing } from './books';
import type { Fall, Peril, RunningEffect } from './caster';
import type { Readers, Roll } from './journal';
import type { LootKind, LootMark } from './loot';
import type { Objection } from './objections';
import type { Stop } from './running-spells';
import type { Subject } from './subject';
import type { Parchment, Rune } from './symbols';

// What an action can come to, as numbers, ids and keys. Each fact has one sentence in wording/, which no code reads back.

type Whose = { casterId: string };
type Name = { name: string };
type Change = { from: number; to: number };
type Span = { seconds: number };
type Left = { left: number };
type Reason = { reason: string };
type Titled = { title: string };
type Convalescence = Whose & Record<'ht' | 'rolls' | 'made' | 'healed' | 'down', number>;
type Energy = Whose & { energy: number; hasReserve: boolean };
type OfStone = Whose & { stone: Pick<Powerstone, 'name' | 'charge'> };
type OfSpell = { spell: Inscription };
type OfBookSpell = { spell: string };
type OfParchment = { parchment: Pick<Parchment, 'spell' | 'unread'> };
type OfRune = { rune: Omit<Rune, 'maker'> };

export interface CasterFacts {
  joins: Whose;
  'edit-caster': Whose;
  'delete-caster': Whose;
  'set-pool': Change & { pool: keyof Pools };
  'set-stone': Change & { name: string };
  'spare-reserve': { spares: boolean };
  hurt: Whose & { pool: 'hp' | 'fp'; injury: number; blow?: Blow; dr?: number };
  heal: Whose & { pool: 'hp' | 'fp'; amount: number };
  'spend-fp': { fp: number };
  'missile-lost': Whose & { spell: string };
  'end-effect': { effect: RunningEffect };
  maintain: { effect: RunningEffect };
  'set-upkeep': { effect: RunningEffect };
  'change-settings': unknown;
  'gm-allows': { objection: Objection };
  paid: { payment: Payment };
  overdrawn: { hp: number };
  refunded: unknown;
  fatigue: Whose & { fatigue: Fatigue };
  'pool-left': Whose & { pool: keyof Pools; left: number };
  shock: Whose & { penalty: number };
  reeling: Whose;
  'major-wound': Whose;
  failing: Whose & { modifier: number };
  'death-rolls': Whose & { rolls: number };
  falls: Whose & { fall: Fall };
  survives: Whose & { roll: WoundRoll };
  'comes-round': Whose;
  'skip-peril': { peril: Peril };
  convalesces: Convalescence;
  'stone-drained': Whose & { name: string; points: number };
  blotted: Whose & { spells: string[] };
  'nothing-to-spoil': { what: Spoilable; fp: number };
  distracted: Whose;
  'levels-follow': { spells: { name: string; level: number }[] };
  'listed-twice': { spells: string[] };
  'campaign-renamed': { name: string };
  'setting-changed': { key: SettingKey } & Record<'from' | 'to', Settings[SettingKey]>;
  'failure-line-changed': { total: number; line: string };
  'house-rules-changed': { erased: boolean };
}

export interface PointFacts {
  award: Reason & { points: number };
  buy: { name: string; level: number };
  'spend-elsewhere': Reason;
  'set-purse': Record<'from' | 'to', number | null>;
  'adjust-purse': Reason & { by: number };
  'points-left': Left;
  'points-spent': Left & { points: number };
  'purse-left': Left;
  'purse-paid': Left & { casterId: string; price: number };
}

export interface TimeFacts {
  'start-fight': unknown;
  'end-fight': { turns: number };
  turn: unknown;
  pass: Span;
  'go-on': Span;
  stay: { left: number };
  sleep: Span;
  rest: Span;
  'stop-resting': unknown;
  timer: Span;
  'set-clock': { reading: number };
  'set-mana': { mana: Mana };
  pin: { modifier: number };
  'clock-moved': { by: number };
  stop: { stop: Stop };
  'stopped-short': { left: number };
  /** `keptUp` names the spells whose upkeep has kept a rest from filling the pool. */
  'rest-ends': Whose & { fp: number; full: number; keptUp: string[] };
  'effect-ends': { effect: RunningEffect };
  lapses: Whose & { effect: RunningEffect };
  'placed-rune-armed': unknown;
  'rune-armed': { spell: { name: string } };
  'kept-up': Energy & { effect: RunningEffect };
  recovers: Energy;
  'stone-gains': OfStone;
  'stone-recharges': OfStone;
  'stays-awake': Whose & { task: string };
}

export interface TaskFacts {
  task: Titled;
  'task-goes-on': Titled & { seconds: number };
  'task-interrupted': Titled;
  'task-abandoned': Titled;
  'broken-off': Titled & { why: Objection };
  'rest-broken': unknown;
  'gm-cost': { cost: number };
  'gm-time': { seconds: number };
  'concentration-lost': unknown;
  'too-exhausted': { casterId: string };
  'only-time-lost': unknown;
  'costs-nothing': unknown;
  'task-waived': Titled;
  forced: unknown;
  strained: { fp: number };
  'backfires-chosen': { table: BackfireTable };
  'backfire-line': { total: number; line: string; page: string };
  effect: { effect: SpellEffect; figures: unknown; subject: Subject };
  /** The subject is null for a spell on a thing or a place. */
  'effect-starts': { effect: RunningEffect; subject: Subject | null };

  'spell-goes-on': unknown;
  'effect-replaced': unknown;
  'takes-effect': { name: string; subject: Subject | null };
  'about-spell': { about: string };
  wasted: unknown;
  spared: { subject: Subject };
}

export interface HandOverFacts {
  received: { name: string };
  'pack-held': { kinds: string[] };
  'item-stood': { index: number; status: ItemStatus };
  'loot-received': { kind: LootKind; name: string };
  'meant-for': { kind: LootKind; name: string; here: boolean };

  'lost-with-copy': { lost: Belonging[] };
  'since-given': { name: string; casterId: string };
  'since-taken': { name: string; casterId: string };
  'card-read': { name: string; isNew: boolean };
  'card-sheet': { name: string };
  'card-removed': { name: string };
  'lexicon-gains': { name: string; symbols: string[] };
  'lexicon-loses': { name: string; symbols: string[] };
  'edit-arrives': { name: string };
  'edit-stays': { name: string };
  'loot-made': { kind: LootKind };
  'loot-rolled': { kind: LootKind };
  'loot-marked': { kind: LootKind; mark: LootMark; on: boolean };
  'loot-deleted': { kind: LootKind };
  'secret-kept': { secret: boolean };
  ticked: { list: 'pack' | 'cards'; on: boolean; amount: number };
  'code-kept': unknown;
  'codes-dropped': { amount: number };
}

export interface SymbolFacts {
  'add-piece': OfSpell & { place?: string };
  'give-parchment': OfParchment & { toId: string | null };
  'discard-parchment': OfParchment;
  'reveal-parchment': OfSpell;
  'erase-rune': OfRune;
  'change-rune': OfRune;
  refill: { name: string | null };
  'save-loadout': Name;
  'delete-loadout': Name;
  'save-spells': { spells: string[] };
  'learn-symbol-spell': OfSpell;
  'learned-trigger': { trigger: string };
  'save-lexicon': Name;
  'save-place': Name & { was: string | null };
  'delete-listed': Name;
  'parchment-ready': OfSpell;
  'rune-placed': OfRune;
  'rune-waits': OfRune;
  displaced: OfSpell & { casterId: string; place?: string };
  spoiled: OfSpell;
  'no-rune': unknown;
  'rune-is-dud': unknown;
  'made-permanent': unknown;
  'gm-improvising-cost': { fp: number };
  'improvising-refunded': unknown;
  'improvising-fails': { critical: boolean };
  'activation-fails': { usedUp: boolean };
  'activation-broken': { kept: boolean };
  'study-fails': unknown;
  'parchment-read': OfSpell;
  'spell-does': OfSpell;
  'in-satchel': unknown;
  'rune-discharged': { rearms: boolean; place: string };
  drawing: Drawing;
  took: { seconds: number };
  'known-edited': KnownEdit;
  'beyond-empowerment': { objection: Objection };
  'spells-lost': { casterId: string; symbols: string[]; spells: string[] };
  'symbol-removed': { symbol: Name; spells: string[] };
  'symbols-repriced': { casterId: string; from: number; to: number };
  'no-longer-known': { casterId: string; points: number };
  'original-stays': unknown;
  'symbol-learned': Name;
  'trigger-changed': Whose & Name & { trigger: string };
  'lexicon-deleted': { shipped: boolean };
}

export interface BookFacts {
  'save-libram': OfBookSpell & { isNew: boolean };
  'buy-libram': OfBookSpell;
  'give-libram': OfBookSpell & { toId: string | null };
  study: OfBookSpell & { hours: number };
  'learn-with-points': OfBookSpell & { points: number };
  'save-known': OfBookSpell & { level: number };
  'add-known': { spells: number };
  forget: OfBookSpell;
  'no-refund': unknown;
  'pick-power': OfBookSpell & { power: string };
  'pin-spell': OfBookSpell & { pinned: boolean };
  'set-custom-effect': OfBookSpell & { cleared: boolean };
  'custom-effect': OfBookSpell & { own: OwnEffects };
  'complete-weapons': unknown;
  'weapons-completed': { spells: string[] };
  'let-go': OfBookSpell & { thrown: boolean };
  'start-writing': OfBookSpell & { hired: boolean; copy: boolean };
  'log-days': OfBookSpell & { days: number; lost: boolean };
  'abandon-writing': OfBookSpell;
  downtime: { seconds: number };
  pursue: { spell: string | null };
  'set-teacher': OfBookSpell & { taught: boolean };
  'stock-shop': { size: ShopSize };
  'change-stock': { how: 'add' | 'edit' | 'reroll' | 'remove'; shop: string };
  'rename-shop': { name: string };
  'delete-shop': { name: string };
  'shop-arrived': unknown;
  'shop-updated': { added: number; gone: number };
  'shop-is-own': unknown;
  'tell-of-purchase': unknown;
  'shop-sold': { spells: string[] };
  'missile-in-hand': OfBookSpell & { points: number };
  'missile-grown': OfBookSpell & { points: number };
  'skill-cuts-cost': { by: number };
  'language-fails': unknown;
  'book-finished': { quality: Quality };
  'book-shelved': { writerSkill: number };
  'now-known': OfBookSpell & { level: number };
  studied: Whose & OfBookSpell & { hours: number; left: number };
  written: { writing: Writing; wages: number };
  'will-take': { days: number };
}

export type Facts = CasterFacts & PointFacts & TimeFacts & TaskFacts & HandOverFacts & SymbolFacts & BookFacts;
export type FactKey = keyof Facts;

/** One thing that happened. */
export type Fact<Key extends FactKey = FactKey> = Tagged<Facts, Key>;

export interface Outcome {
  /** In whose name it is journalled. */
  casterId: string | null;
  taskId: string | null;
  title: Fact;
  facts: Fact[];
  /** The one of `facts` to read aloud, where one says what came of it all. */
  headline: Fact | null;
  rolls: Roll[];
  /** The ids of what it is about, and who may read of it. */
  concerns: string[];
  readers: Readers;
  /** How far it moved the game clock. */
  seconds: number;
}

export const factsOf = <Key extends FactKey>({ facts }: Pick<Outcome, 'facts'>, key: Key): Fact<Key>[] =>
  facts.filter(({ is }) => is === key) as unknown as Fact<Key>[];

/** One parchment's turn in a refill. */
export interface Drawing extends OfSpell {
  fate: 'ready' | 'spoiled' | 'barred' | 'under-way';
  /** Why it cannot be drawn, if it cannot. */
  bar: Objection | undefined;
  /** What the GM could waive. */
  objections: Objection[];
  chance: number;
  seconds: number;
  energy: number;
  /** How many rolls it can take, and those that it took. */
  stages: number;
  rolls: Roll[];
}

/** What an edit changes for one who knows the spell. Each pair is before and after. */
interface KnownEdit {
  casterId: string;
  name: string;
  points: [number, number];
  lowestSymbol: [number, number];
  /** The symbols that it now needs, and that the caster does not know. */
  unknown: string[];
  becomes: PieceKind | null;
}

/** How an item that arrives stands to the campaign. Loot waits while there is no caster to hold it, and may be another player's. */
export type ItemStatus = 'new' | 'changed' | 'there' | 'waiting' | 'theirs';

/** Something of a caster's. An unread parchment has no name. */
export interface Belonging {
  kind: LootKind | 'writing' | 'rune' | 'known';
  name: string | null;
}
