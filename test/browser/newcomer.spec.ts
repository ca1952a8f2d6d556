import { faults } from './layout';
import { expect, test } from './phone';

async function toSpells(phone, search) {
  await phone.tap('Enter my character');
  await phone.type({ Name: 'Morwen' });
  await phone.tick('Symbol magic');
  await phone.tap(/^Next/);
  await phone.role('searchbox').fill(search);
}

test('first launch shows every way in with no scrolling, and no tabs', async ({ phone }) => {
  for (const name of [
    'Enter my character',
    'Import a sheet',
    'Try a sample caster',
    'I am the GM',
    'Ready-made casters',
    'Restore',
    'Receive',
  ])
    await expect(phone.role('button', name)).toBeInViewport({ ratio: 1 });
  await expect(phone.role('navigation', 'Main')).toHaveCount(0);
});

test('a necromancer gets a spell’s symbols with it, and is led to those still lacking', async ({ phone }) => {
  await toSpells(phone, 'zombie');
  const names = phone.main.locator('.spell-row .row-title');
  await expect(phone.role('checkbox', /^Late for Work/)).toBeVisible();
  const before = await names.allTextContents();
  await phone.tick(/^Late for Work/);
  await expect(phone.role('checkbox', /^Late for Work/)).toBeChecked();
  await expect(names).toHaveText(before);
  await phone.tap(/^Next/);
  await expect(phone.role('spinbutton', undefined, phone.role('group', 'Common words'))).toHaveCount(3);
  for (const symbol of ['Control', 'Body']) await expect(phone.role('spinbutton', symbol)).toBeVisible();
  await phone.tap('To the table');
  await phone.tap('Draw a parchment');
  await expect(phone.role('button', undefined, phone.region('Known'))).toHaveText([/^Late for Work/]);

  await phone.home();
  await phone.openSpell('Overdue Funeral');
  await expect(phone.role('article')).toContainText(/Weaken/);
  await phone.tap('Back');
  await phone.role('searchbox').fill('');
  await phone.pick(/^To learn/);
  await phone.unfold('Symbols of Common words');
  await expect(phone.role('group', 'Weaken')).toContainText('Opens ');
  await phone.page.setViewportSize({ width: 320, height: 640 });
  await phone.page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(await phone.page.evaluate(faults, 320)).toEqual([]);
  await phone.role('group', 'Weaken').scrollIntoViewIfNeeded();
  await expect(phone.page.getByText(/points left/).first()).not.toBeInViewport();
});

test('a rune’s triggers unfold clear of the pad, and its activation has no timer', async ({ phone }) => {
  await toSpells(phone, 'jealous');
  await phone.tick(/^Jealous Ground/);
  await phone.tap(/^Next/);
  await phone.tap('To the table');
  await phone.tap('Place a rune');
  await phone.tap(/^Jealous Ground/);
  await expect(phone.role('button', 'Run timer')).toBeVisible();
  await phone.moreOptions();
  const foot = async (locator) => locator.boundingBox().then(({ y, height }) => y + height);
  const pad = await phone.region('Roll').boundingBox();
  await expect.poll(() => foot(phone.role('radio', 'A word spoken'))).toBeLessThanOrEqual(pad.y);
  await phone.roll(10, 10);
  await expect(phone.region('Roll')).toContainText('Activate');
  await expect(phone.role('button', 'Run timer')).toHaveCount(0);
});

test('a row says what its spell does, once and in whole words', async ({ phone }) => {
  await phone.tap('Ready-made casters');
  await phone.tap(/^Goodwife Tansy/);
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
