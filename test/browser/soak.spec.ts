import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { FORMAT } from '../../src/play/history/game';
import { duringAnEvening, EVENING } from './killed-evening';
import { frozen, limitStorage, openApp, plant } from './old-data';
import { expect, test } from './phone';

// Kills the browser at seeded random moments. `npm run soak` sets KILLS to 1,000, and SEED picks other moments.
const KILLS = Number(process.env.KILLS ?? 45);
const SEED = Number(process.env.SEED ?? 1);
const MOST_TO_A_PHONE = EVENING.length;

const OUTSIDE = 'icon.svg';
const HAZARDS = ['no hazard', 'full storage', 'a dropped connection', 'a second tab'];

/** Runs in the page: lets the test cut the app's connections, as iOS does, with or without a write under way. */
function watchConnections() {
  const [connections, { transaction }] = [new Set(), IDBDatabase.prototype];
  IDBDatabase.prototype.transaction = function (...args) {
    connections.add(this);
    return transaction.apply(this, args);
  };
  window.dropConnections = () => connections.forEach((connection) => connection.close());
}

/** Taps from inside the page, so that the kill can come before, during or after what follows. */
const tapLater = (control, delay) =>
  control.evaluate((element, ms) => void setTimeout(() => element.click(), ms), delay);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** What each tap must do, worked out apart from the app. Every one writes a journal entry, the ledger and a step. */
const MOVES = {
  'Spend 1 FP': { can: ({ fp }) => fp > 5, next: (state) => ({ ...state, fp: state.fp - 1 }) },
  'Regain 1 FP': { can: ({ fp }) => fp < 11, next: (state) => ({ ...state, fp: state.fp + 1 }) },
  'Next turn': { can: () => true, next: (state) => ({ ...state, clock: state.clock + 1 }) },
  'Roll for me': { can: () => true, next: (state) => ({ ...state, rolls: state.rolls + 1 }) },
};

function after(name, state) {
  const { fp, clock, rolls, entries, undone, before } = state;
  return name === 'Undo'
    ? { ...before, entries, rolls, undone: undone + 1, before: null }
    : { ...MOVES[name].next(state), entries: entries + 1, before: { fp, clock } };
}

/** The stored state, once its parts are seen to agree with each other. */
function storedState({ ledgers: [[, ledger]], journal, records, steps }) {
  const entries = journal.map(([, entry]) => entry);
  const latest = steps.map(([, step]) => step).find(({ number }) => number === ledger.done);
  expect(entries.map(({ number }) => number)).toEqual(Array.from({ length: ledger.entries }, (_, index) => index + 1));
  expect([ledger.last.id, latest.entry.id]).toEqual(
    Array(2).fill(entries.findLast(({ fate }) => fate === 'stands').id),
  );
  for (const { kind, id, after: record } of latest.changes) {
    const parts = records.filter(([key]) => key[1] === kind && key[2] === id).map(([, part]) => part);
    const stored = Object.assign({}, ...parts);
    expect(stored).toEqual({ ...stored, ...record });
  }
  return {
    fp: records.find(([key]) => key[3] === 'state')[1].fp,
    clock: ledger.clock,
    entries: entries.length,
    rolls: entries.filter(({ rolls }) => rolls.length).length,
    undone: entries.filter(({ fate }) => fate === 'undone').length,
  };
}

async function reach(tab, name) {
  await tab.home();
  if (name === 'Roll for me') await tab.tap('Dice');
  await expect(tab.role('button', name)).toBeEnabled();
  return tab.role('button', name);
}

/** Resolves, as soon as the page shows it, to the result or to null for "not saved". */
const tapUntilShown = (control) =>
  control.evaluate(
    (element) =>
      new Promise((resolve) => {
        const shown = () =>
          document.querySelector('[role=status]')?.textContent ??
          ['.who', '.reserves', '.last-action .clamped'].map((part) => document.querySelector(part).textContent).join();
        const before = shown();
        new MutationObserver((_, observer) => {
          const refused = document.querySelector('[role=alert]');
          if (!refused && shown() === before) return;
          observer.disconnect();
          resolve(refused ? null : shown());
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
        element.click();
      }),
  );

async function duringActions(phone, luck) {
  await phone.tap('Try a sample caster');
  await phone.atHome();
  await phone.restart();
  let state = { fp: 11, clock: 0, entries: 1, rolls: 0, undone: 0, before: null };
  const figures = ({ fp, clock, entries, rolls, undone }) => ({ fp, clock, entries, rolls, undone });
  return async (hazard) => {
    const lift = hazard === 'full storage' && (await limitStorage(phone, 1000));
    const tabs = hazard === 'a second tab' ? [phone, await phone.window()] : [phone];
    const choose = () =>
      luck.pick([...Object.keys(MOVES).filter((name) => MOVES[name].can(state)), ...(state.before ? ['Undo'] : [])]);
    const inStep = async (tab) => {
      await tab.page.bringToFront();
      await tab.home();
      await tab.hasFp(state.fp);
      await tab.settled();
    };
    let [pending, rolled, refused] = [null, null, false];
    for (let left = 1 + luck.below(3); left > 0 && !refused; left--) {
      const [tab, name] = [luck.pick(tabs), choose()];
      await inStep(tab);
      const control = await reach(tab, name);
      if (hazard === 'a dropped connection')
        await tab.page.evaluate((ms) => void setTimeout(window.dropConnections, ms), luck.below(30));
      if (left === 1 && luck.below(3)) {
        await tapLater(control, luck.below(60));
        pending = name;
        break;
      }
      const shown = await tapUntilShown(control);
      refused = shown === null;
      if (!refused) state = after(name, state);
      if (!refused && name === 'Roll for me') rolled = { shown, number: state.entries };
      if (refused && luck.below(2)) {
        await lift();
        await tapLater(tab.role('button', 'Try again'), luck.below(60));
        pending = name;
      }
    }
    await phone.kill();

    const stored = await phone.dump();
    const found = storedState(stored);
    const landed = pending !== null && found.entries + found.undone > state.entries + state.undone;
    if (landed) state = after(pending, state);
    expect(found).toEqual(figures(state));
    if (rolled) expect(rolled.shown).toContain(`${stored.journal[rolled.number - 1][1].rolls[0].total} against 10`);
    await phone.hasFp(state.fp);
    return pending ? (landed ? 'landed' : 'did not land') : refused ? 'refused' : 'shown';
  };
}

const OLD = frozen('1-evening');
const versionOf = (phone) => phone.database(({ ledgers }) => ledgers.transaction.db.version);
const playedPart = ({ records, journal, steps, libraries }) => ({ records, journal, steps, libraries });

async function duringUpgrades(phone, luck) {
  await plant(phone, OLD);
  const began = Date.now();
  await openApp(phone);
  await phone.atHome();
  const [usual, upgraded] = [Date.now() - began, playedPart(await phone.dump())];
  return async (hazard) => {
    await plant(phone, OLD);
    if (hazard === 'full storage') {
      await phone.kill(OUTSIDE);
      await limitStorage(phone, 1000);
    }
    if (hazard === 'a second tab') phone.window().catch(() => undefined);
    await phone.page.goto(phone.site.url, { waitUntil: 'commit' });
    await pause(luck.below(1200) * (usual / 1000));
    if (hazard === 'a dropped connection') await phone.page.evaluate(() => window.dropConnections());
    const shown = await phone.role('button', 'Next turn').isVisible();
    await phone.kill(OUTSIDE);

    const [version, stored] = [await versionOf(phone), await phone.dump()];
    if (version === 1 && !shown) expect(stored).toEqual(OLD.stores);
    else expect([version, isDeepStrictEqual(playedPart(stored), upgraded)]).toEqual([FORMAT, true]);
    return shown ? 'shown' : version === 1 ? 'did not land' : 'landed';
  };
}

const ENTRIES = 1500;

async function duringRestores(phone, luck) {
  const backup = JSON.parse(readFileSync('test/frozen/1/backup.json', 'utf8'));
  const [{ journal }] = backup.campaigns;
  backup.campaigns[0].journal = Array.from({ length: ENTRIES }, (_, index) => journal[index % journal.length]);
  await phone.tap('Try a sample caster');
  await phone.atHome();
  const own = await phone.dump();
  const sizes = () =>
    phone.database(async (stores, ask) => ({
      ...Object.fromEntries(
        await Promise.all(
          ['ledgers', 'records', 'journal', 'libraries'].map(async (name) => [name, await ask(stores[name].count())]),
        ),
      ),
      putAway: (await ask(stores.ledgers.getAll())).filter(({ replaced }) => replaced).length,
    }));
  const before = await sizes();
  const [{ casters, librams, writings, spells, lexicons }] = backup.campaigns;
  const parts = own.records.filter(([key]) => key[1] === 'casters').length;
  const records = before.records + 1 + casters.length * parts + [librams, writings, spells, lexicons].flat().length;
  return async (hazard) => {
    await plant(phone, { version: FORMAT, stores: own });
    if (hazard === 'full storage') {
      await phone.kill(OUTSIDE);
      await limitStorage(phone, 100_000);
    }
    if (hazard === 'a second tab') await phone.window();
    await phone.page.bringToFront();
    await openApp(phone, 'backup');
    await phone.upload('Choose a backup', JSON.stringify(backup), 'backup.json');
    const putAway = luck.below(2);
    await tapLater(phone.role('button', putAway ? 'Replace mine' : 'Add beside mine'), 0);
    if (hazard === 'a dropped connection')
      await phone.page.evaluate((ms) => void setTimeout(window.dropConnections, ms), luck.below(300));
    await pause(luck.below(1200));
    const shown = await phone.page.getByText(/^Restored/).isVisible();
    await phone.kill(OUTSIDE);

    const found = await sizes();
    const landed = shown || found.ledgers === 2;
    expect(found).toEqual(landed ? { ledgers: 2, records, journal: 1 + ENTRIES, libraries: 1, putAway } : before);
    return shown ? 'shown' : landed ? 'landed' : 'did not land';
  };
}

function luckOf(seed) {
  const [numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  const below = (limit) => numbers.next().value % limit;
  return { below, pick: (list) => list[below(list.length)] };
}

for (const [index, [during, prepare, all, hazards]] of [
  ['an evening', duringAnEvening, 25, HAZARDS.slice(0, 1)],
  ['actions', duringActions, 12, HAZARDS],
  ['upgrades', duringUpgrades, 4, HAZARDS],
  ['restores', duringRestores, 4, HAZARDS],
]
  .map(([during, prepare, share, hazards]) => [during, prepare, Math.round((KILLS * share) / 45), hazards])
  .entries())
  for (let first = 0; first < all; first += MOST_TO_A_PHONE) {
    const kills = Math.min(MOST_TO_A_PHONE, all - first);
    test(`killed during ${during}, ${first + 1} to ${first + kills}: all that was shown is there, and nothing by half`, async ({
      newPhone,
    }) => {
      test.setTimeout(60_000 + kills * 30_000);
      const phone = await newPhone({ before: watchConnections });
      await phone.sees('Offline ready');
      const round = await prepare(phone, luckOf(SEED * 1e6 + index * 1e5 + first), newPhone);
      const tally = {};
      for (let kill = 0; kill < kills; kill++) {
        const [hazard, browser] = [hazards[kill % hazards.length], phone.processId()];
        const outcome = await test.step(`kill ${first + kill + 1}, with ${hazard}`, () => round(hazard));
        // The system's own word that the kill ended one browser and another took its place.
        expect(phone.processId()).not.toBe(browser);
        tally[outcome] = (tally[outcome] ?? 0) + 1;
      }
      console.log(`${during}: ${JSON.stringify(tally)}`);
    });
  }
