import { readFileSync } from 'node:fs';
import { HASTE } from '../../src/content/symbols/article-spells';
import { readFile } from '../../src/exchange/import/read-file';
import { acceptReviews, reviewOf } from '../../src/exchange/paste/review';
import { readPastedSpells } from '../../src/exchange/paste/spell';
import { factsOf } from '../../src/play/model/facts';
import { withChoices } from '../../src/play/tasks/remembered';
import { BOON_TRAITS, HEX_CONDITIONS } from '../../src/rules/symbols/forms/afflictions';
import { newForm } from '../../src/rules/symbols/forms/table';
import { readNumber } from '../../src/rules/typed';
import { sameName } from '../../src/rules/words';
import { sum } from '../../src/rules/working';
import { offeredAmounts } from '../../src/screens/books/casting/offer';
import { ALLOWED, named, Table } from './table';

/** On a roll that is not too hard, it succeeds and is never critical. */
const PLAIN_SUCCESS = 7;

const rollsAt = (table) => [...table.journal.values()].flatMap(({ rolls }) => rolls);

/** What a player who wants the spell to work answers. The GM waves through whatever only aims or resists it. */
function answerTo(stage) {
  if (stage.type === 'tap') return 'tap';
  if (stage.type === 'damage') return 6 * stage.damage.dice;
  return stage.type === 'roll' && !stage.orElse && stage.target.value >= PLAIN_SUCCESS ? PLAIN_SUCCESS : 'success';
}

/** Answers every stage of a plan, and of all that follows from it. */
export function playOut(table, plan) {
  if (plan) table.play(plan, answerTo(table.state(plan).remaining[0]));
  while (table.task) table.answer(answerTo(table.state(table.task).remaining[0]), ALLOWED);
}

/** Begins what the caster's running spell offers, if it offers anything. */
export function takeOffer(table) {
  const plan = table.plan('release', table.caster.effects[0]?.id, ALLOWED);
  if (plan) table.begin(plan);
}

/** The dice of the journal's damage roll, and whatever it added to them. */
function damageDealt(table) {
  const roll = rollsAt(table).find(({ verdict }) => verdict.endsWith(' damage'));
  if (!roll) return null;
  const adds = Number(roll.verdict.replace(/\D/g, '')) - roll.total;
  return `${roll.dice}d${adds > 0 ? '+' : ''}${adds || ''}`;
}

/** A caster with energy to spare, all of it FP. */
export function tableFor(sheet) {
  const table = new Table();
  table.edit({ fp: 1000, hp: 100, ...sheet }, []);
  return table;
}

/** Draws the spell at a level, and uses it. A wall hurts only when someone crosses it, so someone does. */
function drawAndUse(table, { id, kind }, level) {
  playOut(table, table.draw(id, { level, ...ALLOWED }));
  const piece = (kind === 'rune' ? table.caster.symbols.runes : table.caster.symbols.ready).at(-1);
  playOut(table, table.plan(kind === 'rune' ? 'trigger' : 'activate', piece.id, ALLOWED));
  const [effect] = table.caster.effects;
  const seconds = effect?.endsAt ? effect.endsAt - table.campaign.clock : null;
  if (effect?.offer?.effects.some(({ kind }) => kind === 'damage'))
    playOut(table, table.plan('release', effect.id, ALLOWED));
  return { damage: damageDealt(table), seconds };
}

/** Converts a write-up, or the first spell of a trait library, which is played at the file's own level. */
async function converted({ file, text = readFileSync(file, 'utf8'), kind, level = 1 }) {
  const table = tableFor({ empowerment: 0 });
  const { lexicons } = table.campaign;
  const listed = text.startsWith('{') && (await readFile(readFileSync(file))).listed[0];
  const review = reviewOf(listed ? listed.spell : readPastedSpells(text)[0], Object.values(lexicons));
  const trigger = kind === 'rune' ? 'someone reads it' : '';
  const answers = { kind, lexiconId: HASTE.lexicon.id, symbols: ['Move', 'Body'], trigger };
  const accepted = acceptReviews([{ ...review, ...answers }], lexicons, () => 'pasted');
  table.act({ type: 'saveSpells', ...accepted });
  return { table, spell: accepted.spells[0], level: listed ? Number(/\d+$/.exec(listed.listedAs) ?? 1) : level };
}

const libraries = new Map();

/** Imports the spell, gives it to a caster, and opens its wizard. */
export async function opened({ file, spell: name, magery = 0, amount = null, radius = 1, from, level = 12 }) {
  if (!libraries.has(file)) libraries.set(file, await readFile(readFileSync(file)));
  const { spell } = libraries.get(file).spells.find(({ spell }) => sameName(spell.name, name));
  const table = tableFor({ magery, iq: 16 });
  table.editLibram({ spell });
  const { kind, targetId } = from === 'memory' ? table.know(name, level, spell) : table.ritual();
  return { table, plan: table.plan(kind, targetId, { amount, radius, subjects: [named('Brand')], ...ALLOWED }) };
}

/** Each sets a table, makes a player's actions and reads what came of them, or else what the wizard shows. */
export const PLAYED = {
  'libram.cast'({
    iq,
    magery,
    languageSkill = null,
    writerSkill,
    cost,
    energy = cost,
    castingSeconds,
    hpBurned = 0,
    mana = 'normal',
  }) {
    const languages = languageSkill === null ? [] : [{ name: 'Elvish', level: languageSkill }];
    const table = tableFor({ iq, magery, languages });
    table.editLibram({
      writerSkill,
      language: languages[0]?.name ?? '',
      spell: { cost: String(cost), time: `${castingSeconds} sec` },
    });
    table.act({ type: 'setMana', mana });
    const plan = table.ritual({ extraEnergy: energy - cost, hpBurned, ...ALLOWED });
    table.play(plan, ...languages.map(() => 'success'), PLAIN_SUCCESS);
    return { target: rollsAt(table).find(({ label }) => label === 'Cast').target.value, seconds: table.campaign.clock };
  },

  async 'book.offer'(given) {
    const { table, plan } = await opened(given);
    const { attempt } = table.state(plan);
    return { amounts: offeredAmounts(attempt, attempt.target.spell, attempt.choices).slice(0, 6) };
  },

  async 'book.cast'(given) {
    const { table, plan } = await opened(given);
    const before = table.caster.fp;
    playOut(table, plan);
    const cast = { energy: before - table.caster.fp, seconds: table.campaign.clock };
    if (table.caster.books.missile) {
      table.act({ type: 'letGo', taskId: table.taskId, thrown: true });
      playOut(table);
    }
    if (!damageDealt(table)) takeOffer(table);
    playOut(table);
    return { ...cast, maintenance: table.caster.effects[0]?.maintenance ?? null, damage: damageDealt(table) };
  },

  'form.price'({ form, kind, level = 1, accessibility, precise, radius, times, grants, condition, rarity, ...rest }) {
    // The cases write names as repertoire.md does, and numbers where a form has chips.
    const keyIn = (table, name) => Object.keys(table).find((key) => sameName(key, name.replace(/ [-−]1$/, '')));
    const choices = Object.entries({
      ...rest,
      radius: radius?.toString(),
      times: times?.toString(),
      precision: precise ? 'precise' : undefined,
      grants: grants && keyIn(BOON_TRAITS, grants),
      condition: condition && keyIn(HEX_CONDITIONS, condition),
      [form === 'conjure' ? 'breadth' : 'rarity']: rarity?.replace(/[-_]/, ' ').replace(/ category$/, ''),
    }).filter(([, value]) => value !== undefined);
    const spell = {
      ...HASTE,
      id: 'made',
      kind,
      trigger: kind === 'rune' ? 'someone reads it' : '',
      form: newForm(form, Object.fromEntries(choices)),
      accessibility: accessibility ? { name: 'only sometimes', percent: accessibility } : null,
    };
    // With no Empowerment every spell is out of reach, and the wizard says what it would cost.
    const table = tableFor({ empowerment: 0 });
    table.act({ type: 'saveSpells', spells: [spell] });
    const drawing = table.draw(spell.id, { level, ...ALLOWED });
    const [, fullCost] = /full cost of (\d+)/.exec(table.state(drawing).objections.join(' '));
    return { fullCost: Number(fullCost), ...drawAndUse(table, spell, level) };
  },

  async 'paste.hit'({ file, yards = 2, pips, dr = -1 }) {
    const { table, spell } = await converted({ file, kind: 'parchment' });
    playOut(table, table.draw(spell.id, ALLOWED));
    const choices = { subjects: [named('Brand')], answers: { yards, dr }, ...ALLOWED };
    table.play(table.plan('activate', table.caster.symbols.ready.at(-1).id, choices), PLAIN_SUCCESS);
    const next = () => table.task && table.state(table.task).remaining[0];
    const ranges = next().target?.working.filter(({ role }) => role === 'modifier') ?? [];
    const rangeModifier = sum(ranges.map(({ value }) => value));
    while (next() && next().type !== 'damage' && next().key !== 'damage') table.answer('success');
    if (pips === undefined) return { rangeModifier };
    const answers = [next().type === 'tap' ? { by: 'tap' } : { by: 'player', total: pips }];
    const { outcome } = table.act({ type: 'answer', taskId: table.taskId, plan: withChoices(table.task), answers });
    const { injury } = factsOf(outcome, 'effect').find(({ effect }) => effect.kind === 'damage').figures;
    for (let [effect] = table.caster.effects; effect; [effect] = table.caster.effects) {
      table.act({ type: 'skip', seconds: effect.offer.every });
      table.play(table.plan('release', effect.id), pips);
    }
    return { rangeModifier, injury, damageRolls: rollsAt(table).filter(({ type }) => type === 'damage').length };
  },

  async 'paste.play'(given) {
    const { table, spell, level } = await converted(given);
    const { damage } = drawAndUse(table, spell, level);
    const entries = [...table.journal.values()];
    // The radius is the one that the result reads out.
    const [, yards = '0'] = /within ([\d,]+) yard/.exec(entries.flatMap(({ notes }) => notes).join(' ')) ?? [];
    return { damage, radius: readNumber(yards), aimed: rollsAt(table).some(({ label }) => label === 'Aim') };
  },
};
