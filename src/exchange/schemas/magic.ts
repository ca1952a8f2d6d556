import * as v from 'valibot';
import { type Libram, QUALITIES } from '../../rules/books/libram';
import { QUOTA_KINDS } from '../../rules/books/path';
import type { Library, Need } from '../../rules/books/prerequisites';
import { type BookSpell, SPELL_CLASSES } from '../../rules/books/spell';
import { type Setting, SETTING_KEYS, SETTINGS, type Settings } from '../../rules/settings';
import { COMPREHENSIONS, type Sheet } from '../../rules/sheet';
import type { Lexicon } from '../../rules/symbols/lexicon';
import { LEVELLINGS, PIECE_KINDS } from '../../rules/symbols/points';
import type { Inscription, SymbolSpell } from '../../rules/symbols/spell';
import { amount, between, damage, flag, id, level, list, maybe, named, text, whole } from './values';

const glyphed = { ...named, glyph: text };

export const lexicon: v.GenericSchema<Lexicon> = v.object({
  ...named,
  materials: text,
  partial: flag,
  symbols: list(v.object({ ...glyphed, part: v.picklist(['verb', 'noun']) })),
});

export const resisted = { by: text, withRange: flag };
export const followUp = { name: text, withDistance: flag };

const spellFields = {
  ...named,
  kind: v.picklist(PIECE_KINDS),
  lexicon: v.object(named),
  symbols: v.pipe(list(v.object(glyphed)), v.minLength(1), v.maxLength(1000)),
  trigger: text,
  pricing: v.object({
    typed: maybe(v.object({ first: amount, perLevel: maybe(amount) })),
    build: maybe(
      v.object({
        trait: text,
        base: amount,
        modifiers: list(v.object({ name: text, percent: amount })),
        levelling: v.picklist(LEVELLINGS),
        levelPercent: amount,
      }),
    ),
  }),
  behaviour: v.object({
    aimed: maybe(v.object({ maxYards: amount })),
    resisted: maybe(v.object(resisted)),
    damaging: maybe(v.object({ dicePerLevel: between(1, 100), type: text, radius: amount })),
    followUp: maybe(v.object(followUp)),
    lasting: maybe(v.object({ seconds: whole, grants: text, perLevel: amount })),
  }),
  notes: text,
};
export const symbolSpell: v.GenericSchema<SymbolSpell> = v.object(spellFields);
export const inscription: v.GenericSchema<Inscription> = v.object({ ...spellFields, level: between(1, 100) });

const bookSpell: v.GenericSchema<BookSpell> = v.object({
  name: text,
  classes: list(v.picklist(SPELL_CLASSES)),
  colleges: list(text),
  veryHard: flag,
  magery: maybe(amount),
  cost: maybe(amount),
  maxCost: maybe(amount),
  seconds: maybe(whole),
  duration: maybe(whole),
  maintenance: maybe(amount),
  resistedBy: text,
  damage: maybe(damage),
  printed: maybe(v.object({ cost: text, time: text, duration: text, maintenance: text })),
});

const quota = v.object({ kind: v.picklist(QUOTA_KINDS), match: text, amount: whole });

export const libramFields = {
  id,
  spell: bookSpell,
  path: v.object({ spells: list(text), quotas: list(quota), traits: list(text), count: maybe(whole) }),
  writerSkill: maybe(level),
  language: text,
  quality: v.picklist(QUALITIES),
  materials: text,
  price: maybe(amount),
  maker: maybe(v.object(named)),
  passes: whole,
};
export const libram: v.GenericSchema<Libram> = v.object(libramFields);

const need: v.GenericSchema<Need> = v.lazy(() =>
  v.union([
    v.object({ all: list(need) }),
    v.object({ any: list(need) }),
    v.object({ spell: text }),
    v.object({ quota }),
    v.object({ trait: text, level: amount }),
    v.object({ unknown: text }),
  ]),
);
export const library: v.GenericSchema<Library> = v.object({
  id: text,
  name: text,
  spells: list(v.object({ key: text, spell: bookSpell, need })),
});

export const memorised = v.object({ id, level, spell: bookSpell });

const skill = maybe(level);
export const sheet: v.GenericSchema<Sheet> = v.object({
  name: text,
  iq: level,
  will: level,
  dx: level,
  fp: between(1, 100_000),
  hp: between(1, 100_000),
  magery: maybe(level),
  empowerment: level,
  talent: level,
  unspentPoints: whole,
  literate: flag,
  skills: v.object({
    gaze: skill,
    projectile: skill,
    writing: skill,
    teaching: skill,
    calligraphy: skill,
    recoverEnergy: skill,
  }),
  lexicons: list(v.object({ ...named, drawing: level, symbols: list(v.object({ ...named, level })) })),
  symbolSpells: list(v.object({ id, level: between(1, 100) })),
  spells: list(memorised),
  languages: list(v.object({ name: text, level: v.union([level, v.picklist(COMPREHENSIONS)]) })),
  traits: list(text),
});

function settingSchema(setting: Setting): v.GenericSchema {
  switch (setting.type) {
    case 'toggle':
      return flag;
    case 'text':
      return text;
    case 'choice':
      return v.picklist(Object.keys(setting.options));
    case 'amount': {
      const number = setting.fractional
        ? v.pipe(v.number(), v.minValue(setting.min), v.maxValue(setting.max))
        : between(setting.min, setting.max);
      return setting.default === null ? maybe(number) : number;
    }
  }
}

/** A setting that the data is too old to have takes its default, so adding one needs no migration. */
export const settings = v.object(
  Object.fromEntries(SETTING_KEYS.map((key) => [key, v.optional(settingSchema(SETTINGS[key]), SETTINGS[key].default)])),
) as unknown as v.GenericSchema<Settings>;
