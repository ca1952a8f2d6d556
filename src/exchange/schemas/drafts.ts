import * as v from 'valibot';
import { unfilledLibram } from '../../rules/books/libram';
import { PIECE_KINDS } from '../../rules/symbols/points';
import type { ImportedCharacter } from '../import/imported';
import type { LastImport } from '../import/picks';
import type { Review } from '../paste/review';
import { commission, placing, stoneDetails } from './belongings';
import { trade } from './desk';
import {
  bookSpell,
  build,
  inscription,
  language,
  lexiconFields,
  libram,
  library,
  magicSymbol,
  memorised,
  need,
  sheet,
  spellEffect,
  typedCost,
  unfinishedSpell,
} from './magic';
import { draftChoices } from './tasks';
import { amount, flag, id, level, list, maybe, shape, text, whole } from './values';

// All that is kept outside the campaigns' records and outside undo, by whom it belongs to. The types come from here.

/** An id is empty where the draft belongs to the whole campaign, or to the phone. */
export type DraftKey = [campaignId: string, casterId: string, kind: string, name: string];

/** A working copy, and what it was copied from. It is untouched while it is as another screen handed it over. */
const form = <T>(
  value: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, { from: T; value: T; untouched?: boolean }> =>
  v.object({ from: value, value, untouched: v.optional(flag) });

const sheetForm = { sheet, stones: list(v.object(stoneDetails)) };
const score = maybe(amount);

const pasted = {
  name: text,
  heading: text,
  sorcery: flag,
  kind: maybe(v.picklist(PIECE_KINDS)),
  symbols: list(text),
  trigger: text,
  printed: maybe(typedCost),
  traits: list(build),
  effects: list(spellEffect),
  levels: v.optional(v.picklist(['read', 'asked', 'answered']), 'read'),
  notes: text,
  remarks: list(text),
};

const review = shape<Review>()(
  v.object({
    ...pasted,
    lexiconId: text,
    usePrinted: flag,
    asked: list(whole),
    ownCost: maybe(typedCost),
    replacesId: text,
    onSheet: text,
  }),
);

const character = shape<ImportedCharacter>()(
  v.object({
    format: text,
    name: text,
    attributes: v.object({ st: score, dx: score, iq: score, ht: score, will: score, per: score, fp: score, hp: score }),
    current: v.object({ fp: score, hp: score, er: score }),
    traits: list(v.object({ name: text, reference: text, level: score })),
    magery: score,
    mageryLimit: text,
    powers: list(v.object({ name: text, level: amount, limit: text })),
    reserve: amount,
    skills: list(v.object({ name: text, specialization: text, level: amount, points: score })),
    spells: list(v.object({ spell: bookSpell, level: score, need: v.exactOptional(need) })),
    sorcery: list(v.object({ listedAs: text, spell: v.object(pasted) })),
    languages: list(language),
    stones: list(v.object({ name: text, capacity: amount, charge: amount, recharges: v.exactOptional(flag) })),
    leftOut: list(text),
    remarks: list(text),
  }),
);

const picked = list(v.object({ name: text, pick: text }));

export const PHONE_DRAFTS = {
  theme: v.picklist(['system', 'light', 'dark']),

  'ring-when-locked': flag,
  /** What the latest restore did, so that it can be undone. */
  restored: v.object({ added: list(id), putAway: list(id) }),
};

export const CAMPAIGN_DRAFTS = {
  /** How long the journal was at the last backup. */
  'backed-up': whole,
  /** The game second that the timer showed when the app was last hidden, and the real instant at which it had started. */
  'time-shown': v.object({ wall: amount, clock: whole }),
  /** The form or wizard that was open, and changed, when the app was last closed. */
  resume: v.object({ title: text, path: list(text) }),
  /** A code, or the parts of one, that is being read. */
  scanned: v.string(),
  /** The sheet that is being previewed. */
  import: character,
  /** The files that were chosen with it: each one's characters, and the reasons why any were refused. */
  'import-queue': v.object({ waiting: list(list(character)), refusals: list(v.string()) }),
  /** Apart from the queue, since they are large and it changes with each sheet. */
  'import-libraries': v.object({ found: list(library), remarks: list(text) }),
  'import-form': form(
    v.object({
      ...sheetForm,
      picks: v.object({ skills: list(text), traits: list(text) }),
      overId: text,
      keepMissing: flag,
      chosen: v.optional(v.record(v.string(), flag), {}),
    }),
  ),
  /** Named by the caster's id. */
  'last-import': shape<LastImport>()(v.object({ skills: picked, traits: picked })),
  'caster-form': form(v.object(sheetForm)),
  /** `magics` are those that the character uses, and `list` their book spells as typed. */
  'new-caster': form(
    v.object({
      ...sheetForm,
      magics: list(text),
      list: v.string(),
      libram: v.optional(libram, unfilledLibram),
      budget: maybe(whole),
    }),
  ),

  'spell-form': form(unfinishedSpell),
  'lexicon-form': form(
    v.object({
      about: v.object(lexiconFields),
      verbs: list(magicSymbol),
      nouns: list(magicSymbol),
    }),
  ),
  'paste-form': form(v.object({ text: v.string(), reviews: list(review), offered: list(review) })),

  /** Named by the rune's id, or for a new one by its place's. */
  'rune-form': form(
    v.object({ ...placing, spell: maybe(inscription), lowestSkill: level, prepaid: whole, note: text }),
  ),
  'loot-form': form(libram),
  'shop-form': form(trade),
  /** Named by the shop's id and the book's. */
  'shop-book-form': form(libram),
  'downtime-days': v.pipe(whole, v.minValue(1)),
};

export const CASTER_DRAFTS = {
  choices: list(draftChoices),

  'piece-form': form(
    v.object({
      ...placing,
      spellId: text,
      level,
      own: flag,
      makerName: text,
      ready: flag,
      trigger: text,
      total: maybe(whole),
    }),
  ),
  /** The id of the loadout that Refill opens on. */
  loadout: text,
  'loadout-form': form(v.object({ name: text, parchments: list(v.object({ spellId: text, level })) })),
  'libram-form': form(libram),
  'known-list': form(v.object({ text: v.string() })),
  'known-form': form(memorised),
  'writing-form': form(v.object({ commission: v.object(commission), unfitLanguage: flag, gmAllows: flag })),
};

type Outputs<Table extends Record<string, v.GenericSchema>> = { [Kind in keyof Table]: v.InferOutput<Table[Kind]> };
export type PhoneDrafts = Outputs<typeof PHONE_DRAFTS>;
export type CampaignDrafts = Outputs<typeof CAMPAIGN_DRAFTS>;
export type CasterDrafts = Outputs<typeof CASTER_DRAFTS>;

const SCHEMAS: Record<string, v.GenericSchema> = { ...PHONE_DRAFTS, ...CAMPAIGN_DRAFTS, ...CASTER_DRAFTS };

/** Undefined for one that cannot be read. */
export function checkedDraft(kind: string, value: unknown): unknown {
  const read = Object.hasOwn(SCHEMAS, kind) && v.safeParse(SCHEMAS[kind] ?? v.never(), value);
  return read && read.success ? read.output : undefined;
}
