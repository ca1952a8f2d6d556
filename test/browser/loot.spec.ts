import { encode } from '../../src/exchange/codes/code';
import { casterParcel } from '../../src/play/model/parcel';
import { Table } from '../support/table';
import { openApp } from './old-data';
import { expect, test } from './phone';

test('loot is made, meant for one player, handed out in the pack, and marked as taken', async ({
  phone: gm,
  newPhone,
}) => {
  const rows = gm.region('Loot').getByRole('link');
  async function mean(row, name) {
    await gm.press(rows.nth(row));
    await gm.tick('In the pack');
    if (name) {
      await gm.press(gm.role('radio', 'Another name', gm.role('radiogroup', 'Meant for')));
      await gm.type({ 'Their name': name });
      await gm.tap('Mark it');
      await expect(gm.role('radio', name, gm.role('radiogroup', 'Meant for'))).toBeChecked();
    }
    await gm.tap('Back');
  }
  await gm.tap('I am the GM');
  await gm.tap('Make loot');
  await gm.tick(/^Make new ones as glyphs alone/);
  await gm.tap(/^Haste/);
  await gm.tap(/^Bolster Undead/);
  await gm.pick('Libram');
  await gm.unfold('Inkcast’s own book spells');
  await gm.tap(/^A Light in Every Window/);
  await gm.sees('Added to the loot A Light');
  await gm.tap('Back');
  await mean(0, 'Ysolde');
  await mean(1, 'sample caster');
  await mean(2);
  await expect(rows.first()).toContainText('for Ysolde · in the pack');
  await expect(gm.role('img', /QR/)).toHaveCount(0);
  await gm.follow(/^The GM’s pack/);
  await gm.tap('Hand it out');
  await gm.unfold('The code as text');
  const code = await gm.role('textbox', 'Text code').inputValue();

  const player = await newPhone();
  await player.tap('Try a sample caster');
  await player.atHome();
  await openApp(player, `receive/${code}`);
  await expect(
    player.role('checkbox', /^An unread parchment \(1 of 2\) The parchment goes to Sample caster/),
  ).toBeChecked();
  await expect(player.role('checkbox', /^An unread parchment \(2 of 2\)/)).toBeChecked();
  await expect(player.role('checkbox', /meant for Ysolde/, player.region('For someone else'))).not.toBeChecked();
  await player.tap('Add');
  await player.sees(/^Receive The pack of My campaign 2 parchments\.$/);
  await expect(player.pieces('Librams', /A Light/)).toHaveCount(0);

  await openApp(gm, 'desk');
  await gm.press(rows.first());
  await gm.press(gm.role('radio', 'Ysolde', gm.role('radiogroup', 'Taken by')));
  await expect(gm.role('checkbox', 'In the pack')).not.toBeChecked();
  await openApp(gm, 'desk');
  await gm.unfold('Taken (1)');
  await expect(rows.last()).toContainText('taken by Ysolde');
  await gm.follow(/^The GM’s pack/);
  await expect(gm.region('Loot').getByRole('checkbox', { name: /^Haste/ })).toBeChecked();
  await expect(gm.region('Loot')).not.toContainText('A Light');
});

test('rolled loot has few cards on the screen, and all of them on paper', async ({ phone }) => {
  await phone.tap('I am the GM');
  for (let pieces = 1; pieces <= 7; pieces++) {
    await phone.tap(pieces % 2 ? 'Roll a libram' : 'Roll a parchment');
    await expect(phone.region('Loot').getByRole('link')).toHaveCount(Math.min(pieces, 6));
  }
  await phone.tap('Print cards');
  await expect(phone.role('button', 'Print 7 cards')).toBeVisible();
  await expect(phone.role('article')).toHaveCount(6);
  await phone.page.pdf();
  await expect(phone.role('article')).toHaveCount(7);
});

test('a caster’s long code prints from the first page, six parts to a sheet', async ({ phone }) => {
  const parcel = casterParcel(new Table().scene);
  let seed = 1;
  const word = () => (seed = (seed * 48271) % 2147483647).toString(36);
  const [libram] = parcel.librams;
  parcel.librams = Array.from({ length: 30 }, () => ({
    ...libram,
    id: word(),
    title: Array.from({ length: 8 }, word).join(''),
  }));
  await openApp(phone, `receive/${encode(parcel)}`);
  await phone.tap('Add');
  await phone.more(/^Hand over this caster/);
  await phone.sees(/Scan all/);
  const parts = await phone.page.getByRole('img', { name: /^QR code/, includeHidden: true }).count();
  const pdf = (await phone.page.pdf({ format: 'A4' })).toString('latin1');
  expect(parts).toBeGreaterThan(6);
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(Math.ceil(parts / 6));
});
