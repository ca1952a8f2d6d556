import { expect, test } from './phone';

const go = (phone, path) => phone.page.evaluate((path) => (location.hash = `#/${path}`), path);

async function trapTheCrypt(phone, spell) {
  await phone.tap('Add a place');
  await phone.tap('The crypt');
  await phone.tap('Add a rune');
  await phone.tap(spell);
}

test('a GM with no caster traps a place in five taps, and the phone then opens on the desk', async ({ phone }) => {
  await phone.tap('I am the GM');
  await phone.within(5, async () => {
    await trapTheCrypt(phone, /^Explosive Runes/);
    await phone.tap('Add');
    await expect(phone.role('list', 'Runes')).toContainText('Maker’s skill 15');
  });
  await phone.tap('Edit Explosive Runes');
  await phone.tick(/^Permanent/);
  await phone.type({ 'Your note': 'Soot on the hinge.' });
  await phone.tap('Save');
  await phone.tap('Show players');
  await expect(phone.role('img', 'A rune of 2 glyphs')).toBeVisible();
  expect(await phone.main.ariaSnapshot()).not.toMatch(/crypt|Explosive|Soot|Create|Energy/);
  await phone.tap('Back');

  await phone.tap('Trigger Explosive Runes');
  await phone.name('Subject’s name', 'An ogre');
  await phone.hasTarget(15);
  await phone.roll(10);
  await phone.restart();
  await phone.home();
  await phone.tap('Explosive Runes A roll is waiting');
  await phone.roll(5);
  await expect(phone.status).toContainText('An ogre takes 5 crushing');
  await phone.done();
  await expect(phone.region('Places')).toContainText('1 rune, 1 re-arming');
  await phone.tap('Rest, time');
  await phone.tap('+1 h');
  await expect(phone.region('Places')).toContainText('1 rune: Explosive Runes');
  await phone.tap('Undo');
  await expect(phone.region('Places')).toContainText('re-arming');
});

test('“I am the GM” can be backed out of while the desk is empty', async ({ phone }) => {
  await phone.tap('I am the GM');
  await phone.tab('Table');
  await phone.tap('Try a sample caster');
  await phone.hasFp(11);
});

test('the dock of an empty desk rolls dice and passes time', async ({ phone }) => {
  await phone.tap('I am the GM');
  await phone.tap('Rest, time');
  await phone.tap('+1 h');
  await phone.sees('Day 1 · 1:00:00');
  await phone.tap('Dice');
  await expect(phone.role('group', 'Dice total')).toBeVisible();
});

test('a rune hurts a caster on the same phone, whose wound is rolled without leaving the place', async ({
  sample: phone,
}) => {
  await go(phone, 'desk');
  await trapTheCrypt(phone, /^Explosive Runes/);
  await phone.tap(/^Raise Level/);
  await phone.tap('Add');
  await phone.tap('Trigger Explosive Runes 2');
  await phone.tick('Sample caster');
  await phone.roll(10, 7);
  await expect(phone.status).toContainText('Sample caster takes 7 crushing');
  await phone.tap('Sample caster: roll HT for the wound');
  await phone.roll(8);
  await phone.tap('Done');
  await expect(phone.role('heading', 'The crypt')).toBeVisible();
  await phone.home();
  await expect(phone.role('meter', 'HP')).toHaveAttribute('aria-valuenow', '3');
  await phone.hasFp(11);
});
