import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NO_SHARED, shared } from '../support/shared';
import { expect, test } from './phone';
import { conditions, pictureOf, squaresOf } from './pictures';

async function player(newPhone, ...buttons) {
  const phone = await newPhone();
  for (const button of buttons) await phone.tap(button);
  await phone.atHome();
  return phone;
}

async function show(phone) {
  await phone.home();
  await phone.within(2, async () => {
    await phone.tap('Casters');
    await phone.tap('Show the GM');
  });
  await phone.sees('Scan the party');
  const images = await phone.page.getByRole('img', { name: /^QR code/, includeHidden: true }).all();
  return {
    code: await phone.page.getByLabel('Text code').inputValue(),
    parts: await Promise.all(images.map(squaresOf)),
  };
}

const fpOf = (gm, name) => gm.role('meter', 'FP', gm.region(name));

test('the GM scans one player after another, and each has a card', async ({ newPhone }) => {
  test.setTimeout(180_000);
  const film = join(mkdtempSync(join(tmpdir(), 'inkcast-')), 'camera.mjpeg');
  const ilse = await player(newPhone, 'Try a sample caster');
  const mage = await player(newPhone, 'Ready-made casters', /^Battle mage/, 'Play this one');
  const gm = await newPhone({
    args: [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${film}`,
    ],
  });
  async function holdUp(...phones) {
    const [easel, [condition], frames] = [await ilse.context.newPage(), conditions(1, 1, [0.55, 0.6]), []];
    await ilse.page.bringToFront();
    for (const phone of phones)
      for (const rows of (await show(phone)).parts)
        frames.push(...Array(30).fill(await pictureOf(easel, rows, [1280, 720], condition)));
    writeFileSync(film, Buffer.concat(frames));
    await easel.close();
  }
  const old = await show(ilse);

  await gm.tap('I am the GM');
  await holdUp(ilse, mage);
  await gm.tap('Scan the party');
  for (let taken = 0; taken < 2; taken++) {
    await expect(gm.role('button', 'Add')).toBeVisible({ timeout: 40_000 });
    const heading = await gm.role('article').getByRole('heading').textContent();
    await gm.tap('Add');
    await expect(gm.role('heading', heading)).toHaveCount(0);
  }
  await gm.sees(/^Read so far: .* and /);
  await gm.tap('See the party');
  await expect(gm.region('The party').getByRole('region')).toHaveCount(2);

  // The next round asks nothing.
  for (const phone of [ilse, mage]) {
    await phone.home();
    await phone.tap('Spend 1 FP');
  }
  await ilse.tap(/Warding Flame/, ilse.region('Librams'));
  await ilse.beginOnly();
  await holdUp(ilse, mage);
  await gm.within(2, async () => {
    await gm.tap('Scan the party');
    await expect(gm.status).toContainText(/Read so far: .* and /, { timeout: 40_000 });
    await gm.tap('See the party');
  });
  await expect(fpOf(gm, 'Sample caster')).toHaveAttribute('aria-valuenow', '10');
  await expect(fpOf(gm, 'Battle mage')).toHaveAttribute('aria-valuenow', '12');
  await expect(gm.region('Sample caster')).toContainText('Ritual of Warding Flame (10 min left)');
  await expect(gm.role('button', /^Play/)).toHaveCount(0);
  for (const button of ['Add a rival', /^Battle mage/, 'Add this one']) await gm.tap(button);
  await expect(gm.role('region', 'Battle mage 2', gm.region('Rivals'))).toBeVisible();
  rmSync(join(film, '..'), { recursive: true });

  await gm.page.goto(`${gm.site.url}#/receive/${old.code}`);
  await expect(gm.page.getByRole('alert')).toContainText('older than the last one');
  await expect(gm.role('button', 'Add')).toHaveCount(0);
});

for (const start of ['I am the GM', 'Try a sample caster'])
  test(`a sheet imported at the desk joins the party, and takes nobody’s table: ${start}`, async ({ phone: gm }) => {
    test.skip(NO_SHARED);
    await gm.tap(start);
    await gm.atHome();
    await gm.page.evaluate(() => (location.hash = '#/desk'));
    await gm.tap('Import a player’s sheet');
    await gm.upload('Choose files', shared('samples/naga-v5.gcs'));
    await gm.tap('Add');
    await expect(gm.role('region', 'Naga', gm.region('The party'))).toBeVisible();
    await gm.tap('Shops', gm.role('navigation', 'On the desk'));
    await expect(gm.role('button', 'Stock a shop')).toBeInViewport();
    await gm.restart();
    await expect(gm.page.getByRole('heading', { level: 1 })).toHaveText(/GM’s desk|Sample caster/);
  });

test('a rival takes three taps, comes with parchments, and can be played and removed', async ({ phone: gm }) => {
  await gm.tap('I am the GM');
  for (const name of ['Battle mage', 'Battle mage 2']) {
    await gm.within(3, async () => {
      for (const button of ['Add a rival', /^Battle mage/, 'Add this one']) await gm.tap(button);
    });
    await expect(gm.role('region', name, gm.region('Rivals'))).toBeVisible();
  }
  await expect(gm.region('The party')).toContainText('Nobody yet');
  await gm.tap('Remove Battle mage 2');
  await expect(gm.region('Battle mage 2')).toHaveCount(0);
  await gm.tap('Play Battle mage');
  await expect(gm.pieces('Parchments', /Roll \d+/)).not.toHaveCount(0);
  await gm.tap('Spend 1 FP');
  await gm.hasFp(12);
  await gm.tap('Casters');
  await expect(gm.region('Rivals')).toContainText('12/13 FP');
  await expect(gm.role('button', 'Show the GM')).toHaveCount(0);
});
