import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { backupText, readBackup, restoredGame, savedCampaign } from '../src/exchange/backup/backup';
import { ledger, step } from '../src/exchange/schemas/records';
import { ACTION_TYPES, apply, preview, TASKS } from '../src/play/actions';
import { withTasks } from '../src/play/forecasts/tasks';
import * as history from '../src/play/history/history';
import { actorOf } from '../src/play/model/actors';
import { factsOf } from '../src/play/model/facts';
import { pointsLeft } from '../src/play/points/points';
import { planState, rolledTogether, taskState } from '../src/play/tasks/state';
import { campaignAt } from '../src/play/time/clock';
import { slotsOf } from '../src/rules/symbols/skills';
import { DAY, HOUR, MINUTE } from '../src/rules/time';
import { sum } from '../src/rules/working';
import { ACTIONS, luckOf, MOVES, threeCasters, tryMove } from './support/moves';

// For a longer search: SEED=1 EVENINGS=10 npx vitest run test/properties.test.ts --testTimeout=0
const seed = Number(process.env.SEED ?? 20261);
const scale = Number(process.env.EVENINGS ?? 1);

const times = (count, ...names) => Array(count).fill(names).flat();
const CASTING = times(
  2,
  'endFight',
  'answer',
  'answer',
  'start memory',
  'start draw',
  'start ritual',
  'setUpkeep',
  'receive',
);

/** Plays random evenings. `check` is called after every move that was allowed, and `afterwards` at each one's end. */
function play(names, evenings, check, afterwards = () => {}) {
  const move = fc.tuple(fc.constantFrom(...names), fc.nat());
  fc.assert(
    fc.property(fc.noBias(fc.array(move, { maxLength: 120, size: 'max' })), (moves) => {
      const table = threeCasters();
      const states = [table.campaign];
      for (const [name, number] of moves) {
        const luck = luckOf(number);
        const { action, commit } = tryMove(table, name, luck);
        if (!commit) continue;
        const before = table.campaign;
        table.keep(commit);
        states.push(table.campaign);
        check({ table, name, action, commit, before, luck });
      }
      afterwards(table, states);
    }),
    { seed, numRuns: evenings * scale, interruptAfterTimeLimit: 50_000 * scale, markInterruptAsFailure: true },
  );
}

/** Node's comparison is much the quicker, and `expect` tells what differs. */
const same = (actual, expected, why) => isDeepStrictEqual(actual, expected) || expect(actual, why).toEqual(expected);

const slotted = ({ header }, { symbols }) =>
  symbols.runes.filter((rune) => !rune.permanent || header.settings.permanentTakesSlot);
const repeats = (values) => values.filter((value, index) => values.indexOf(value) < index);
const ids = (things) => things.map(({ id }) => id);

function staysInRange(campaign) {
  const casters = Object.values(campaign.casters);
  for (const caster of casters) {
    const { sheet, fp, hp, stones, tasks, rest } = caster;
    const [{ ready }, { atHand: booksAtHand }] = [caster.symbols, caster.books];
    const rules = {
      fp: Math.abs(fp) <= sheet.fp,
      hp: hp <= sheet.hp,
      stones: stones.every(({ charge, capacity }) => charge >= 0 && charge <= capacity),
      slots: Math.max(ready.length, slotted(campaign, caster).length) <= slotsOf(sheet),
      'one timed task, rest included': tasks.filter(({ timed }) => timed).length + (rest ? 1 : 0) <= 1,
      'every task that has not landed has a stage left': tasks.every(
        (task) => task.landed || taskState(withTasks({ campaign, caster }), task).remaining.length,
      ),
      'own books are at hand': booksAtHand.every((id) => campaign.librams[id]?.ownerId === caster.id),
      'a spell is known once':
        !repeats(ids(sheet.spells)).length && !repeats(sheet.spells.map(({ spell }) => spell.name)).length,
    };
    same(
      Object.keys(rules).filter((rule) => !rules[rule]),
      [],
      'rules broken',
    );
  }
  const [librams, writings] = [Object.values(campaign.librams), Object.values(campaign.writings)];
  const things = casters.flatMap((each) => [
    each.symbols.ready,
    each.symbols.carried,
    each.symbols.runes,
    each.effects,
    each.tasks,
    each.stones,
  ]);
  same(repeats(ids([...things.flat(), ...librams, ...writings.map(({ libram }) => libram)])), [], 'ids held twice');
  same(
    [...librams, ...writings].filter(({ ownerId }) => !campaign.casters[ownerId]),
    [],
    'books with no owner',
  );
}

function undoesAndRedoes({ game, now, campaign }, made, before) {
  const undone = history.undo(game, made, undefined, now).game;
  same(campaignAt(undone.campaign, undone.campaign.clock), before, 'undo');
  same(history.redo(undone, made, now).game.campaign, campaign, 'redo');
}

/** The preview is the outcome; and a roll has the target, the time, the cost and the warnings that its wizard showed. */
function doesAsShown(before, action, { outcome }) {
  const previewed = preview(before, action);
  const words = ({ title, facts, seconds }) => [title.is, facts.map(({ is }) => is), seconds];
  same(words(previewed.outcome), words(outcome), 'preview');
  if (action.type !== 'answer') return 0;

  const scene = withTasks({ campaign: before, caster: actorOf(before, action.casterId) });
  const task = scene.actor.tasks.find(({ id }) => id === action.taskId);
  const { choices } = action.plan;
  const locked = task && taskState(scene, task).locked;
  const shown = task
    ? taskState(scene, task, locked ? { ...task.choices, gm: choices.gm } : choices)
    : planState(scene, action.plan);
  const [next] = shown.remaining;
  const together = rolledTogether(shown.remaining).filter(({ type }) => type === 'roll');
  const rolled = outcome.rolls.filter(({ key }) => together.some((stage) => stage.key === key));
  same(
    rolled.map(({ target }) => target),
    together.slice(0, rolled.length).map(({ target }) => target),
    'targets',
  );
  if (!next || action.answers.length > 1 || shown.remaining.length > 1) return rolled.length;

  same(
    outcome.seconds,
    Math.max(0, shown.attempt.startedAt + (next.due ?? 0) - before.clock) + (next.takes ?? 0),
    'time',
  );
  if (!outcome.rolls.every((roll) => roll.outcome === 'success')) return rolled.length;
  const paid = (pool) => factsOf(outcome, 'paid').reduce((total, { payment }) => total + payment[pool], 0);
  for (const pool of ['fp', 'er', 'hp', 'stone']) same(paid(pool), shown.payment?.[pool] ?? 0, `${pool} paid`);
  const harmed = factsOf(outcome, 'fatigue').length + factsOf(outcome, 'overdrawn').length > 0;
  if (action.plan.kind !== 'strain')
    same(
      harmed,
      shown.warnings.some(({ is }) => is === 'tires'),
      'warned of fatigue',
    );
  same(
    factsOf(outcome, 'displaced').length,
    shown.warnings.filter(({ is }) => is === 'displaces-oldest').length,
    'warned of displacement',
  );
  return rolled.length;
}

function passesTimeAlike(table, { pick, below }) {
  const { campaign } = table;
  const skip = (from, seconds) => apply(from, { type: 'skip', seconds }, table.stamp().id).campaign;
  const seconds = pick([MINUTE, 25 * MINUTE, 3 * HOUR, 4 * DAY]);
  const atOnce = skip(campaign, seconds);
  const passed = atOnce.clock - campaign.clock;
  if (passed < 2) return;
  const first = 1 + below(passed - 1);
  same(skip(skip(campaign, first), seconds - first), atOnce, `${seconds} s, cut at ${first}`);
}

async function restores({ game, now, campaign }, journal) {
  const text = backupText({
    madeAt: now,
    campaigns: [savedCampaign(game, journal, now)],
    libraries: [],
    drafts: [],
    setAside: [],
  });
  const [saved] = (await readBackup(new TextEncoder().encode(text))).campaigns;
  const restored = restoredGame(saved, campaign.header.id, now).game.campaign;
  same(campaignAt(restored, restored.clock), campaign, 'backup');
}

test('whatever is done, the campaign stays sound, and can be undone, timed and backed up', async () => {
  const [made, answered, backups] = [new Set(), new Set(), []];
  const names = [...Object.keys(MOVES), ...CASTING, ...times(2, 'undo', 'undo', 'redo', 'correct', 'runTimer', 'mend')];
  const check = ({ table, name, action, commit, before, luck }) => {
    made.add(name);
    if (action?.type === 'answer') answered.add(action.plan.kind);
    // The table itself checks every record and entry that it keeps.
    v.parse(ledger, commit.game.ledger);
    if (commit.step) v.parse(step, commit.step);
    staysInRange(table.campaign);
    if (action) undoesAndRedoes(table, commit.step, before);
    passesTimeAlike(table, luck);
    backups.push(restores(table, commit.entries));
  };
  play(names, 30, check);
  // Some moves seldom apply, so evenings that dwell on them follow.
  const missing = () => Object.keys(MOVES).filter((name) => !made.has(name));
  for (let round = 1; round <= 4 && (missing().length || !answered.has('strain')); round++)
    play(
      [
        ...times(6, ...missing(), 'mend'),
        ...times(2, 'stockShop', 'saveLoadout', 'receive', 'undo'),
        ...times(round, 'skip', 'begin', 'startWriting', 'hurt'),
        ...CASTING,
      ],
      6,
      check,
    );
  await Promise.all(backups);
  expect([...ACTION_TYPES, ...Object.keys(MOVES)].filter((name) => !made.has(name))).toEqual([]);
  expect(Object.keys(TASKS).filter((kind) => !answered.has(kind))).toEqual([]);
});

test('slots never overflow, and whatever is displaced is older than everything that stays', () => {
  const names = [
    'addParchment',
    'addRune',
    'start draw',
    'start study',
    'answer',
    'saveCaster',
    'saveSettings',
    'rest',
  ];
  let displacements = 0;
  play(names, 10, ({ table: { campaign }, action, before }) => {
    for (const caster of Object.values(campaign.casters)) {
      const was = before.casters[caster.id];
      // The best Symbol Drawing is 15: one slot, and one more for each two levels above IQ.
      const slots = { 9: 4, 10: 3, 11: 3, 12: 2, 13: 2, 14: 1, 15: 1 }[caster.sheet.iq];
      expect(Math.max(caster.symbols.ready.length, slotted(campaign, caster).length)).toBeLessThanOrEqual(slots);
      const parchments = was.symbols.ready.filter(({ id }) => ids(caster.symbols.carried).includes(id));
      same(parchments, was.symbols.ready.slice(0, parchments.length), action.type);
      const runes = was.symbols.runes.filter(({ id }) => !ids(caster.symbols.runes).includes(id));
      same(runes, slotted(campaign, was).slice(0, runes.length), action.type);
      displacements += Math.min(1, parchments.length) + Math.min(1, runes.length);
    }
  });
  expect(displacements).toBeGreaterThan(50);
});

test('undo restores each earlier state exactly, and redo each later one', () => {
  play(
    [...Object.keys(ACTIONS), ...CASTING],
    8,
    () => {},
    (table, states) => {
      for (const state of states.slice(0, -1).reverse()) {
        table.undo();
        same(table.campaign, state, 'undo');
      }
      for (const state of states.slice(1)) {
        table.redo();
        same(table.campaign, state, 'redo');
      }
    },
  );
});

test('what a screen shows before an action is what the action does', () => {
  let rolls = 0;
  const names = [
    ...Object.keys(ACTIONS),
    ...times(3, ...CASTING),
    ...times(4, 'start activate', 'runTimer', 'skipToEnd', 'hurt', 'mend'),
  ];
  play(names, 30, ({ action, commit, before }) => {
    if (action) rolls += doesAsShown(before, action, commit);
  });
  expect(rolls).toBeGreaterThan(200);
});

test('points left are the awards less the purchases, and none is overspent unannounced', () => {
  const buying = [
    'raiseAbility',
    'raiseSymbolAbility',
    'raiseMagery',
    'raiseKnownSpell',
    'spendElsewhere',
    'learnSpell',
    'learnWithPoints',
  ];
  const others = [
    'awardPoints',
    'awardPoints',
    'saveCaster',
    'saveLexicon',
    'deleteLexicon',
    'deleteSpell',
    'saveSettings',
    'downtime',
    'saveLibram',
    'start draw',
    'answer',
    'answer',
    'undo',
    'redo',
  ];
  const [seen, accounts] = [new Set(), new WeakMap()];
  const leftIn = ({ casters }) => Object.fromEntries(Object.values(casters).map((each) => [each.id, pointsLeft(each)]));
  play([...buying, ...others], 12, ({ table, name, action, commit, before }) => {
    // The test's own account, for each depth of the undo history.
    const { done } = table.game.ledger;
    if (!accounts.has(table))
      accounts.set(table, { [done + ({ undo: 1 }[name] ?? (commit.step ? -1 : 0))]: leftIn(before) });
    const account = accounts.get(table);
    if (commit.outcome && name !== 'redo') {
      const { casterId } = commit.outcome;
      const price = sum(factsOf(commit.outcome, 'points-spent').map(({ points }) => points));
      const change = (name === 'awardPoints' ? action.points : 0) - price;
      account[done] = { ...account[done - 1], ...(change && { [casterId]: account[done - 1][casterId] + change }) };
      if (price && account[done][casterId] < 0) expect(commit.step.entry.notes.join(' ')).toContain('overspent');
      if (buying.includes(name) && price && account[done][casterId] < 0) expect(action.gmAllows).toBe(true);
      if (price) seen.add(name);
    }
    account[done] ??= leftIn(table.campaign);
    same(leftIn(table.campaign), account[done], name);
  });
  expect([...seen]).toEqual(expect.arrayContaining(buying));
});
