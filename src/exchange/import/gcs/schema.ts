import * as v from 'valibot';
import { fold } from '../../../rules/words';
import { clamp } from '../../../rules/working';

// One shape for every GCS version. Keys come and go between releases, so each is optional, and one of the wrong type
// counts as absent.

const LONGEST = 200;

/** Most keys of a row are absent, and a fallback fills those in with no work. */
const field = <T>(read: (value: unknown) => T): v.GenericSchema<unknown, T> =>
  v.fallback(v.pipe(v.unknown(), v.transform(read)), read(undefined));

const textUpTo = (longest: number, value: unknown): string =>
  typeof value === 'string' || typeof value === 'number'
    ? String(value).trim().slice(0, longest).replaceAll('\u00a0', ' ')
    : '';
const lineOf = (value: unknown): string =>
  textUpTo(LONGEST, value)
    .replace(/\p{Cc}+/gu, ' ')
    .trim();

const text = field(lineOf);
/** One of GCS's own words, however an editor has spelled it. */
const keyword = field((value) => fold(lineOf(value)).replace(/\.$/, '').replaceAll(' ', '_'));
const prose = field((value) => textUpTo(4000, value));

/** Older versions write some numbers as strings. */
const number = field((value) => {
  const read = typeof value === 'number' || (typeof value === 'string' && value.trim()) ? Number(value) : NaN;
  return Number.isNaN(read) ? null : clamp(read, -10_000, 10_000);
});

const lenient = <T extends v.GenericSchema>(schema: T): v.GenericSchema<unknown, v.InferOutput<T> | undefined> =>
  v.fallback(v.optional(schema), undefined);

const flag = lenient(v.boolean());
const test = lenient(v.object({ compare: keyword, qualifier: text }));
export type Test = v.InferOutput<typeof test>;

/** The newest files give a default's skill as a test. */
const looseName = field((value) =>
  lineOf(typeof value === 'object' && value && 'qualifier' in value ? value.qualifier : value),
);

const prereqFields = {
  type: keyword,
  all: flag,
  has: flag,
  sub_type: keyword,
  which: text,
  combined_with: text,
  qualifier: test,
  quantity: test,
  name: test,
  level: test,
  notes: test,
  specialization: test,
};
export type Prereq = v.InferOutput<v.ObjectSchema<typeof prereqFields, undefined>> & { prereqs?: Prereq[] | undefined };
const prereq: v.GenericSchema<unknown, Prereq> = v.object({
  ...prereqFields,
  prereqs: lenient(v.array(v.lazy(() => prereq))),
});

const feature = v.object({
  type: keyword,
  attribute: text,
  amount: number,
  per_level: flag,
  match: keyword,
  selection_type: keyword,
  limitation: text,
  name: test,
  specialization: test,
});
export type Feature = v.InferOutput<typeof feature>;

const rowFields = {
  id: text,
  type: keyword,
  name: text,
  description: text,
  specialization: text,
  reference: text,
  notes: prose,
  local_notes: prose,
  container_type: keyword,
  base_points: number,
  points_per_level: number,
  cost_adj: text,
  cost: number,
  cost_type: keyword,
  affects: keyword,
  use_level_from_trait: flag,
  disabled: flag,
  equipped: flag,
  levels: number,
  points: number,
  difficulty: text,
  very_hard: flag,
  quantity: number,
  uses: number,
  max_uses: number,
  college: lenient(v.union([v.array(text), text])),
  power_source: text,
  spell_class: text,
  resist: text,
  casting_cost: text,
  maintenance_cost: text,
  casting_time: text,
  duration: text,
  calc: lenient(v.object({ level: number, current_level: number, points: number, resolved_notes: prose })),
  defaulted_from: lenient(v.object({ points: number })),
  replacements: lenient(v.record(v.string(), text)),
  features: lenient(v.array(feature)),
  prereqs: lenient(prereq),
  tags: lenient(v.array(text)),
  categories: lenient(v.array(text)),
  weapons: lenient(
    v.array(
      v.object({
        damage: lenient(
          v.object({
            base: text,
            base_leveled: v.fallback(v.union([v.boolean(), text]), ''),
            leveled: flag,
            type: text,
            st: text,
            armor_divisor: number,
            modifier_per_die: number,
          }),
        ),
        usage: text,
        accuracy: text,
        range: text,
        reach: text,
        defaults: lenient(v.array(v.object({ name: looseName, specialization: looseName, modifier: number }))),
      }),
    ),
  ),
};
export type Row = v.InferOutput<v.ObjectSchema<typeof rowFields, undefined>> & {
  children?: Row[] | undefined;
  modifiers?: Row[] | undefined;
};

// A list that is there must be a list of rows: dropping it in silence would lose part of the character.
const rows: v.GenericSchema<unknown, Row[] | undefined> = v.pipe(
  v.nullish(v.array(v.lazy(() => row))),
  v.transform((list) => list ?? undefined),
);
export const row: v.GenericSchema<unknown, Row> = v.object({
  ...rowFields,
  children: v.optional(rows),
  modifiers: v.optional(rows),
});

export const sheetSchema = v.object({
  version: number,
  profile: v.object({ name: text }),
  settings: lenient(
    v.object({
      base_will_and_per_on_10: flag,
      base_will_on_10: flag,
      attributes: lenient(
        v.array(
          v.object({ id: keyword, type: keyword, name: text, full_name: text, base: text, attribute_base: text }),
        ),
      ),
    }),
  ),
  attributes: lenient(
    v.array(
      v.object({
        attr_id: keyword,
        adj: number,
        damage: number,
        calc: lenient(v.object({ value: number, current: number })),
      }),
    ),
  ),
  ST: number,
  DX: number,
  IQ: number,
  HT: number,
  will_adj: number,
  HP_adj: number,
  FP_adj: number,
  hp_damage: number,
  fp_damage: number,
  current_hp: number,
  current_fp: number,
  traits: v.optional(rows),
  advantages: v.optional(rows),
  skills: v.optional(rows),
  spells: v.optional(rows),
  equipment: v.optional(rows),
  other_equipment: v.optional(rows),
});
export type GcsSheet = v.InferOutput<typeof sheetSchema>;
