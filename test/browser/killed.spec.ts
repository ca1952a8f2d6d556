import fc from 'fast-check';
import { expect, test } from './phone';

const pad = (total) => (phone) => phone.role('button', String(total), phone.role('group', 'Dice total'));
const button = (name) => (phone) => phone.role('button', name).first();

/** Each step is the way there from home, and then the one tap that acts. */
const DRAW = ['Draw a parchment', /^Haste/];
const EVENING = [
  [DRAW, pad(10)],
  [['Go to the roll'], pad(11)],
  [DRAW, pad(9)],
  [['Go to the roll'], pad(8)],
  [DRAW, pad(16)],
  [[/^Haste/], button('One turn')],
  [[], button('Next turn')],
  [['Go to the roll'], pad(9)],
  [[/^Aim Haste/], button('Me')],
  [['Place a rune', /^Turn Spirit/], pad(10)],
  [['Go to the roll'], pad(11)],
  [[/^Place Turn Spirit/], pad(8)],
  [[/^Turn Spirit When/], button('Trigger')],
  [[/^Resolve Turn Spirit/], button('Affected')],
  [[], button('Spend 1 FP')],
  [['Rest'], button(/^Rest to full/)],
  [[/^Warding Flame/], button('Start only')],
  [['Time'], button('+1 min')],
  [[/^Ritual of Warding/], button('Interrupted')],
  [[/^Ritual of Warding/], pad(7)],
  [[/^Ritual of Warding/], pad(12)],
  [['Correct'], pad(6)],
  [[], button('Undo')],
  [[], button('Redo')],
  [[/^Haste Study/], pad(10)],
];

async function homeOf(phone) {
  await phone.home();
  await phone.sees('Offline ready');
  await phone.settled();
  return phone.main.ariaSnapshot();
}

async function reach(phone, [way, last]) {
  for (const name of way) await phone.tap(name);
  await expect(last(phone)).toBeEnabled();
  await phone.settled();
  return last(phone);
}

/** Taps, and resolves as soon as the page shows the result. */
const tapUntilShown = (control) =>
  control.evaluate(
    (element) =>
      new Promise((resolve) => {
        const before = document.body.textContent;
        new MutationObserver(() => document.body.textContent !== before && resolve()).observe(document.body, {
          subtree: true,
          childList: true,
          characterData: true,
        });
        element.click();
      }),
  );

test('killed at 50 points of an evening, it keeps all that it showed and half-applies nothing', async ({
  newPhone,
}) => {
  test.setTimeout(900_000);
  const [reference, phone] = [await newPhone(), await newPhone()];
  for (const each of [reference, phone]) await each.tap('Try a sample caster');
  const delays = fc.sample(fc.integer({ min: 0, max: 12 }), { seed: 50, numRuns: EVENING.length });
  const browsers = new Set([await phone.processId()]);
  const kill = async () => {
    await phone.kill();
    browsers.add(await phone.processId());
  };
  let before = await homeOf(reference);
  await homeOf(phone);

  for (const [index, step] of EVENING.entries()) {
    await tapUntilShown(await reach(reference, step));
    const after = await homeOf(reference);
    expect(after).not.toBe(before);

    // Once around the write, where either state is right, and once just after the result shows, where only one is.
    await (
      await reach(phone, step)
    ).evaluate((element, delay) => void setTimeout(() => element.click(), 3 * delay), delays[index]);
    await kill();
    const found = await homeOf(phone);
    expect([before, after], `step ${index}`).toContain(found);
    if (found === before) await tapUntilShown(await reach(phone, step));
    await kill();
    expect(await homeOf(phone), `step ${index}`).toBe(after);
    before = after;
  }
  const titles = async (each) => (await each.dump()).journal.map(([, { title, fate }]) => [title, fate]);
  // The system's own word that each kill ended one browser and another took its place.
  expect([browsers.size, await titles(phone)]).toEqual([51, await titles(reference)]);
});

test('killed with the timer running, it comes back to the right time', async ({ sample: phone }) => {
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.tap('Run timer');
  await phone.sees('left');
  phone.skew += 300_000;
  await phone.kill();
  await expect(phone.timer).toHaveText(/^4:[345]\d$/);
});

test('reloading never grants a second roll', async ({ sample: phone }) => {
  await phone.tap('Dice');
  await phone.tap('Roll for me');
  await expect(phone.status).toContainText('against 10');
  const shown = await phone.status.textContent();
  await phone.page.reload();
  await expect(phone.status).toHaveText(shown);
  await expect(phone.role('button', 'Roll for me')).toHaveCount(0);
  await phone.tap('Undo');
  await phone.tap('Roll for me');
  await expect(phone.status).toContainText('against 10');
  expect((await phone.dump()).journal.at(-1)[1].reroll).toBe(true);
});

test('a double tap acts once, however it arrives', async ({ sample: phone }) => {
  const rolls = async () => (await phone.dump()).journal.flatMap(([, entry]) => entry.rolls).length;
  for (const name of DRAW) await phone.tap(name);
  await (await reach(phone, [[], pad(10)])).evaluate((element) => [element.click(), element.click()]);
  await expect(phone.status).toContainText('Draw Move');
  expect(await rolls()).toBe(1);

  // The second tap lands on the pad that has just replaced the first.
  await phone.tap('Undo');
  await expect(phone.status).toBeEmpty();
  await (
    await reach(phone, [[], pad(10)])
  ).evaluate(async (element) => {
    const index = [...element.parentElement.children].indexOf(element);
    await new Promise((shown) => {
      new MutationObserver(shown).observe(document.querySelector('[role=status]'), { childList: true });
      element.click();
    });
    // Once the first action has wholly ended, only the pad's own pause can refuse the tap.
    await new Promise((later) => setTimeout(later, 20));
    document.querySelector('[role=group][aria-label="Dice total"]').children[index].click();
  });
  await expect(phone.status).toContainText('Draw Move');
  await expect(pad(10)(phone)).toBeEnabled();
  expect(await rolls()).toBe(2);

  await phone.home();
  await phone.role('button', 'Undo').dblclick({ delay: 60 });
  await phone.sees('Undone');
  // Actions are saved in order, so a second undo would have come before this.
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  expect((await phone.dump()).journal.map(([, { fate }]) => fate === 'undone')).toEqual([false, true, true, false]);
});
