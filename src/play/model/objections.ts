import type { RuleObjections, Tagged } from '../../rules/objections';
import type { Pools } from '../../rules/pools';
import type { Inscription } from '../../rules/symbols/spell';
import type { Fall } from './caster';
import type { LootKind } from './loot';
import type { Stop } from './running-spells';

// Why an action is refused, what the GM would have to allow, and what the player is warned of.

type Whose = { casterId: string };

/** Things that an action may name, and that may have gone since it was offered. */
export type Missing =
  | 'record'
  | 'task'
  | 'step'
  | 'running-spell'
  | 'stone'
  | 'parchment'
  | 'rune'
  | 'loadout'
  | 'known-spell'
  | 'power'
  | 'missile'
  | 'book'
  | 'writing'
  | 'ware'
  | 'wound'
  | 'time';

export interface PlayObjections {
  gone: { what: Missing };
  unnamed: { what: 'place' | 'shop' | 'person' };
  busy: Whose & { task: string };

  fallen: Whose & { fall: Fall };
  'cannot-act': Whose & { condition: string; spell: string };
  'would-collapse': Whose;
  'burns-hp': { hp: number };
  'pool-at-limit': { pool: keyof Pools; limit: number; rising: boolean };
  'stone-at-limit': { name: string; full: boolean };

  'rested-already': unknown;
  'ends-rest': unknown;
  'whole-days': unknown;
  'cannot-keep-up': unknown;
  'keep-by-hand': { harm: Objection };
  'keep-up-first': { spell: string };
  'turn-used': { spell: string; canBeKept: boolean };
  'not-yet': { spell: string; seconds: number };
  'stop-comes-first': { stop: Stop };

  'too-late': unknown;
  'wrong-answer': unknown;
  'impossible-total': { dice: number; total: number };
  'needs-dice': unknown;
  'needs-both-sides': unknown;
  'gm-rolls': unknown;
  'gm-calls': unknown;
  'only-gm-waives': unknown;
  'cannot-change-roll': unknown;

  'too-dear': Whose & { points: number; left: number };
  'past-purse': Whose & { price: number; left: number };
  'bad-points': { most: number };
  'bad-dollars': { most: number };
  'earned-less': Whose & { earned: number };
  'no-purse': Whose;
  'no-change': unknown;
  'at-highest': { name: string; highest: number };
  'no-prices': { of: 'third-edition' | 'limited-magery' };

  'must-study': unknown;
  'symbols-illegible': Whose;
  'read-already': unknown;
  unarmed: { seconds: number };
  'displaces-oldest': { spell: Inscription; place?: string };
  'will-displace': { spell: Inscription };
  'now-a-rune': unknown;
  'all-ready': unknown;
  'bad-loadout': { fault: 'name' | 'empty' | 'rune' };
  'bad-spell': { name: string; fault: 'symbols' | 'trigger' | 'cost' };
  'drawing-first': unknown;
  'knows-already': Whose & { spell: Inscription };

  'librams-only': unknown;
  'missile-in-hand': { spell: string };
  'too-much-energy': { most: number; isMissile: boolean };
  'missile-full': { room: number };
  'say-first': { lacks: string[] };
  'needs-materials': { materials: string };
  'flawed-book': unknown;
  'too-slow-to-block': unknown;
  'book-changed': unknown;
  'knows-book-spell': Whose & { spell: string; level: number };
  'nothing-new': unknown;
  'nothing-to-complete': unknown;
  'shelved-already': unknown;
  unpriced: unknown;
  uncounted: unknown;
  'days-left': { days: number };
  'writer-lacks-spell': { writer: string; spell: string };
  'writer-lacks-skill': { copying: string | null };
  'writer-lacks-enchantment': { enchantment: string };
  'unusable-original': unknown;
  'unfit-language': unknown;
  'cannot-pursue': Whose;

  'needs-caster': unknown;
  'received-already': { kind: LootKind; taken: boolean };
  'older-code': { name: string };

  'nothing-to-roll': { of: 'parchment' | 'libram' | 'stock' | 'cheap-stock' };
  'not-own-shop': unknown;
  'shop-full': { most: number };

  'nothing-to': { move: 'undo' | 'redo' };
  'other-campaign': unknown;
  'cannot-open': unknown;
  'other-window': unknown;
  'storage-stalled': unknown;
  'past-limits': { field: string };
}

export type Objections = RuleObjections & PlayObjections;
export type Objection = Tagged<Objections>;

/** What an action returns in place of its outcome. */
export interface Refused {
  refused: Objection;
}

export const gone = (what: Missing): Objection => ({ is: 'gone', what });

/** Each once. Objections are small and flat, so their JSON identifies them. */
export const distinctObjections = (objections: Objection[]): Objection[] => [
  ...new Map(objections.map((objection) => [JSON.stringify(objection), objection])).values(),
];
