import { DRAW, pad, reach } from './killed-evening';
import { expect, test } from './phone';

test('killed with the timer running, it comes back to the right time', async ({ sample: phone }) => {
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.tap('Run timer');
  await expect(phone.role('button', 'Pause')).toBeVisible();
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
