import { readFileSync } from 'node:fs';
import { bestSkill } from '../../src/exchange/import/imported';
import { SKILL_PATTERNS } from '../../src/exchange/import/imported-sheet';
import { SYMBOL_DRAWING } from '../../src/exchange/import/picks';
import { readFile } from '../../src/exchange/import/read-file';
import { pricedFrom, reviewOf } from '../../src/exchange/paste/review';
import { readPastedSpells } from '../../src/exchange/paste/spell';
import { hoursPerPoint } from '../../src/rules/books/learning';
import { blankLibram, castObjections } from '../../src/rules/books/libram';
import { prerequisiteCount } from '../../src/rules/books/path';
import { catalogueOf, pathsTo } from '../../src/rules/books/prerequisites';
import { priceOf, writingTarget } from '../../src/rules/books/writing';
import { oddsOf, outcomeOf } from '../../src/rules/dice';
import { rangeLine, warpLine } from '../../src/rules/distance';
import { findEffect } from '../../src/rules/effects/table';
import { contest } from '../../src/rules/resistance';
import { DEFAULT_SETTINGS as settings } from '../../src/rules/settings';
import { blankSheet } from '../../src/rules/sheet';
import { COMMON_WORDS } from '../../src/rules/symbols/lexicon';
import { empowermentCost, isLearnable, knownCost, modifiedCost, netPercent } from '../../src/rules/symbols/points';
import { REPERTOIRE } from '../../src/content/symbols/repertoire/all';
import { repertoireIn } from '../../src/content/symbols/repertoire/entry';
import { activation, drawing, slotsFor, study, symbolNames } from '../../src/rules/symbols/skills';
import { designOf } from '../../src/rules/symbols/spell';
import { readSeconds } from '../../src/rules/typed';
import { fold } from '../../src/rules/words';
import { BODY } from './body-adapters';
import { importedTable, startWriting } from './imported';
import { LANDED } from './landed';
import { PLAYED } from './played';
import { POINTS } from './point-adapters';

const hand = ({ symbolDrawing, symbols, talent = 0 }) => ({
  drawing: symbolDrawing,
  symbols: symbols.map((level) => ({ name: 'Symbol', level })),
  talent,
});

/** Each turns a case's `given` into a call of the app's own code. None holds any arithmetic. */
export const ADAPTERS = {
  ...PLAYED,
  ...BODY,
  ...POINTS,
  ...LANDED,
  'roll.outcome': ({ target, total, strict }) => ({ outcome: outcomeOf(target, total, { strict }) }),
  'roll.odds': ({ target, strict }) => oddsOf(target, { strict }),
  'symbols.slots': ({ iq, symbolDrawing }) => ({ slots: slotsFor(iq, symbolDrawing) }),
  'symbols.draw'({ timePercent = 100, materials = 0, timeSpent, ...given }) {
    const drawingTime = timeSpent ? 'time-spent' : 'article';
    const { targets, seconds } = drawing(hand(given), { timePercent, materials }, { ...settings, drawingTime });
    return { targets: targets.map(({ value }) => value), seconds };
  },
  'symbols.activate'({ maker = true, mana = 'normal', ...given }) {
    const { target, seconds, fp } = activation(hand(given), maker, mana, settings);
    return { target: target.value, seconds, fp };
  },
  'symbols.study'({ symbolDrawing, symbolCount }) {
    const { target, seconds } = study(symbolDrawing, symbolCount);
    return { target: target.value, seconds };
  },
  'roll.range': ({ yards }) => ({ modifier: rangeLine(yards).value }),
  'roll.warp': ({ yards }) => ({ modifier: warpLine(yards).value }),
  'roll.resist': ({ target, total, resistance, resistTotal }) =>
    contest({ target, total, outcome: outcomeOf(target, total) }, resistance, resistTotal, settings),
  'points.cost': ({ base, percents }) => ({ points: modifiedCost(base, percents) }),
  'points.spell': ({ fullCost, empowerment }) => ({
    empowermentCost: empowermentCost(empowerment),
    knownCost: knownCost(fullCost),
    learnable: isLearnable(fullCost, empowerment),
  }),
  'spell.paste'({ text }) {
    const [spell] = readPastedSpells(text);
    const { printed } = spell;
    const lasting = findEffect(designOf(pricedFrom(reviewOf(spell, []))).effects, 'lasting');
    return {
      ...spell,
      netPercent: spell.traits[0] ? netPercent(spell.traits[0].modifiers) : null,
      fullCost: printed?.first ?? null,
      perLevel: printed?.perLevel ?? null,
      durationSeconds: lasting && !lasting.endless ? lasting.seconds : null,
    };
  },
  'repertoire.pair': ({ verb, noun }) => ({
    found: repertoireIn(COMMON_WORDS, REPERTOIRE).some((spell) => symbolNames(spell) === `${verb} ${noun}`),
  }),
  'libram.mayCast'({ literate, magery, spellMagery, mana, knowsPath, masterwork }) {
    const blank = blankLibram('');
    const libram = {
      ...blank,
      quality: masterwork ? 'masterwork' : 'sound',
      spell: { ...blank.spell, magery: spellMagery },
      path: { ...blank.path, spells: ['Prerequisite'] },
    };
    const spells = knowsPath ? [{ id: '', level: 12, spell: { ...blank.spell, name: 'Prerequisite' } }] : [];
    return {
      allowed: castObjections({ ...blankSheet(), literate, magery, spells }, libram, mana, settings).length === 0,
    };
  },
  'libram.price': ({ prerequisites, veryHard, spellMagery }) =>
    priceOf(prerequisites, { veryHard, magery: spellMagery }, settings),
  'libram.write': ({ copy, ...craft }) => ({ target: writingTarget(craft, copy, settings)?.value ?? null }),
  'libram.learn': ({ teacher, foreign }) => ({ hoursPerPoint: hoursPerPoint(teacher, foreign) }),
  async 'import.character'({ file }) {
    const { character } = await readFile(readFileSync(file));
    return {
      ...character.attributes,
      name: character.name,
      magery: character.magery,
      spellCount: character.spells.length,
      spells: Object.fromEntries(character.spells.toReversed().map(({ spell, level }) => [spell.name, level])),
      writing: bestSkill(character, SKILL_PATTERNS.writing),
      teaching: bestSkill(character, SKILL_PATTERNS.teaching),
      symbolDrawing: bestSkill(character, SYMBOL_DRAWING),
    };
  },
  'import.library': async ({ file }) => ({ spellCount: (await readFile(readFileSync(file))).spells.length }),
  async 'libram.path'({ file, spell }) {
    const catalogue = catalogueOf([await readFile(readFileSync(file))]);
    return { prerequisites: prerequisiteCount(pathsTo(catalogue.get(fold(spell)), catalogue).paths[0].path) };
  },
  async 'sheet.path'({ file, spell }) {
    const table = await importedTable(readFileSync(file));
    return { prerequisites: prerequisiteCount(startWriting(table, spell).libram.path) };
  },
  'spell.time': ({ text }) => ({ seconds: readSeconds(text) }),
};
