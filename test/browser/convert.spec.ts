import { readFileSync } from 'node:fs';
import { expect, test } from './phone';

const library = readFileSync('test/fixtures/sorcery.adq', 'utf8');

async function convertFirst(phone) {
  await phone.tap('Remove spell 2');
  await phone.pick(/^Parchment/);
  await phone.tick('Create');
  await phone.tick('Fire');
}

test('a trait library goes from Import to the preview, and a second reading replaces its spell', async ({
  sample: phone,
}) => {
  await phone.more(/^Import/);
  await phone.upload('Choose files', library, 'hearth.adq');
  await convertFirst(phone);
  await expect(phone.role('group', 'Price')).toContainText(/Old price\s*6\s*New price\s*7\s*Difference\s*\+1/);
  await phone.tap('Add 1 spell');
  await expect(phone.page).not.toHaveURL(/paste/);
  await phone.home();
  await phone.add(/^Convert or paste/);
  await phone.upload('Choose a file', library.replace('"levels":4', '"levels":8'), 'hearth.adq');
  await phone.tap('Remove spell 2');
  await phone.tap('Add 1 spell');
  const added = phone.role('link', /^Cinder Dart/, phone.region('Home-made'));
  await expect(added).toHaveCount(1);
  await phone.press(added);
  await phone.tap('Edit');
  await phone.sees('Full cost 8 ·');
});

test('an imported sorcerer knows the converted spells, even renamed', async ({ sample: phone }) => {
  const traits = [{ id: 't0', name: 'Sorcerous Empowerment', levels: 3 }, ...JSON.parse(library).rows];
  const sheet = { version: 5, profile: { name: 'Ash' }, attributes: [{ attr_id: 'iq', adj: 3 }], traits };
  await phone.more(/^Import/);
  await phone.upload('Choose files', JSON.stringify(sheet), 'ash.gcs');
  await phone.tap('Convert 2 spells');
  await convertFirst(phone);
  await phone.type({ Name: 'Ember Dart' });
  await phone.tap('Add 1 spell');
  await expect(phone.region('Found')).toContainText('Ember Dart');
  await expect(phone.role('button', 'Convert 1 spell')).toBeVisible();
});

const RING = `Ring of Cinders
Keywords: Obvious.
Full Cost: 14 points for level 1 + 5 points/additional level.
Casting Roll: None. Use Innate Attack (Gaze) to aim.
Range: 100 yards.
Duration: Instantaneous.
Statistics: Burning Attack 2d (Area Effect, 2 yards, +50%; Sorcery, -15%) [14].`;

test('the review asks what levels buy, and for a rune’s trigger', async ({ sample: phone }) => {
  await phone.add(/^Convert or paste/);
  await phone.type({ 'Write-ups': RING });
  await phone.tap('Read it');
  await phone.pick(/^Rune/);
  await phone.tick('Create');
  await phone.tick('Fire');
  await phone.tap('Add 1 spell');
  await phone.sees('Choose what a further level buys.');
  await phone.pick('Twice the radius');
  await phone.sees('2d burning within 4 yards.');
  await phone.tap('Add 1 spell');
  await expect(phone.role('textbox', /^Trigger/)).toHaveAttribute('aria-invalid', 'true');
  await phone.type({ 'Trigger: when…': 'someone steps on it' });
  await phone.tap('Add 1 spell');
  await phone.press(phone.role('link', /^Ring of Cinders/, phone.region('Home-made')));
  // Level 1's full cost is 19, and a fifth of that is 4.
  await expect(phone.role('row', /^1 19 4 /)).toBeVisible();
});
