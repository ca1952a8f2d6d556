import { limitStorage, openApp, OUTSIDE } from './old-data';
import { expect } from './phone';

/** A form that a kill cut short comes back with its spell. */
async function pickRune(tab) {
  const [spell, picked] = [tab.role('button', /^Explosive Runes/), tab.role('heading', /^Explosive Runes/)];
  await expect(spell.or(picked).first()).toBeVisible();
  if (!(await picked.isVisible())) await tab.press(spell.first());
}

/** The way from the desk, the tap that acts, and what it must add. */
const MOVES = [
  { way: ['Add a place'], tap: /^The vault/, adds: { places: 1 } },
  { way: [(tab) => tab.follow(/^The crypt/), 'Add a rune', pickRune], tap: 'Add', adds: { runes: 1 } },
  { way: ['Stock a shop'], tap: 'Town', adds: { shops: 1, books: 6, secrets: 6 } },
  { way: [], tap: 'Roll a parchment', adds: { loot: 1 } },
  { way: [], tap: 'Roll a libram', adds: { loot: 1, secrets: 1 } },
];

const playedPart = ({ ledgers: [[, { entries, done, last }]], records, journal, steps, aside }) => ({
  ledger: { entries, done, last },
  records: Object.fromEntries(records.map(([[, ...key], record]) => [key.join('/'), record])),
  journal: journal.map(([, entry]) => entry),
  steps: steps.map(([, step]) => step),
  aside,
});

function countsOf({ records }) {
  const all = (kind) => Object.keys(records).flatMap((key) => (key.startsWith(`${kind}/`) ? records[key] : []));
  return {
    ...Object.fromEntries(['places', 'shops', 'secrets', 'loot'].map((kind) => [kind, all(kind).length])),
    runes: all('places').flatMap(({ runes }) => runes).length,
    books: all('shops').flatMap(({ books }) => books).length,
  };
}

/** One more entry, one more undo step, just the records that the step names, and nothing else. */
function isWhollyThere(before, found, adds) {
  const [entry, step] = [found.journal.at(-1), found.steps.at(-1)];
  const changed = (side) => Object.fromEntries(step.changes.map((each) => [`${each.kind}/${each.id}`, each[side]]));
  expect(found).toEqual({
    ledger: { entries: before.ledger.entries + 1, done: before.ledger.done + 1, last: entry },
    records: { ...before.records, ...changed('after') },
    journal: [...before.journal, entry],
    steps: [...before.steps, { ...step, entry }],
    aside: [],
  });
  for (const [key, record] of Object.entries(changed('before'))) expect(record).toEqual(before.records[key] ?? null);
  const counts = Object.entries(countsOf(before)).map(([name, count]) => [name, count + (adds[name] ?? 0)]);
  expect(countsOf(found)).toEqual(Object.fromEntries(counts));
}

/** Runs in the page. Loot shows in its own section, and every other result on a screen of its own. */
const tapUntilAnswered = (element, isLoot) =>
  new Promise((resolve) => {
    const result = () => (isLoot ? element.closest('section').textContent : location.hash);
    const before = result();
    new MutationObserver(() => {
      if (result() !== before) resolve('shown');
      if (document.querySelector('[role=alert]')) resolve('refused');
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    element.click();
  });

export async function duringDeskActions(phone, luck) {
  for (const name of ['I am the GM', 'Add a place', 'The crypt']) await phone.tap(name);
  await expect(phone.role('button', 'Add a rune')).toBeVisible();
  await phone.kill(OUTSIDE);
  let [before, turn] = [playedPart(await phone.dump()), 0];
  return async (hazard) => {
    // There are five moves and four hazards, so every pair comes round.
    const { way, tap, adds } = MOVES[turn++ % MOVES.length];
    if (hazard === 'full storage') await limitStorage(phone, 1000);
    await openApp(phone, 'desk');
    const tab = luck.pick(hazard === 'a second tab' ? [phone, await phone.window('#/desk')] : [phone]);
    await tab.page.bringToFront();
    for (const step of way) await (typeof step === 'function' ? step(tab) : tab.tap(step));
    const control = tab.role('button', tap);
    await expect(control).toBeEnabled();
    await tab.settled();
    if (hazard === 'a dropped connection')
      await tab.page.evaluate((ms) => void setTimeout(window.dropConnections, ms), luck.below(30));
    const element = await control.elementHandle();
    const answer = element.evaluate(tapUntilAnswered, 'loot' in adds).catch(() => null);
    await (luck.below(3) ? Promise.race([answer, luck.wait()]) : expect(answer).resolves.not.toBeNull());
    await phone.kill(OUTSIDE);

    const [said, found] = [await answer, playedPart(await phone.dump())];
    const landed = said ? said === 'shown' : found.journal.length > before.journal.length;
    if (landed) isWhollyThere(before, found, adds);
    else expect(found).toEqual(before);
    before = found;
    return said ?? (landed ? 'landed' : 'did not land');
  };
}
