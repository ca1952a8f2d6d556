import * as v from 'valibot';
import type {
  Answer,
  Choices,
  Kind,
  Overrides,
  Plan,
  Released,
  Remembered,
  Target,
  Task,
  TaskProgress,
} from '../../play/model/task';
import { type Attribute, ATTRIBUTES } from '../../rules/abilities';
import { SUBJECT_COUNTS } from '../../rules/effects/table';
import { BACKFIRE_TABLES, type BackfireTable } from '../../rules/settings';
import { WOUND_ROLLS } from '../../rules/wounds';
import { castFields, parchment, placedRune, placing, rune, subject, targeting, writing } from './belongings';
import { libram, memorised, settings, sheet, spellEffect, symbolSpell } from './magic';
import { amount, between, damage, flag, id, keptRoll, level, list, maybe, outcome, shape, text, whole } from './values';

const gm = shape<Overrides>()(v.object({ allows: flag, cost: maybe(amount), seconds: maybe(whole), modifier: whole }));

interface TaskShape<K extends Kind> {
  target: v.GenericSchema<unknown, Target<K>>;
  choices: v.GenericSchema<unknown, Choices<K>>;
}

const paying = { gm, stoneId: maybe(id), fromStone: maybe(amount), hpBurned: amount };
const casting = {
  ...paying,
  amount: maybe(amount),
  castingSeconds: maybe(whole),
  maintenance: maybe(whole),
  duration: maybe(whole),

  radius: amount,
  ...targeting,
  yards: amount,
  spellsOn: maybe(amount),
  size: between(0, 100),
  magicResistance: between(0, 100),
  unseen: flag,
  distance: amount,
  secretRoll: flag,
};
const none = shape<Choices<'study'>>()(v.object({ gm }));
const results = v.record(v.string(), keptRoll);

const SHAPES: { [K in Kind]: TaskShape<K> } = {
  draw: {
    target: symbolSpell,
    choices: shape<Choices<'draw'>>()(
      v.object({
        gm,
        ...placing,
        level,
        trigger: text,
        extraFp: amount,
        timePercent: amount,
        materials: amount,
        prepaid: maybe(whole),
        improvisingFp: maybe(whole),
        unlisted: maybe(symbolSpell),
      }),
    ),
  },
  activate: {
    target: parchment,
    choices: shape<Choices<'activate'>>()(v.object({ gm, ...targeting })),
  },
  study: { target: parchment, choices: none },
  trigger: {
    target: v.union([rune, placedRune]),
    choices: shape<Choices<'trigger'>>()(v.object({ gm, ...targeting })),
  },
  ritual: {
    target: libram,
    choices: shape<Choices<'ritual'>>()(v.object({ ...casting, extraEnergy: amount, hasMaterials: flag })),
  },
  memory: { target: memorised, choices: shape<Choices<'memory'>>()(v.object(casting)) },
  grow: { target: v.null(), choices: shape<Choices<'grow'>>()(v.object({ ...paying, points: amount })) },
  'finish-writing': { target: writing, choices: none },
  release: {
    target: shape<Released>()(
      v.object({
        ...castFields,
        spellIds: list(text),
        about: text,
        onArea: flag,
        effects: list(spellEffect),
        takesSubjects: v.picklist(SUBJECT_COUNTS),
        done: v.exactOptional(between(0, 1000)),
        shared: v.exactOptional(results),
        among: v.exactOptional(list(subject)),
        forced: v.exactOptional(flag),
        sameTurn: v.exactOptional(flag),
        takes: v.exactOptional(between(0, 60)),
        offered: v.exactOptional(v.object({ by: id, label: text })),
      }),
    ),
    choices: shape<Choices<'release'>>()(v.object({ gm, ...targeting })),
  },
  backfire: {
    target: v.object({ name: text }),
    choices: shape<Choices<'backfire'>>()(
      v.object({ gm, table: v.exactOptional(v.picklist(Object.keys(BACKFIRE_TABLES) as BackfireTable[])) }),
    ),
  },
  strain: { target: v.object({ name: text, dice: between(1, 100) }), choices: none },
  wound: { target: v.object({ roll: v.picklist(WOUND_ROLLS) }), choices: none },
  check: {
    target: v.null(),
    choices: shape<Choices<'check'>>()(
      v.object({
        gm,
        target: amount,
        attribute: v.exactOptional(maybe(v.picklist(Object.keys(ATTRIBUTES) as Attribute[]))),
      }),
    ),
  },
  damage: { target: v.null(), choices: shape<Choices<'damage'>>()(v.object({ gm, damage })) },
};

/** One variant for each kind of task. Its parts are proved above, kind by kind. */
const byKind = <T>(entries: (shapes: TaskShape<Kind>) => v.ObjectEntries): v.GenericSchema<unknown, T> =>
  v.variant(
    'kind',
    Object.entries(SHAPES).map(([kind, shapes]) => v.object({ kind: v.literal(kind), ...entries(shapes) })),
  ) as unknown as v.GenericSchema<unknown, T>;

const some = (choices: v.GenericSchema): v.GenericSchema =>
  v.partial(choices as v.ObjectSchema<v.ObjectEntries, undefined>);

const thrown = [
  v.object({ by: v.literal('app'), faces: list(whole) }),
  v.object({ by: v.literal('player'), total: whole }),
] as const;
export const answer = shape<Answer>()(
  v.variant('by', [...thrown, v.object({ by: v.literal('gm'), outcome }), v.object({ by: v.literal('tap') })]),
);

const progress = v.object({
  id,
  terms: v.object({ sheet, settings }),
  concerns: list(text),
  title: text,
  timed: flag,
  startedAt: whole,
  endsAt: whole,
  landed: flag,
  results,
  distracted: flag,
  secretDice: maybe(v.variant('by', thrown)),
});
shape<TaskProgress>()(progress);

export const plan = byKind<Plan>(({ choices }) => ({ targetId: text, choices }));
export const task = byKind<Task>((shapes) => ({ targetId: text, ...shapes, ...progress.entries }));
export const remembered = byKind<Remembered>(({ choices }) => ({
  about: text,
  fingerprint: whole,
  choices: some(choices),
}));

/** The choices made so far in a wizard. They hold only while `after` is the campaign's latest action. */
export type DraftChoices = {
  [K in Kind]: { after: string | null; kind: K; targetId: string; choices: Partial<Choices<K>> };
}[Kind];
export const draftChoices = byKind<DraftChoices>(({ choices }) => ({
  after: maybe(id),
  targetId: text,
  choices: some(choices),
}));
