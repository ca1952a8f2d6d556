import { fixturePath } from '../support/files';
import { expect, test } from './phone';

const open = (phone, path) => phone.page.evaluate((hash) => (location.hash = hash), `#/${path}`);
const name = (phone) => phone.role('textbox', 'Name').first();

test('a new start asks before it replaces what was typed, and only then', async ({ sample: phone }) => {
  // Entering a character has no new start: it opens on what was typed.
  await open(phone, 'enter');
  await name(phone).fill('Wren');
  await phone.home();
  await open(phone, 'enter');
  await expect(name(phone)).toHaveValue('Wren');

  const makeMyOwn = async () => {
    await phone.home();
    await open(phone, 'spell/haste');
    await phone.tap('Make my own from this');
  };
  await makeMyOwn();
  await phone.role('button', 'Save').waitFor();
  await phone.page.reload();
  await makeMyOwn();
  await phone.type({ Notes: 'Half a thought' });
  await makeMyOwn();
  await expect(phone.role('textbox', 'Notes')).toHaveValue('Half a thought');
  await phone.tap('Keep this one');
  await expect(phone.role('textbox', 'Notes')).toHaveValue('Half a thought');
  await makeMyOwn();
  await phone.tap('Start anew');
  await expect(phone.role('textbox', 'Notes')).not.toHaveValue('Half a thought');
  await phone.tap('Cancel');

  await phone.home();
  await open(phone, 'workshop/haste');
  await phone.tap('Remove Body');
  await phone.tap('Spirit', phone.role('group', 'Symbols to add'));
  await expect(phone.page.getByText('Sample caster knows Haste: its lowest symbol is 12')).toBeInViewport();
});

test('a refused file leaves a corrected import as it was', async ({ phone }) => {
  await open(phone, 'import');
  await phone.upload('Choose files', fixturePath('mage-v5.gcs'));
  await phone.unfold('Change the sheet');
  await name(phone).fill('Corrected');
  await phone.upload('Choose files', 'nonsense', 'notes.txt');
  await expect(phone.role('alert')).toContainText('notes.txt');
  await expect(name(phone)).toHaveValue('Corrected');
});
