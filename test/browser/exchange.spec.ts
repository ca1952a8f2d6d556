import { fixture, fixturePath } from '../support/files';
import { expect, test } from './phone';

const file = (name, buffer, mimeType = 'application/octet-stream') => ({ name, buffer: Buffer.from(buffer), mimeType });

async function withSample(newPhone, options) {
  const phone = await newPhone(options);
  await phone.goOffline();
  await phone.tap('Try a sample caster');
  return phone;
}

test('a parchment passes between two phones by the picture of its QR code, and is activated at −4', async ({
  newPhone,
}) => {
  const [giver, taker] = [await withSample(newPhone), await withSample(newPhone)];
  await giver.tap(/Haste/, giver.region('Parchments'));
  await giver.partWith();
  await giver.tap('Hand it to another phone');
  await expect(giver.role('img', 'QR code')).toBeVisible();
  const photo = file('photo.jpg', await giver.page.screenshot({ type: 'jpeg', quality: 60 }), 'image/jpeg');
  await giver.tap('They have it: remove mine');
  await giver.atHome();
  await expect(giver.pieces('Parchments', /Haste/)).toHaveCount(0);

  await taker.more(/^Receive/);
  await taker.upload('Use a photo', photo);
  await taker.sees('activating it is at −4');
  await taker.tap('Add');
  await taker.more(/^Receive/);
  await taker.upload('Use a photo', photo);
  await expect(taker.role('alert')).toContainText('already been received');
  await taker.tap('Back');
  await taker.tab('Table');
  await taker.tap(/Haste/, taker.region('Satchel'));
  await taker.roll(10);
  await taker.done();
  await taker.tap(/Haste By Sample caster/);
  await taker.tap('Why 9?');
  await expect(taker.role('list', 'Working')).toContainText(/Not the maker\s*−4/);
  await taker.roll(9);
  await expect(taker.status).toContainText('9 against 9');
});

test('a GM’s libram is typed in, and scanned from its card', async ({ newPhone }) => {
  const gm = await newPhone();
  for (const button of ['I am the GM', 'Make loot']) await gm.tap(button);
  await gm.pick('Libram');
  await gm.tick(/^Keep their quality secret/);
  await gm.unfold('Type one in');
  await gm.type({ Spell: 'Dragon Tax', Cost: 3, 'Casting time': 1 });
  await gm.pick('Regular');
  await gm.tap('Make it');
  await gm.sees('Added to the loot');
  await gm.tap('Back');
  await gm.tap('Code of Dragon Tax');
  const picture = [...(await gm.role('img', 'QR code').screenshot())];
  const player = await withSample(newPhone);
  await player.more(/^Receive/);
  await player.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 600 });
    const context = canvas.getContext('2d');
    context.rotate(0.1);
    setInterval(() => context.drawImage(image, 200, 30, 450, 450), 50);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, picture);
  await player.tap('Scan with the camera');
  await player.sees('The GM’s secret');
  await player.tap('Add');
  await expect(player.pieces('Librams', /Dragon Tax/)).toBeVisible();
});

test('a caster goes as a file, settings as text, and a damaged code changes nothing', async ({
  sample: giver,
  newPhone,
}) => {
  const taker = await newPhone();
  await giver.more(/^Hand over this caster/);
  const shared = await giver.download('Share file');
  await taker.tap('Receive');
  await taker.upload('Open a file', shared, 'caster.txt');
  await taker.tap('Add');
  await expect(taker.pieces('Librams', /Warding Flame/)).toBeVisible();

  await giver.tap('Back');
  await giver.follow(/^Campaign settings/);
  await giver.press(giver.region('Edition, and our rulings').getByText('The table', { exact: true }));
  await giver.pick(/^3rd/);
  await giver.tap('Back');
  await giver.follow(/^The GM’s desk/);
  await giver.follow(/^The GM’s pack/);
  await giver.tap('Hand it out');
  await giver.unfold('The code as text');
  const code = await giver.role('textbox', 'Text code').inputValue();
  await taker.more(/^Receive/);
  await taker.type({ 'Text code': code.slice(0, -9) });
  await taker.tap('Read the code');
  await expect(taker.role('alert')).toContainText('damaged or cut off');
  await taker.type({ 'Text code': code });
  await taker.tap('Read the code');
  await taker.sees('4th (FP, HP) → 3rd (ST, HT)');
  await taker.tap('Add');
  await expect(taker.role('meter', 'ST')).toBeVisible();
});

test('a character is previewed, corrected and added; a newer sheet keeps their slots', async ({ phone }) => {
  await phone.tap('Import a sheet');
  await phone.upload('Choose files', file('mage.gcs', fixture('mage-v5.gcs').subarray(0, 700)));
  await expect(phone.role('alert')).toContainText('cut off');
  await phone.upload('Choose files', file('MAGE.TXT', fixture('mage-v5.gcs')));
  await expect(phone.role('heading', 'Zoë the Test')).toBeVisible();
  await phone.unfold('Which skills are symbols?');
  await phone.choose('Flesh Sign 13', 'Body (Thuli-Vantu)');
  await phone.unfold('Which traits are Sorcery spells?');
  await phone.choose('Spirit Ward', 'Turn Spirit');
  await phone.sees('Haste, Turn Spirit');
  await phone.tap('Add');
  await phone.hasFp(7);
  await phone.tap('Draw a parchment');
  await phone.tap(/^Haste/);
  await phone.roll(16, 14);
  await phone.done();

  await phone.more(/^Import/);
  await phone.upload(
    'Choose files',
    file('newer.gcs', fixture('mage-v5.gcs').toString().replace('"levels": 2', '"levels": 3')),
  );
  await expect(phone.region('What changes').getByRole('listitem')).toHaveText(['Magery: 2 → 3']);
  await phone.tap('Add');
  await expect(phone.pieces('Parchments', /^Haste 2 .*Roll 14/)).toBeVisible();
  expect(await phone.page.evaluate(() => window.ran)).toBeUndefined();
});

test('with a library, three letters make a libram, with its paths and what to learn next', async ({ phone }) => {
  await phone.tap('Import a sheet');
  await phone.upload('Choose files', [file('Lamps.spl', fixture('lamps.spl')), file('More.spl', fixture('lamps.spl'))]);
  await expect(phone.region('Found')).toContainText('More 9 spells');
  await phone.tap('Add');
  await expect(phone.region('Libraries on this phone')).toContainText('Lamps 9 spells');
  await phone.upload('Choose files', fixturePath('mage-v5.gcs'));
  await phone.tap('Add');
  await phone.atHome();
  await phone.restart();

  await phone.add(/^Add a libram/);
  await phone.type({ Spell: 'BEA' });
  await phone.tap(/^Beacon/);
  await phone.unfold('Prerequisites and price');
  await expect(phone.role('textbox', 'Cost')).toHaveValue('1/yard');
  await expect(phone.role('radio', /^4 prerequisites · \$45,000 · 1,800 days/)).toBeChecked();
  await expect(phone.role('radio', /^6 prerequisites.*any 6 Lamp spells/)).toBeVisible();
  await expect(phone.role('group', 'Prerequisite tree')).toContainText('Wick known');
  await phone.tap('Save');
  await phone.sees('Next, you need Glimmer.');
});

test('loot cards print with nothing else, and the journal is shared as text', async ({ sample: phone }) => {
  await phone.more(/^The GM’s desk/);
  await phone.tap('Roll a parchment');
  await phone.sees('Added to the loot');
  await phone.tap('Print cards');
  await phone.tick(/^Warding Flame/);
  await phone.page.emulateMedia({ media: 'print' });
  await expect(phone.role('img', 'QR code')).toHaveCount(2);
  await expect(phone.role('button')).toHaveCount(0);
  await phone.page.emulateMedia({ media: 'screen' });
  await phone.home();
  await phone.follow(/^Journal/);
  expect(await phone.download('Share all')).toContain('Sample caster joins the table');
});
