import { fixturePath } from '../support/files';
import { expect, test } from './phone';

const stoneHas = (phone, charge) =>
  expect(phone.role('meter', 'Powerstone')).toHaveAttribute('aria-valuenow', String(charge));

async function drainStone(phone) {
  await phone.tap(/^Set Powerstone/);
  await phone.tap('Lower Powerstone');
  await stoneHas(phone, 3);
  await phone.home();
}

test('a form saves its own edits, and not what another window has changed meanwhile', async ({ sample: first }) => {
  await first.editSheet('name and attributes');
  await first.type({ Name: 'Renamed' });
  const second = await first.window();
  await drainStone(second);
  await first.tap('Save');
  await second.sees('Renamed');
  await stoneHas(second, 3);
});

test('a draft outlasts play, and retyping a stone’s capacity does not refill it', async ({ sample: phone }) => {
  await phone.editSheet('name and attributes');
  await phone.type({ Name: 'Renamed' });
  await phone.home();
  await drainStone(phone);
  await phone.more(/^Character sheet/);
  await expect(phone.role('link', 'Edits not yet saved Name and attributes')).toBeVisible();
  await phone.tap('Edit powerstones');
  await expect(phone.role('textbox', 'Name')).toHaveValue('Renamed');
  for (const typed of [3, 30]) await phone.type({ Capacity: typed });
  await expect(phone.role('textbox', 'Charge')).toHaveValue('3');
});

test('corrections to an import wait while a spell is made for it', async ({ phone }) => {
  await phone.tap('Import a sheet');
  await phone.upload('Choose files', fixturePath('mage-v5.gcs'));
  await phone.unfold('Change the sheet');
  await phone.type({ Name: 'Corrected' });
  await phone.page.evaluate(() => (location.hash = '#/workshop/turn-spirit'));
  await expect(phone.role('heading', 'Turn Spirit')).toBeVisible();
  await phone.type({ Name: 'Spirit Ward' });
  await phone.tap('Save');
  await expect(phone.role('heading', 'Corrected')).toBeVisible();
  await phone.sees('Haste, Spirit Ward');
});

test('a libram takes a match on Enter, is priced, warns of the GM’s limits, and is made as loot', async ({
  sample: phone,
}) => {
  await phone.more(/^Import/);
  await phone.upload('Choose files', fixturePath('lamps.spl'));
  await phone.tap('Add');
  await phone.tap('Remove lamps');
  await phone.tap('Put back lamps');
  await phone.sees('9 spells');
  await phone.tap('Back');
  await phone.follow(/^Campaign settings/);
  await phone.type({ 'Only these colleges': 'Heeling' });
  await phone.page.keyboard.press('Enter');
  await phone.sees('Not in your libraries: Heeling.');
  await phone.tap('Back');
  await phone.page.goto(`${phone.site.url}#/make-loot`);
  await phone.pick('Libram');
  await phone.unfold('Type one in');
  await phone.type({ Spell: 'ecl' });
  await phone.page.keyboard.press('Enter');
  await expect(phone.role('textbox', 'Spell')).toHaveValue('Éclipse');
  await phone.sees('does not allow that spell');
  await phone.tap('Make it');
  await phone.sees('Added to the loot');
  await phone.type({ Spell: 'Far Lantern' });
  await phone.unfold('Prerequisites and price');
  await phone.sees('No price yet');
  await phone.type({ Prerequisites: 'None' });
  await phone.sees('$5,000');
  await phone.pick('Parchment');
  await phone.tap(/^Haste/);
  await phone.sees('Added to the loot');
  await phone.page.goto(`${phone.site.url}#/print`);
  await expect(phone.role('article')).toHaveCount(2);
  await phone.page.reload();
  await phone.tap('Remove the card of Haste');
  await expect(phone.role('article')).toHaveText([/Éclipse/]);
});

test('the workshop refuses a rigid wall of fire and nonsense for dice, and warns of paying twice', async ({
  sample: phone,
}) => {
  await phone.page.evaluate(() => (location.hash = '#/workshop'));
  await phone.pick(/^Wall/);
  await phone.press(phone.role('switch', /^Rigid/));
  await phone.type({ 'Dice at level 1': 'many', Name: 'Rampart' });
  await phone.unfold('A limit, or modifiers of your own');
  await phone.tap(/^Area Effect/);
  await phone.sees('Area Effect is paid for twice');
  await phone.tap('Save');
  await phone.sees('A rigid Wall is crushing, cutting, impaling or piercing.');
  await expect(phone.role('textbox', 'Dice at level 1')).toHaveAttribute('aria-invalid', 'true');
  await expect(phone.role('textbox', 'Dice at level 1')).toHaveValue('many');
  await phone.type({ 'Dice at level 1': 4 });
  await phone.choose('Damage', 'Crushing');
  await expect(phone.region('The spell so far')).toContainText('DR 12 and 2 HP a yard');
});
