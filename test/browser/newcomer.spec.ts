import { faults } from './layout';
import { expect, test } from './phone';

async function fromBlank(phone, search) {
  await phone.tap('Make a symbol mage');
  await phone.tap('Start from blank');
  await phone.type({ Name: 'Morwen' });
  await phone.role('searchbox').fill(search);
}

test('first launch shows every way in above the tabs', async ({ phone }) => {
  const last = await phone.role('button', 'Restore a backup').boundingBox();
  expect(last.y + last.height).toBeLessThanOrEqual((await phone.role('navigation', 'Main').boundingBox()).y);
});

test('a necromancer gets a spell’s symbols from its row, and is led to those still lacking', async ({ phone }) => {
  await fromBlank(phone, 'zombie');
  const names = phone.role('group', 'Known spells').locator('.row-title');
  await phone.tick(/^Late for Work/);
  const before = await names.allTextContents();
  // Two Hard symbols at IQ.
  await phone.tap('Add Control and Body for 8 points');
  await expect(phone.region('Points')).toContainText('Symbols 8');
  await expect(phone.role('checkbox', /^Late for Work.*Known$/)).toBeChecked();
  await expect(names).toHaveText(before);

  await phone.role('searchbox').fill('late for');
  await expect(phone.region('Within reach')).toContainText('Late for Work');
  await phone.role('searchbox').fill('overdue');
  await phone.tick(/^Overdue Funeral/);
  await phone.sees('Aimed at 6, until Innate Attack (Gaze) is learned.');
  await phone.tick(/^Spirit/);
  await phone.tap('Save');
  await expect(phone.role('link', /^Draw /, phone.region('What next?'))).toHaveText([/Late for Work/]);

  await phone.follow(/^Spend earned points/);
  await phone.unfold('Symbols of Common words');
  await expect(phone.role('group', 'Weaken')).toContainText('Opens Overdue Funeral,');
  await phone.page.setViewportSize({ width: 320, height: 640 });
  await phone.page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(await phone.page.evaluate(faults, 320)).toEqual([]);
  await phone.role('group', 'Food').scrollIntoViewIfNeeded();
  await expect(phone.page.getByText(/points left/).first()).not.toBeInViewport();
});

test('a rune’s triggers unfold clear of the pad, and its activation has no timer', async ({ phone }) => {
  await fromBlank(phone, 'jealous');
  await phone.tick(/^Jealous Ground/);
  await phone.tap(/^Add Control and Earth/);
  await phone.tap('Save');
  await phone.follow(/^Place Jealous Ground/);
  await expect(phone.role('button', 'Run timer')).toBeVisible();
  await phone.unfold('Trigger: when');
  const foot = async (locator) => locator.boundingBox().then(({ y, height }) => y + height);
  const pad = await phone.region('Roll').boundingBox();
  await expect.poll(() => foot(phone.role('radio', 'A word spoken'))).toBeLessThanOrEqual(pad.y);
  await phone.roll(10, 10);
  await expect(phone.role('button', 'One turn')).toBeVisible();
  await expect(phone.role('button', 'Run timer')).toHaveCount(0);
});

test('a row says what its spell does, once and in whole words', async ({ phone }) => {
  await phone.tap('Make a libram wizard');
  await phone.tap('Play this one');
  await phone.atHome();
  await phone.tab('Spells');
  for (const [name, does] of [
    ['Apple a Day', '+1 HT'],
    ['Explosive Runes', '1d crushing within 4 yards'],
    ['Prowler’s Limelight', 'within 8 yards Every'],
  ]) {
    await phone.role('searchbox').fill(name);
    await expect(phone.role('link', new RegExp(`^${name}`))).toContainText(does);
  }
  await phone.openSpell('Line of Salt');
  await expect(phone.role('article')).toContainText(/A wall within 2 yards.* 1d burning\./);
});
