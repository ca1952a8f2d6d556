import { fixture } from '../support/files';
import { expect, test } from './phone';

const file = (name, content) => ({ name, buffer: Buffer.from(content), mimeType: 'application/octet-stream' });

const priest = (name, stone) => `<character><name>${name}</name><traits>
  <advantages><trait><name>Power Investiture</name><level>2</level></trait></advantages>
  <skills><trait><name>Odd Sign</name><level>${stone + 8}</level></trait><trait><name>Feint</name></trait></skills>
  <equipment><trait><name>Powerstone</name><nameext>Energy ${stone}</nameext></trait></equipment>
</traits></character>`;
const party = (stone) => file('party.gca5', `<gca5>${priest('Ash', stone)}${priest('Elm', stone)}</gca5>`);

test('one of a party comes in and is updated with no loss, and a library is replaced only on a word', async ({
  phone,
}) => {
  await phone.tap('Import a sheet');
  await phone.upload('Choose files', party(4));
  await phone.tap('Elm');
  await expect(phone.region('Found')).toContainText('Power Investiture 2');
  await expect(phone.region('Left out')).toContainText('Feint');
  await phone.unfold('Change the sheet');
  await phone.unfold('Which skills are symbols?');
  await phone.choose('Odd Sign 12', 'Body (Thuli-Vantu)');
  await phone.tap('Add');
  await phone.atHome();
  await phone.restart();

  await phone.more(/^Import/);
  await phone.upload('Choose files', file('Lamps.spl', fixture('lamps.spl')));
  await phone.tap('Add');
  await expect(phone.region('Libraries on this phone')).toContainText('Lamps 9 spells');
  await phone.upload('Choose files', file('lamps.SPL', fixture('lamps.spl')));
  await expect(phone.role('button', 'Replace')).toBeVisible();
  await phone.tap('Keep both');
  await expect(phone.region('Libraries on this phone')).toContainText('lamps (2) 9 spells');

  await phone.upload('Choose files', party(6));
  await phone.tap('Elm');
  await expect(phone.region('What changes').getByRole('listitem')).toHaveText([
    'Body (Thuli-Vantu): 12 → 14',
    /name: .* → Powerstone \(Energy 6\)/,
    /4 → 6/,
  ]);
});

const choose = (phone, ...files) => phone.page.locator('input[type=file]').setInputFiles(files);

test('sheets, a library and a stray file are chosen at once, and a restart loses none', async ({ phone }) => {
  await phone.tap('Import a sheet');
  await choose(
    phone,
    file('cleric.gca5', fixture('cleric.gca5')),
    file('party.zip', 'PK\x03\x04'),
    file('mage.gcs', fixture('mage-v1.gcs')),
    file('Lamps.spl', fixture('lamps.spl')),
    file('five.gca5', fixture('mage.gca5')),
  );
  await expect(phone.role('alert')).toContainText('party.zip: This is a zip archive');
  for (const [shown, button] of [
    ['Lamps 9 spells', 'Add'],
    ['Sister Tallow', 'Add'],
    ['Old & Wise', 'Cancel'],
    ['Test of Five', 'Add'],
  ]) {
    const preview = shown.startsWith('Lamps') ? phone.region('Found') : phone.role('heading', shown);
    await expect(preview).toContainText(shown);
    await expect.poll(async () => JSON.stringify((await phone.dump()).drafts)).toContain('Test of Five');
    await phone.page.reload();
    await expect(preview).toContainText(shown);
    await phone.tap(button);
  }
  await phone.atHome();
  await phone.more(/^Import/);
  await expect(phone.region('Libraries on this phone')).toContainText('Lamps 9 spells');
  await expect(phone.role('alert')).toHaveCount(0);
  await choose(phone, file('cleric.gca5', fixture('cleric.gca5')));
  await expect(phone.region('What changes').getByRole('listitem')).toHaveText(['Nothing.']);
});

test('a conflict with a newer sheet is the player’s to settle', async ({ phone }) => {
  const cleric = (iq, cost) =>
    file('cleric.gca5', fixture('cleric.gca5').toString().replace('>12<', `>${iq}<`).replace('2/gal.', cost));
  await phone.tap('Import a sheet');
  await choose(phone, cleric(12, '2'));
  await phone.unfold('Change the sheet');
  await phone.type({ IQ: 14 });
  await phone.tap('Add');
  await phone.atHome();
  await phone.more(/^Import/);
  await choose(phone, cleric(13, '3'));
  const changes = phone.region('What changes');
  await expect(changes).toContainText('IQ: 14 → 13');
  await phone.role('radiogroup', 'IQ').getByRole('radio', { name: 'Yours: 14' }).check();
  await expect(changes).not.toContainText('IQ:');
  await expect(changes).toContainText('Draw Oil (Holy), cost: 2 → 3');
});

test('a Very Hard spell is offered at the Very Hard level', async ({ phone }) => {
  await phone.tap('Try a sample caster');
  await phone.more(/^Import/);
  await choose(phone, file('Lamps.spl', fixture('lamps.spl')));
  await phone.tap('Add');
  await expect(phone.region('Libraries on this phone')).toContainText('Lamps');
  await phone.page.evaluate(() => (location.hash = '#/edit-known'));
  // IQ 13 and Magery 2, less 2 for Hard or 3 for Very Hard.
  for (const [name, level] of [
    ['Beacon', '12'],
    ['Wick', '13'],
  ]) {
    await phone.role('textbox', 'Spell').fill(name);
    await expect(phone.role('textbox', 'Skill')).toHaveValue(level);
  }
});
