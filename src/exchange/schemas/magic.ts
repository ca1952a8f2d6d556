import * as v from 'valibot';
import type { CustomEffect } from '../../play/model/books';
import { type Libram, QUALITIES } from '../../rules/books/libram';
import {
  DOUBTS,
  LANGUAGE_USES,
  type Need,
  type Path,
  QUOTA_KINDS,
  type Requirement,
} from '../../rules/books/path-shape';
import type { Library } from '../../rules/books/prerequisites';
import { type BookSpell, SPELL_CLASSES } from '../../rules/books/spell';
import { EFFECT_NAMES, EFFECTS, type SpellEffect } from '../../rules/effects/table';
import { SETTINGS, type Settings } from '../../rules/settings';
import { COMPREHENSIONS, type MemorisedSpell, type Sheet } from '../../rules/sheet';
import { DIFFICULTY_NAMES } from '../../rules/skill-points';
import { FORM_NAMES, FORMS, type FreeForm, type SpellForm } from '../../rules/symbols/forms/table';
import type { Lexicon } from '../../rules/symbols/lexicon';
import { LEVELLINGS, PIECE_KINDS } from '../../rules/symbols/points';
import { type Inscription, ORIGINS, type SymbolSpell } from '../../rules/symbols/spell';
import { BODY_TRAIT_KEYS } from '../../rules/traits';
import { amount, between, fieldEntries, flag, id, level, list, maybe, named, shape, text, whole } from './values';

const glyphed = { ...named, glyph: text };

const difficulty = v.picklist(DIFFICULTY_NAMES);

export const magicSymbol = v.object({ ...glyphed, part: v.picklist(['verb', 'noun']), standsFor: text, difficulty });
export const lexiconFields = {
  ...named,
  materials: text,
  partial: flag,
};
export const lexicon = shape<Lexicon>()(v.object({ ...lexiconFields, symbols: list(magicSymbol) }));

export const spellEffect = v.variant(
  'kind',
  EFFECT_NAMES.map((kind) => v.object({ kind: v.literal(kind), ...fieldEntries(EFFECTS[kind].fields) })),
) as unknown as v.GenericSchema<unknown, SpellEffect>;

export const typedCost = v.object({ first: amount, perLevel: maybe(amount) });
const priceModifier = v.object({ name: text, percent: amount });
export const build = v.object({
  trait: text,
  base: amount,
  modifiers: list(priceModifier),
  packaged: flag,
  levelling: v.picklist(LEVELLINGS),
  levelPercent: amount,
  step: v.exactOptional(amount),
});

export const freeForm = v.object({
  form: v.literal('other'),
  typed: maybe(typedCost),
  traits: list(build),
  effects: v.pipe(list(spellEffect), v.maxLength(100)),
});
shape<FreeForm>()(freeForm);
const spellForm = v.variant('form', [
  freeForm,
  ...FORM_NAMES.map((form) => v.object({ form: v.literal(form), ...fieldEntries(FORMS[form].fields) })),
]) as unknown as v.GenericSchema<unknown, SpellForm>;

const spellFields = {
  ...named,
  kind: v.picklist(PIECE_KINDS),
  origin: v.picklist(ORIGINS),
  lexicon: v.object(named),
  symbols: v.pipe(list(v.object(glyphed)), v.minLength(1), v.maxLength(1000)),
  trigger: text,
  form: spellForm,
  accessibility: maybe(priceModifier),
  modifiers: list(priceModifier),
  notes: text,
};
/** A spell in the workshop may have no symbols yet. */
export const unfinishedSpell = shape<SymbolSpell>()(v.object({ ...spellFields, symbols: list(v.object(glyphed)) }));
export const symbolSpell = shape<SymbolSpell>()(v.object(spellFields));
export const inscription = shape<Inscription>()(v.object({ ...spellFields, level: between(1, 100) }));

const ownEffects = { effects: v.pipe(list(spellEffect), v.maxLength(100)), per: maybe(between(1, 1000)) };
export const customEffect = shape<CustomEffect>()(v.object({ id, of: text, revision: whole, ...ownEffects }));

export const bookSpell = shape<BookSpell>()(
  v.object({
    id: v.exactOptional(id),

    name: text,
    classes: list(v.picklist(SPELL_CLASSES)),
    unreadClass: text,
    colleges: list(text),
    tags: list(text),
    source: text,
    veryHard: flag,
    magery: maybe(amount),
    cost: text,
    time: text,
    maintenance: text,
    duration: text,
    mostEnergy: maybe(amount),
    concentration: flag,
    resistedBy: text,
    range: text,
    ...ownEffects,
    reference: text,
    notes: text,
    imported: maybe(whole),
  }),
);

const quota = v.object({ kind: v.picklist(QUOTA_KINDS), match: text, amount: whole });

const requirement = shape<Requirement>()(
  v.variant('kind', [
    v.object({ kind: v.picklist(['trait', 'skill']), name: text, level: amount }),
    v.object({ kind: v.literal('attributes'), names: list(text), level: amount }),
    v.object({ kind: v.literal('language'), name: text, use: maybe(v.picklist(LANGUAGE_USES)), level: amount }),
    v.object({ kind: v.literal('question'), name: text, level: amount }),
  ]),
);
const path = shape<Path>()(
  v.object({
    spells: list(text),
    quotas: list(quota),
    requirements: list(requirement),
    count: maybe(whole),
    doubt: v.exactOptional(v.picklist(DOUBTS)),
  }),
);

export const libramFields = {
  id,
  title: text,
  spell: bookSpell,
  path,
  writerSkill: maybe(level),
  language: text,
  quality: v.picklist(QUALITIES),
  materials: text,
  price: maybe(amount),
  maker: maybe(v.object(named)),
  revision: whole,
};
export const libram = shape<Libram>()(v.object(libramFields));

export const need: v.GenericSchema<unknown, Need> = v.lazy(() =>
  shape<Need>()(
    v.union([
      v.object({ all: list(need) }),
      v.object({ any: list(need) }),
      v.object({ spell: text }),
      v.object({ quota }),
      v.object({ requirement }),
    ]),
  ),
);
export const library = shape<Library>()(
  v.object({
    id: text,
    name: text,
    spells: list(v.object({ key: text, spell: bookSpell, need })),
  }),
);

export const memorised = shape<MemorisedSpell>()(
  v.object({ id, level, spell: bookSpell, path: maybe(path), need: v.exactOptional(need) }),
);
export const language = v.object({ name: text, level: v.union([level, v.picklist(COMPREHENSIONS)]) });

const skill = maybe(level);
export const sheet = shape<Sheet>()(
  v.object({
    name: text,
    iq: level,
    will: level,
    per: level,
    dx: level,
    ht: level,
    fp: between(1, 100_000),
    hp: between(1, 100_000),
    er: between(0, 100_000),
    magery: maybe(level),
    mageryLimit: text,
    powers: list(v.object({ name: text, level, limit: text })),
    powerPicks: v.record(text, text),
    empowerment: level,
    talent: level,

    literate: flag,
    skills: v.object({
      beam: skill,
      breath: skill,
      gaze: skill,
      projectile: skill,
      writing: skill,
      teaching: skill,
      calligraphy: skill,
      recoverEnergy: skill,
    }),
    lexicons: list(
      v.object({
        ...named,
        drawing: level,
        symbols: list(v.object({ ...named, level, difficulty, points: maybe(amount) })),
      }),
    ),
    symbolSpells: list(v.object({ id, level: between(1, 100), trigger: v.exactOptional(text) })),
    spells: list(memorised),
    languages: list(language),
    traits: list(text),
    body: v.record(v.picklist(BODY_TRAIT_KEYS), level),
    lastFile: v.exactOptional(
      v.object({ rows: v.record(v.string(), v.record(v.string(), whole)), stones: maybe(list(v.object(named))) }),
    ),
  }),
);

export const settings = v.object(fieldEntries(SETTINGS)) as unknown as v.GenericSchema<unknown, Settings>;
