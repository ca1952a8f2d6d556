import * as v from 'valibot';
import type { Change, Commit, Ledger, Step } from '../../play/history/game';
import type { ShelvedLibram } from '../../play/model/books';
import type { Header, RecordKind, Records } from '../../play/model/campaign';
import { type Actor, type Caster, FALLS } from '../../play/model/caster';
import { type JournalEntry, READERS } from '../../play/model/journal';
import type { Arrival, KeptCode, Ticked } from '../../play/model/loot';
import { type Item, MOST_ITEMS, type Pack, type Parcel } from '../../play/model/parcel';
import type { Place } from '../../play/model/symbols';
import { MANA_LEVELS } from '../../rules/mana';
import type { Figure } from '../../rules/working';
import { parchment, placedRune, rune, runningEffect, stoneDetails, subject, targeting, writing } from './belongings';
import { card, secret, shop, standing } from './desk';
import {
  bookSpell,
  customEffect,
  inscription,
  lexicon,
  libram,
  libramFields,
  settings,
  sheet,
  symbolSpell,
} from './magic';
import { answer, plan, remembered, task } from './tasks';
import { amount, flag, id, list, maybe, named, outcome, shape, text, whole } from './values';

const actor = { id, tasks: list(task), effects: list(runningEffect) };

const caster = shape<Caster>()(
  v.object({
    ...actor,
    sheet,
    rival: v.exactOptional(v.literal(true)),

    fp: amount,
    hp: amount,
    er: amount,
    erSince: maybe(whole),
    sparesReserve: flag,
    stones: list(v.object({ ...stoneDetails, since: whole, gathered: amount })),
    rest: maybe(v.object({ since: whole, secondsPerFp: v.pipe(whole, v.minValue(1)), until: maybe(whole) })),
    wounds: v.object({
      fall: maybe(v.picklist(FALLS)),
      deathRolls: whole,
      major: flag,
      consciousAt: maybe(whole),
      excused: flag,
      blows: list(v.object({ lost: whole, at: whole })),
      dr: whole,
    }),
    points: v.object({ earned: whole, spent: whole }),
    purse: maybe(amount),
    symbols: v.object({
      ready: list(parchment),
      carried: list(parchment),
      runes: list(rune),
      loadout: list(inscription),
      loadouts: list(v.object({ id, name: text, spells: list(inscription) })),
    }),
    books: v.object({
      atHand: list(id),
      pinned: list(id),
      missile: maybe(
        v.object({
          spell: bookSpell,
          points: amount,
          limit: amount,
          secondsPerPoint: amount,
          stoneId: v.exactOptional(maybe(id)),
          lasts: v.exactOptional(v.object({ duration: maybe(whole), maintenance: maybe(amount) })),
          heldAs: maybe(id),
          radius: amount,
          targeting: v.object(targeting),
        }),
      ),

      studies: list(v.object({ spell: text, hours: amount })),
      pursuit: maybe(text),
      taught: list(id),
    }),
    answers: list(remembered),
    repeats: list(v.object({ effect: text, subject, until: whole })),
  }),
);

const meantFor = v.exactOptional(subject);
const customEffects = v.exactOptional(list(customEffect));
const lootMarks = { id, meantFor, customEffects, serial: v.exactOptional(whole), takenBy: v.exactOptional(subject) };

export const RECORD_SCHEMAS: { [Kind in RecordKind]: v.GenericSchema<unknown, Records[Kind]> } = {
  casters: caster,
  librams: shape<ShelvedLibram>()(v.object({ ...libramFields, ownerId: id })),
  writings: writing,
  customEffects: customEffect,
  shops: shop,
  secrets: secret,
  cards: card,
  arrivals: shape<Arrival>()(v.object({ id, revision: whole })),
  spells: symbolSpell,
  lexicons: lexicon,
  loot: v.variant('kind', [
    v.object({ ...lootMarks, kind: v.literal('parchment'), parchment }),
    v.object({ ...lootMarks, kind: v.literal('libram'), libram }),
  ]),
  ticks: shape<Ticked>()(v.object({ id, on: flag })),
  waiting: shape<KeptCode>()(v.object({ id, text: v.string() })),
  places: shape<Place>()(v.object({ ...named, runes: list(placedRune) })),
  gm: shape<Actor>()(v.object(actor)),
};

export const rulesFields = { settings, failureLines: v.record(v.string(), text) };

export const header = shape<Header>()(
  v.object({
    ...named,
    ...rulesFields,
    houseRules: text,

    names: list(text),
    mana: v.picklist(MANA_LEVELS),
    pinned: amount,

    clockOffset: whole,
    timeLeft: maybe(v.object({ until: whole, resterId: maybe(id), dawn: maybe(whole) })),
    fight: maybe(v.object({ began: whole, lastTurn: whole })),
  }),
);

// A topic only picks a page of the guide, so one that this version does not know does no harm.
const figure = v.object({
  value: amount,
  working: list(v.object({ label: text, value: amount, role: v.picklist(['base', 'modifier', 'cap']), topic: text })),
}) as v.GenericSchema<unknown, Figure>;

export const entry = shape<JournalEntry>()(
  v.object({
    id,
    number: whole,
    at: amount,
    clock: whole,
    seconds: whole,
    fight: maybe(v.object({ from: whole, turns: whole })),
    casterId: maybe(id),
    casterName: text,
    taskId: maybe(id),
    title: text,
    notes: list(text),
    reroll: flag,
    headline: v.exactOptional(text),
    keyFigure: v.exactOptional(v.object({ figure: whole, takesDr: v.exactOptional(flag) })),
    payments: v.exactOptional(
      list(
        v.object({
          payment: v.object({ fp: amount, hp: amount, er: amount, stone: amount, refunded: v.exactOptional(flag) }),
          note: text,
        }),
      ),
    ),
    dangers: v.exactOptional(list(text)),
    concerns: list(text),
    readers: v.picklist(READERS),
    fate: v.picklist(['stands', 'undone', 'corrected']),
    rolls: list(
      v.object({
        key: text,
        type: v.picklist(['roll', 'resist', 'damage', 'table', 'tap']),
        label: text,
        by: v.picklist(['app', 'player', 'gm']),
        dice: whole,
        faces: list(whole),
        total: maybe(whole),
        target: maybe(figure),
        secret: flag,
        outcome: maybe(outcome),
        verdict: text,
        why: v.exactOptional(text),
      }),
    ),
  }),
);

export const ledger = shape<Ledger>()(
  v.object({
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
  }),
);

/** What a change, and so storage, holds of each kind. */
export const STORED_SCHEMAS = {
  header,
  ...RECORD_SCHEMAS,
  casters: v.partial(caster as v.GenericSchema as v.ObjectSchema<v.ObjectEntries, undefined>),
};

const change = v.variant(
  'kind',
  Object.entries(STORED_SCHEMAS).map(([kind, record]) =>
    v.object({ kind: v.literal(kind), id, before: maybe(record), after: maybe(record) }),
  ),
) as v.GenericSchema<unknown, Change>;

export const step = shape<Step>()(
  v.object({
    number: whole,
    rolled: maybe(v.object({ casterId: id, taskId: id, plan, answers: list(answer) })),
    entry,
    changes: list(change),
    clock: v.object({ before: whole, after: whole }),
  }),
);

const item = shape<Item>()(
  v.variant('kind', [
    v.object({ kind: v.literal('parchment'), parchment, meantFor, customEffects }),
    v.object({ kind: v.literal('libram'), libram, meantFor, customEffects }),
    v.object({ kind: v.literal('spell'), spell: symbolSpell }),
    v.object({ kind: v.literal('lexicon'), lexicon }),
    v.object({ kind: v.literal('shop'), shop, customEffects }),
    v.object({ kind: v.literal('settings'), rules: v.object(rulesFields) }),
    v.object({ kind: v.literal('house-rules'), text }),
    v.object({ kind: v.literal('clock'), clock: v.pipe(whole, v.minValue(0)) }),
    v.object({ kind: v.literal('mana'), mana: v.picklist(MANA_LEVELS) }),
    standing,
    v.object({
      kind: v.literal('caster'),
      clock: whole,
      shownAt: v.exactOptional(amount),
      caster,
      librams: list(RECORD_SCHEMAS.librams),
      writings: list(writing),
      spells: list(symbolSpell),
      lexicons: list(lexicon),
      customEffects,
    }),
  ]),
);

const pack = shape<Pack>()(
  v.object({ kind: v.literal('pack'), name: text, items: v.pipe(list(item), v.maxLength(MOST_ITEMS)) }),
);

export const parcel: v.GenericSchema<unknown, Parcel> = v.lazy((input) =>
  v.is(v.object({ kind: v.literal('pack') }), input) ? pack : item,
);

/** The first thing in a commit that could not be read back, if there is one. */
export function faultIn({ changes, entries }: Commit): string | undefined {
  const checks = [
    ...changes.flatMap(({ kind, after }) => (after ? v.safeParse(STORED_SCHEMAS[kind], after) : [])),
    ...entries.map((each) => v.safeParse(entry, each)),
  ];
  const [issue] = checks.flatMap(({ issues }) => issues ?? []);
  return issue && (v.getDotPath(issue) ?? 'the record');
}
