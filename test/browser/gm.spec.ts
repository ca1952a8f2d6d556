import { decode } from '../support/codes';
import { openApp } from './old-data';
import { expect, test } from './phone';

async function codeOn(phone) {
  await phone.unfold('The code as text');
  return phone.role('textbox', 'Text code').inputValue();
}

test('what is typed in the pack is handed out, and a wrong clock keeps the page', async ({ phone }) => {
  await phone.tap('I am the GM');
  await phone.follow(/^The GM’s pack/);
  await phone.tick(/^The clock/);
  await phone.type({ Day: 3, Hour: 25, 'House rules, in the GM’s words': 'No runes indoors.' });
  await phone.tap('Hand it out');
  await expect(phone.role('textbox', 'Hour')).toBeFocused();
  await phone.type({ Hour: 9, 'House rules, in the GM’s words': 'No runes at all.' });
  await phone.tap('Hand it out');
  expect(decode(await codeOn(phone)).items.slice(1)).toEqual([
    { kind: 'house-rules', text: 'No runes at all.' },
    { kind: 'clock', clock: (2 * 24 + 9) * 3600 },
  ]);
});

test('loot made in two windows, with no caster, outlasts another campaign and is in the backup', async ({ phone }) => {
  await phone.tap('I am the GM');
  const other = await phone.window('#/make-loot');
  await other.tap(/^Haste/);
  await other.tap(/^Bolster Undead/);
  await expect(phone.region('Loot').getByRole('link')).toHaveText([/^Bolster Undead/, /^Haste/]);
  await openApp(phone, 'campaigns');
  await phone.type({ 'Campaign’s name': 'Winter' });
  await phone.tap('Start it');
  await phone.more(/^Backup and restore/);
  const { campaigns } = JSON.parse(await phone.download('Download'));
  expect(campaigns.map(({ loot }) => loot.length)).toEqual([0, 2]);
});

test('a quality stays secret through a reload and in a second window', async ({ phone }) => {
  await phone.tap('I am the GM');
  await phone.tap('Make loot');
  await phone.pick('Libram');
  await phone.tick(/^Keep their quality secret/);
  await phone.unfold('Type one in');
  await phone.type({ Spell: 'Dragon Tax', Cost: 3, 'Casting time': 1 });
  await phone.pick('Regular');
  await phone.unfold('Title, language, quality');
  await phone.press(phone.role('radio', 'Flawed').first());
  await phone.tap('Make it');
  await phone.sees('Added to the loot');
  await phone.tap('Back');
  await phone.tap('Code of Dragon Tax');
  await expect(phone.role('img', 'QR code')).toBeVisible();
  const other = await phone.window(new URL(phone.page.url()).hash);
  expect(decode(await codeOn(other)).libram.quality).toBe('unknown');
  await phone.page.reload();
  await expect(phone.role('checkbox', /^Keep its quality secret/)).toBeChecked();
  await openApp(phone, 'secrets');
  await expect(phone.role('link', /^Dragon Tax/)).toContainText('Flawed · In the loot');
});

test('a code waits in its own campaign alone', async ({ sample: gm, newPhone }) => {
  await gm.tap(/Haste/, gm.region('Parchments'));
  await gm.partWith();
  await gm.tap('Hand it to another phone');
  const phone = await newPhone();
  await phone.tap('Receive');
  await phone.type({ 'Text code': await codeOn(gm) });
  await phone.tap('Read the code');
  await phone.tap('Make a caster');
  await phone.sees('A code is waiting');
  await phone.more(/^Campaigns/);
  await phone.type({ 'Campaign’s name': 'Winter' });
  await phone.tap('Start it');
  await phone.sees('Try a sample caster');
  await expect(phone.page.getByText('A code is waiting')).toHaveCount(0);
});

test('waiting loot outlasts a shop’s link that is cancelled, and a pack with no house rules leaves the player’s', async ({
  phone: gm,
  newPhone,
}) => {
  for (const button of ['I am the GM', 'Stock a shop', 'Village', 'Hand it out']) await gm.tap(button);
  const shop = await codeOn(gm);
  await gm.home();
  await gm.tap('Roll a parchment');
  await gm.press(gm.region('Loot').getByRole('link'));
  const spell = await gm.role('article').getByRole('heading').textContent();
  await gm.tick('In the pack');
  await openApp(gm, 'pack');
  await gm.tap('Hand it out');
  const pack = await codeOn(gm);

  const player = await newPhone();
  await openApp(player, `receive/${pack}`);
  await player.tap('Make a caster');
  await player.sees('A code is waiting');
  await openApp(player, `receive/${shop}`);
  await player.sees('A bookshop with 2 books');
  await player.tap('Cancel');
  await expect(player.region('New')).toHaveCount(0);
  for (const button of ['Make a caster', 'Try a sample caster']) await player.tap(button);
  await player.more(/^Campaign settings/);
  await player.type({ 'House rules, in the GM’s words': 'No runes indoors.' });
  await player.tap('Back');
  await player.home();
  await player.follow(/^A code is waiting/);
  await expect(player.role('checkbox', /^House rules/)).not.toBeChecked();
  await player.tap('Add');
  await expect(player.region('Satchel')).toContainText(spell);
  await openApp(player, 'reference');
  await player.sees('No runes indoors.');
});

test('handing over a caster tells of edits that are not saved', async ({ sample: phone }) => {
  await phone.editSheet('name and attributes');
  await phone.type({ Name: 'Edda' });
  await phone.home();
  await phone.more(/^Hand over this caster/);
  await expect(phone.role('link', /^This code leaves out your unsaved edits/)).toContainText('Name and attributes');
});
