import * as v from 'valibot';
import { BOOK_RESTS, type Parchment, type Rune, type Writing } from '../../play/belongings';
import type { Header, RecordKind, Records } from '../../play/campaign';
import type { Caster } from '../../play/caster';
import type { Commit, Ledger } from '../../play/game';
import type { Entry } from '../../play/journal';
import type { Plan, Task } from '../../play/tasks/plan';
import { MANA_LEVELS } from '../../rules/mana';
import type { Figure } from '../../rules/working';
import {
  followUp,
  inscription,
  lexicon,
  libram,
  libramFields,
  memorised,
  resisted,
  settings,
  sheet,
  symbolSpell,
} from './magic';
import { amount, damage, flag, id, keptRoll, level, list, maybe, named, outcome, text, whole } from './values';

const piece = { id, spell: inscription, maker: v.object(named) };
const placing = { place: text, exempt: text, destination: text, permanent: flag };
export const parchment: v.GenericSchema<Parchment> = v.object({ ...piece, passes: whole });
const rune: v.GenericSchema<Rune> = v.object({
  ...piece,
  ...placing,
  activation: maybe(keptRoll),
  lowestSkill: level,
  armedAt: whole,
});
const lasting = { seconds: whole, detail: text, maintenance: maybe(amount), spellOn: flag };

const skill = maybe(level);
const writing: v.GenericSchema<Writing> = v.object({
  id,
  ownerId: id,
  libram,
  copy: flag,
  days: whole,
  daysDone: whole,
  daysLost: whole,
  scribe: maybe(
    v.object({
      name: text,
      wage: amount,
      knowsEnchantment: flag,
      spellSkill: skill,
      writing: skill,
      teaching: skill,
      calligraphy: skill,
    }),
  ),
});

const paying = { stoneId: maybe(id), fromStone: maybe(amount), hpBurned: amount };
const casting = {
  ...paying,
  amount: maybe(amount),
  castingSeconds: maybe(whole),
  radius: amount,
  subject: text,
  yards: amount,
  spellsOn: maybe(amount),
};
const gm = v.object({ allows: flag, cost: maybe(amount), seconds: maybe(whole) });
const castSpell = v.object({
  name: text,
  aimed: maybe(v.object({ skill: v.picklist(['gaze', 'projectile']), maxYards: maybe(amount) })),
  resisted: maybe(v.object({ ...resisted, roll: keptRoll })),
  damaging: maybe(v.object({ damage, text })),
  followUp: maybe(v.object({ ...followUp, skill: level, destination: text })),
  lasting: maybe(v.object(lasting)),
});

const plan: v.GenericSchema<Plan> = v.variant('kind', [
  v.object({
    kind: v.literal('draw'),
    gm,
    ...placing,
    spell: inscription,
    level,
    trigger: text,
    extraFp: amount,
    timePercent: amount,
    materials: amount,
  }),
  v.object({ kind: v.literal('activate'), gm, parchment }),
  v.object({ kind: v.literal('study'), gm, parchment }),
  v.object({ kind: v.literal('trigger'), gm, rune }),
  v.object({
    kind: v.literal('ritual'),
    gm,
    ...casting,
    libram,
    extraEnergy: amount,
    rest: v.picklist(BOOK_RESTS),
    hasMaterials: flag,
  }),
  v.object({ kind: v.literal('memory'), gm, ...casting, known: memorised }),
  v.object({ kind: v.literal('grow'), gm, ...paying, points: amount }),
  v.object({
    kind: v.literal('release'),
    gm,
    spell: castSpell,
    subject: text,
    yards: amount,
    size: amount,
    resistance: maybe(amount),
    warpYards: amount,
    extraFp: amount,
  }),
  v.object({ kind: v.literal('backfire'), gm, name: text }),
  v.object({ kind: v.literal('finish-writing'), gm, writing }),
  v.object({ kind: v.literal('check'), gm, target: amount }),
  v.object({ kind: v.literal('damage'), gm, damage }),
]);

const task: v.GenericSchema<Task> = v.object({
  id,
  plan,
  title: text,
  timed: flag,
  startedAt: whole,
  endsAt: whole,
  passed: list(text),
  distracted: flag,
  uncalled: maybe(
    v.variant('by', [
      v.object({ by: v.literal('app'), faces: list(whole) }),
      v.object({ by: v.literal('player'), total: whole }),
    ]),
  ),
});

const caster: v.GenericSchema<Caster> = v.object({
  id,
  sheet,
  fp: amount,
  hp: amount,
  stones: list(
    v.object({ ...named, capacity: amount, charge: amount, recharges: flag, since: whole, gathered: amount }),
  ),
  ready: list(parchment),
  carried: list(parchment),
  loadout: list(inscription),
  runes: list(rune),
  effects: list(v.object({ ...named, ...lasting, subject: text, endsAt: whole })),
  missile: maybe(v.object({ name: text, points: amount, damage: maybe(damage) })),
  tasks: list(task),
  restingSince: maybe(whole),
  studies: list(v.object({ spell: text, hours: amount })),
  desk: list(id),
  subjects: list(text),
});

export const RECORD_SCHEMAS: { [Kind in RecordKind]: v.GenericSchema<Records[Kind]> } = {
  casters: caster,
  librams: v.object({ ...libramFields, ownerId: id, rest: maybe(v.picklist(BOOK_RESTS)) }),
  writings: writing,
  spells: symbolSpell,
  lexicons: lexicon,
};

export const houseRules = { settings, failureLines: v.record(v.string(), text) };

export const header: v.GenericSchema<Header> = v.object({
  ...named,
  ...houseRules,
  mana: v.picklist(MANA_LEVELS),
  pinned: amount,
  received: list(text),
});

// A topic only picks a page of the guide, so one that this version does not know does no harm.
const figure = v.object({
  value: amount,
  working: list(v.object({ label: text, value: amount, role: v.picklist(['base', 'modifier', 'cap']), topic: text })),
}) as v.GenericSchema<Figure>;

export const entry: v.GenericSchema<Entry> = v.object({
  id,
  number: whole,
  at: amount,
  clock: whole,
  casterId: maybe(id),
  casterName: text,
  taskId: maybe(id),
  title: text,
  notes: list(text),
  reroll: flag,
  fate: v.picklist(['stands', 'undone', 'corrected']),
  rolls: list(
    v.object({
      label: text,
      by: v.picklist(['app', 'player', 'gm']),
      dice: whole,
      faces: list(whole),
      total: maybe(whole),
      target: maybe(figure),
      secret: flag,
      outcome: maybe(outcome),
      verdict: text,
    }),
  ),
});

export const ledger: v.GenericSchema<Ledger> = v.object({
  id,
  revision: whole,
  openedAt: amount,
  casterId: maybe(id),
  entries: whole,
  oldest: whole,
  done: whole,
  made: whole,
  last: maybe(entry),
  undoneRolls: list(text),
  live: maybe(v.object({ wall: amount, from: whole, until: whole, casterId: maybe(id) })),
});

/** The first thing in a commit that could not be read back, if there is one. */
export function faultIn({ changes, entries }: Commit): string | undefined {
  const checks = [
    ...changes.flatMap(({ kind, after }) =>
      after ? v.safeParse(kind === 'header' ? header : RECORD_SCHEMAS[kind], after) : [],
    ),
    ...entries.map((each) => v.safeParse(entry, each)),
  ];
  const [issue] = checks.flatMap(({ issues }) => issues ?? []);
  return issue && (v.getDotPath(issue) ?? 'the record');
}
