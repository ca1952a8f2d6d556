import { expect, test } from 'vitest';
import { standingFor } from '../src/play/symbols/draw';
import { missingFromLoadout } from '../src/play/symbols/slots';
import { SHIPPED_SPELLS } from '../src/content/symbols/article-spells';
import { empowermentNeeded, packageOf } from '../src/rules/symbols/points';
import { reachOf } from '../src/rules/symbols/skills';
import { fullCost } from '../src/rules/symbols/spell';
import { ALLOWED, names, runeMaster, Table } from './support/table';

test('the six spells and the two packages come to the article’s figures', () => {
  expect(SHIPPED_SPELLS.map((spell) => [fullCost(spell, 1), fullCost(spell, 3)])).toEqual([
    [22, 32],
    [21, 31],
    [14, 42],
    [168, 168],
    [34, 70],
    [35, 35],
  ]);
  expect([packageOf('parchment').percent, packageOf('rune').percent]).toEqual([30, 50]);
  expect([1, 14, 15, 35, 36, 168].map(empowermentNeeded)).toEqual([1, 1, 2, 4, 5, 23]);
});

test('a parchment needs study and is at −4 in other hands, but not when it comes back', () => {
  const table = new Table();
  const [parchment] = table.caster.symbols.ready;
  table.act({ type: 'addSample', casterId: 'other' });
  table.act({ type: 'giveParchment', casterId: 'sample', id: parchment.id, toId: 'other' });
  expect(table.state(table.activate(parchment)).objections).toEqual(['A carried parchment must be studied first.']);
  table.play(table.study(), 14);
  expect([table.campaign.clock, table.targets(table.activate(parchment))]).toEqual([1200, [9]]);
  table.act({ type: 'giveParchment', id: parchment.id, toId: 'sample' });
  table.switchTo('sample');
  table.play(table.study(), 14);
  expect(table.targets(table.activate())).toEqual([13]);
});

test('an unknown symbol is named', () => {
  const table = new Table();
  table.act({
    type: 'addParchment',
    spell: { ...table.campaign.spells['strengthen-will'], level: 1 },
    maker: null,
    ready: true,
  });
  expect(table.state(table.activate(table.caster.symbols.ready[1])).objections).toEqual([
    'Sample caster does not know the Und-Rask symbols Protect and Wisdom.',
  ]);
});

test('the load-out remembers what was used, until something else takes its slot', () => {
  const table = new Table();
  const add = (id) =>
    table.act({ type: 'addParchment', spell: { ...table.campaign.spells[id], level: 1 }, maker: null, ready: true });
  const missing = () => missingFromLoadout(table.caster).map(({ name }) => name);
  add('strengthen-will');
  for (const { id } of table.caster.symbols.ready) table.act({ type: 'discardParchment', id });
  expect(missing()).toEqual(['Haste', 'Strengthen Will']);
  add('haste');
  expect(missing()).toEqual(['Strengthen Will']);
  add('bolster-undead');
  expect(missing()).toEqual([]);
});

test('fewer slots push the oldest out', () => {
  const table = new Table();
  table.act({
    type: 'addParchment',
    spell: { ...table.campaign.spells['bolster-undead'], level: 1 },
    maker: null,
    ready: true,
  });
  table.edit({ iq: 14 });
  expect([names(table.caster.symbols.ready), names(table.caster.symbols.carried)]).toEqual([
    ['Bolster Undead'],
    ['Haste'],
  ]);
});

test('a spell is known, improvised, hardcore or out of reach, and another trigger makes another spell', () => {
  const table = runeMaster();
  const standing = (id, choices) => standingFor(table.state(table.draw(id, choices)).attempt);
  expect([
    standing('turn-spirit', { trigger: ' A Spirit sees it' }),
    standing('turn-spirit', { trigger: 'dawn breaks' }),
    standing('explosive-runes'),
    standing('haste', { level: 2 }),
  ]).toEqual(['known', 'hardcore', 'hardcore', 'out-of-reach']);
  table.edit({ empowerment: 14 });
  expect(standing('explosive-runes')).toBe('improvised');
});

test('hardcore improvisation comes first, is strict, and extra FP offset its penalty to −4 at best', () => {
  const table = runeMaster();
  // Full cost 14 of 35 is within half: −6 on Will-based Symbol Drawing 14.
  expect([0, 1, 2, 5].map((extraFp) => table.targets(table.draw('explosive-runes', { extraFp }))[0])).toEqual([
    8, 9, 10, 10,
  ]);
  table.play(table.draw('explosive-runes', { extraFp: 5 }), 11);
  expect([table.caster.fp, table.campaign.clock, table.caster.tasks]).toEqual([6, 0, []]);
  table.edit({ will: 25 });
  table.play(table.draw('explosive-runes'), 16);
  expect(table.last.rolls[0]).toMatchObject({ target: { value: 20 }, outcome: 'failure' });
});

test('a permanent rune costs its point only on success, takes no slot, and arms again after an hour', () => {
  const table = runeMaster();
  table.play(table.draw('turn-spirit', { permanent: true }), 10, 10, 13);
  expect([table.pointsLeft, table.caster.symbols.runes]).toEqual([1, []]);
  for (const permanent of [true, false, false]) table.play(table.draw('turn-spirit', { permanent }), 10, 10, 10);
  expect([table.pointsLeft, table.caster.symbols.runes.length]).toEqual([0, 3]);
  table.play(table.trigger(), 'tap', 'failure');
  table.act({ type: 'skip', seconds: 3599 });
  expect(table.state(table.trigger()).objections).toEqual(['It is not armed for another 1 s.']);
  table.act({ type: 'turn' });
  expect([table.last.notes, table.state(table.trigger()).objections]).toEqual([['Turn Spirit is armed again.'], []]);
});

test('Explosive Runes roll a die a level', () => {
  const table = runeMaster();
  table.play(table.draw('explosive-runes', { level: 2 }), 4, 10, 10, 10);
  table.play(table.trigger(), 'tap', 9);
  expect([table.last.rolls[0].dice, table.last.notes]).toEqual([2, ['Everyone within 4 yards takes 9 crushing.']]);
});

test('a Teleportation Rune is resisted against its stored roll, then rolls its lowest skill with distance', () => {
  const table = runeMaster();
  table.play(table.draw('teleportation-rune', { ...ALLOWED, destination: 'the moat' }), 10, 10, 8);
  table.play(table.trigger(), 'tap');
  table.answer(9, { answers: { resistance: 12 } });
  expect([table.last.rolls[0].verdict, table.task]).toEqual(['Resisted', undefined]);
  table.correct(10);
  table.answer(10, { answers: { warpYards: 500, extraFp: 2 } });
  expect([table.last.rolls[0].target.value, table.caster.fp, table.last.headline]).toEqual([
    10,
    7,
    'The subject is sent to the moat.',
  ]);
});

test('range counts against Turn Spirit’s stored roll', () => {
  const table = new Table();
  table.play(table.draw('turn-spirit'), 10, 10, 8);
  table.play(table.trigger(), 'tap');
  table.answer(16, { answers: { resistance: 10, yards: 15 } });
  expect(table.last.rolls[0].verdict).toBe('Resisted');
});

test('one more symbol opens the spells that lack only it', () => {
  const table = new Table();
  const [known] = table.caster.sheet.lexicons;
  const { allowed, opened } = reachOf(
    { ...table.caster.sheet, lexicons: [{ ...known, symbols: known.symbols.filter(({ name }) => name !== 'Spirit') }] },
    SHIPPED_SPELLS,
  );
  expect([allowed.map(({ name }) => name), [...opened].map(([symbol, [spell]]) => [symbol, spell.name])]).toEqual([
    ['Haste'],
    [['Spirit', 'Turn Spirit']],
  ]);
});

test('a parchment still works after its symbols are renamed and its spell and lexicon deleted', () => {
  const table = new Table();
  const lexicon = table.campaign.lexicons['thuli-vantu'];
  table.act({
    type: 'saveLexicon',
    lexicon: {
      ...lexicon,
      name: 'Other',
      symbols: lexicon.symbols.slice(1).map((symbol) => ({ ...symbol, name: `New ${symbol.name}` })),
    },
  });
  expect(table.campaign.spells.haste.symbols.map(({ name }) => name)).toEqual(['Move', 'New Body']);
  table.act({ type: 'deleteSpell', id: 'haste' });
  table.act({ type: 'deleteLexicon', id: 'thuli-vantu' });
  table.play(table.activate(), 13, 10);
  expect(table.caster.effects).toMatchObject([{ name: 'Haste', detail: '+1 Basic Speed, Move and Dodge' }]);
});
