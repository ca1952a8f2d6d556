import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALLOWED, runeMaster } from './support/table';

const total = fc.oneof({ weight: 4, arbitrary: fc.integer({ min: 3, max: 10 }) }, fc.integer({ min: 3, max: 18 }));
const pick = (list, index) => list[index % list.length];
const answer = (table, plan, dice, taskId = `task${table.ids++}`) => {
  const stage = table.state(plan).remaining[0];
  return {
    type: 'answer',
    taskId,
    plan: { ...plan, ...ALLOWED },
    modifier: 0,
    answers: stage?.type === 'tap' ? [{ by: 'tap' }] : dice.map((total) => ({ by: 'player', total })),
  };
};

/** Each makes one action from the state of the table, or nothing where it does not apply. */
const MOVES = [
  (table, n, dice) => answer(table, table.draw(pick(['haste', 'bolster-undead'], n)), dice),
  (table, n, dice) => answer(table, table.draw('turn-spirit', { permanent: n % 4 === 0 }), dice),
  (table, n, dice) => table.caster.ready.length && answer(table, table.activate(pick(table.caster.ready, n)), dice),
  (table, n, dice) => table.caster.carried.length && answer(table, table.study(pick(table.caster.carried, n)), dice),
  (table, n, dice) => table.caster.runes.length && answer(table, table.trigger(pick(table.caster.runes, n)), dice),
  (table, n, dice) => answer(table, table.ritual({ extraEnergy: n % 5 }), dice),
  (table, n, dice) =>
    table.caster.tasks.length && answer(table, pick(table.caster.tasks, n).plan, dice, pick(table.caster.tasks, n).id),
  (table) => ({ type: 'addParchment', spell: { ...table.campaign.spells.haste, level: 1 }, maker: null, ready: true }),
  (table, n) => ({
    type: 'saveCaster',
    sheet: { ...table.caster.sheet, iq: 9 + (n % 7) },
    stones: table.caster.stones,
  }),
  (table, n) => ({
    type: 'saveSettings',
    rules: { settings: { ...table.campaign.header.settings, permanentTakesSlot: n % 2 === 0 } },
  }),
  (_, n) => ({ type: 'skip', seconds: 1 + n * 97 }),
  (_, n) => ({ type: 'setMana', mana: pick(['low', 'normal', 'very-high'], n) }),
  () => ({ type: 'rest', seconds: null }),
];

const evenings = fc.array(
  fc.tuple(fc.constantFrom(...MOVES), fc.nat(1000), fc.array(total, { minLength: 4, maxLength: 4 })),
  { minLength: 15, maxLength: 40 },
);

/** Plays random evenings, and calls `check` after every action that was allowed. */
function forEveryAction(check, afterwards = () => {}) {
  fc.assert(
    fc.property(evenings, (moves) => {
      const table = runeMaster();
      const states = [table.campaign];
      for (const [move, n, dice] of moves) {
        const action = move(table, n, dice);
        const before = table.caster;
        const result = action && table.attempt(action);
        if (!result || 'refused' in result) continue;
        table.keep(result);
        states.push(table.campaign);
        check(table, before, action);
      }
      afterwards(table, states);
    }),
    { seed: 20261, numRuns: 60 },
  );
}

const slotted = (table, caster) =>
  caster.runes.filter((rune) => !rune.permanent || table.campaign.header.settings.permanentTakesSlot);

test('slots never overflow, pools stay in bounds, and a caster has one timed task at most', () => {
  forEveryAction((table) => {
    const { ready, sheet, fp, stones, tasks } = table.caster;
    // The best Symbol Drawing is 15: one slot, and one more for each two levels above IQ.
    const slots = { 9: 4, 10: 3, 11: 3, 12: 2, 13: 2, 14: 1, 15: 1 }[sheet.iq];
    expect(Math.max(ready.length, slotted(table, table.caster).length)).toBeLessThanOrEqual(slots);
    expect([
      Math.abs(fp) <= sheet.fp,
      stones[0].charge >= 0,
      stones[0].charge <= 4,
      tasks.filter(({ timed }) => timed).length <= 1,
    ]).not.toContain(false);
  });
});

test('whatever is displaced is older than everything that stays', () => {
  let displacements = 0;
  forEveryAction((table, before, action) => {
    const has = (pieces, { id }) => pieces.some((piece) => piece.id === id);
    const parchments = before.ready.filter((piece) => has(table.caster.carried, piece));
    expect(parchments).toEqual(before.ready.slice(0, parchments.length));
    const runes = action.plan?.kind === 'trigger' ? [] : before.runes.filter((rune) => !has(table.caster.runes, rune));
    expect(runes).toEqual(slotted(table, before).slice(0, runes.length));
    displacements += Math.min(1, parchments.length) + Math.min(1, runes.length);
  });
  expect(displacements).toBeGreaterThan(50);
});

test('undo restores each earlier state exactly, and redo each later one', () => {
  forEveryAction(
    () => {},
    (table, states) => {
      for (const state of states.slice(0, -1).reverse()) {
        table.undo();
        expect(table.campaign).toEqual(state);
      }
      for (const state of states.slice(1)) {
        table.redo();
        expect(table.campaign).toEqual(state);
      }
    },
  );
}, 60_000);
