import { expect, test } from './phone';

/** Taps Next, and waits for the step of that number. */
async function next(phone, step) {
  await phone.tap(/^Next/);
  await expect(phone.role('img', `Step ${step} of 3`)).toBeVisible();
}

test('a mage with three of the article’s spells is entered in 3 screens and 25 taps', async ({ phone }) => {
  await phone.tap('Enter my character');
  await phone.role('textbox', 'Name').fill('Morwen');
  await phone.tick('Symbol magic');
  await phone.role('spinbutton', 'IQ').fill('13');
  await next(phone, 2);
  for (const spell of [/^Haste/, /^Turn Spirit/, /^Explosive Runes/]) await phone.tick(spell);
  await next(phone, 3);
  for (const drawing of await phone.role('spinbutton', /^Symbol Drawing/).all()) await drawing.fill('15');
  for (const skill of [/^Move/, /^Body/, /^Control/, /^Spirit/, /^Innate Attack/])
    await phone.role('spinbutton', skill).fill('14');
  await phone.tap('To the table');
  await phone.atHome();
  expect(phone.taps).toBeLessThanOrEqual(25);

  await phone.tab('Spells');
  await expect(phone.role('link', undefined, phone.region('Symbol spells'))).toHaveText([
    /^Explosive Runes.*\d+%/,
    /^Haste.*\d+% 14/,
    /^Turn Spirit.*\d+% 14/,
  ]);
  await expect(phone.role('radio', 'To learn no points left')).toBeVisible();
});

test('a wizard pastes a list and adds a first libram, in the same three steps', async ({ phone }) => {
  await phone.tap('Enter my character');
  await phone.role('textbox', 'Name').fill('Aldous');
  await phone.tick('Librams');
  await phone.role('spinbutton', 'IQ').fill('14');
  await next(phone, 2);
  await phone.type({
    'Spells and their levels': 'Ignite Fire-15, Create Fire 14\nMinor Healing-14',
    Spell: 'Great Healing (VH)',
    Cost: 20,
    'Casting time': '1 min',
    'Writer’s skill': 16,
  });
  await phone.pick('Regular');
  await next(phone, 3);
  await phone.role('spinbutton', 'Magery').fill('3');
  await phone.tap('To the table');
  await expect(phone.pieces('Librams', /^Great Healing(?! \(VH\))/)).toBeVisible();

  await phone.tab('Spells');
  await expect(phone.role('link', undefined, phone.region('From memory'))).toHaveText([
    /^Create Fire.*14/,
    /^Ignite Fire.*15/,
    /^Minor Healing.*14/,
  ]);
  await phone.openSpell('Great Healing');
  await phone.sees('Very Hard');
});
