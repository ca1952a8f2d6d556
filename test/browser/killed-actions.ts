import { limitStorage } from './old-data';
import { expect } from './phone';

/** What each tap must do, worked out apart from the app. Every one writes a journal entry, the ledger and a step. */
const MOVES = {
  'Spend 1 FP': { can: ({ fp }) => fp > 5, next: (state) => ({ ...state, fp: state.fp - 1 }) },
  'Raise FP': { can: ({ fp }) => fp < 11, next: (state) => ({ ...state, fp: state.fp + 1 }) },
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
  if (name === 'Raise FP') await tab.tap('Set FP');
  await expect(tab.role('button', name)).toBeEnabled();
  return tab.role('button', name);
}

/** Resolves, as soon as the page shows it, to the result or to null for "not saved". */
const tapUntilShown = (control) =>
  control.evaluate(
    (element) =>
      new Promise((resolve) => {
        // Redo tells an undone roll from the one before it, when both read the same.
        const parts = 'h1, [role=meter], .top-bar > button';
        const shown = () =>
          document.querySelector('[role=status]')?.textContent ??
          [...document.querySelectorAll(parts)].map((part) => part.outerHTML).join();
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

export async function duringActions(phone, luck) {
  await phone.tap('Try a sample caster');
  await phone.tap('Start fight');
  await phone.sees('Turn 1');
  await phone.restart();
  let state = { fp: 11, clock: 0, entries: 2, rolls: 0, undone: 0, before: null };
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
      await expect(tab.role('heading', `Turn ${state.clock + 1}`)).toBeVisible();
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
        await luck.tapAndWait(control);
        pending = name;
        break;
      }
      const shown = await tapUntilShown(control);
      refused = shown === null;
      if (!refused) state = after(name, state);
      if (!refused && name === 'Roll for me') rolled = { shown, number: state.entries };
      if (refused && lift && luck.below(2)) {
        await lift();
        await luck.tapAndWait(tab.role('button', 'Try again'));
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
