import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openApp } from './old-data';
import { expect, test } from './phone';
import { conditions, pictureOf, squaresOf } from './pictures';

const PICTURES = Number(process.env.PICTURES ?? 20);
const SEED = Number(process.env.SEED ?? 1);

let film;
test.beforeEach(() => (film = join(mkdtempSync(join(tmpdir(), 'inkcast-')), 'camera.mjpeg')));
test.afterEach(() => rmSync(join(film, '..'), { recursive: true }));

/** A phone with a camera, the parts of a pack's loop (the densest codes there are), and a blank page to draw on. */
async function setUp(newPhone) {
  const phone = await newPhone({
    args: [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${film}`,
    ],
  });
  await openApp(phone, 'pack');
  for (const name of [/^Thuli-Vantu/, /^Qualithar/, /^Und-Rask/]) await phone.tick(name);
  await phone.tap('Hand it out');
  await phone.sees(/^Part \d of/);
  const images = await phone.page.getByRole('img', { name: /^QR code/, includeHidden: true }).all();
  const parts = await Promise.all(images.map(squaresOf));
  // Version 13, with its border.
  expect([parts.length > 1, parts[0].length]).toEqual([true, 77]);
  const easel = await phone.context.newPage();
  await phone.page.bringToFront();
  return { phone, parts, easel };
}

async function rateOf(phone, what, all, show) {
  const missed = [];
  for (const [index, condition] of all.entries()) {
    await openApp(phone, 'about');
    await phone.sees('Version');
    await openApp(phone, 'receive');
    await show(condition, index);
    const answer = phone.page.getByText(/parts are read|No QR code/);
    await answer.waitFor({ timeout: 15_000 }).catch(() => undefined);
    if (!(await phone.page.getByText(/parts are read/).isVisible())) missed.push(condition);
  }
  console.log(
    `${all.length - missed.length} of ${all.length} ${what} were read.`,
    ...missed.map((each) => JSON.stringify(each)),
  );
  return 1 - missed.length / all.length;
}

test('12-megapixel photos are read: tilted, blurred and dim, with the code a third of the frame', async ({
  newPhone,
}) => {
  test.setTimeout(PICTURES * 30_000);
  const { phone, parts, easel } = await setUp(newPhone);
  const rate = await rateOf(phone, 'photos', conditions(SEED, PICTURES, [0.3, 0.37]), async (condition, index) => {
    const buffer = await pictureOf(
      easel,
      parts[index % parts.length],
      index % 2 ? [4032, 3024] : [3024, 4032],
      condition,
    );
    await phone.page.getByLabel('Use a photo').setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
  });
  expect(rate).toBeGreaterThanOrEqual(0.95);
});

test('720p video is read: tilted, blurred and dim, with the code from a third of the frame', async ({ newPhone }) => {
  test.setTimeout(PICTURES * 30_000);
  const { phone, parts, easel } = await setUp(newPhone);
  const rate = await rateOf(phone, 'clips', conditions(SEED, PICTURES, [0.33, 0.6]), async (condition, index) => {
    writeFileSync(film, await pictureOf(easel, parts[index % parts.length], [1280, 720], condition, 4));
    await phone.tap('Scan with the camera');
  });
  expect(rate).toBeGreaterThanOrEqual(0.95);
});

test('one photo of a card with two codes reads both', async ({ phone }) => {
  let seed = 1;
  const rules = Array.from({ length: 70 }, () => (seed = (seed * 48271) % 2147483647).toString(36)).join(' ');
  await openApp(phone, 'pack');
  await phone.type({ 'House rules, in the GM’s words': rules });
  await phone.tap('Hand it out');
  await phone.sees('Scan all 2');
  await phone.page.emulateMedia({ media: 'print' });
  const [left, right] = await Promise.all((await phone.role('img', /^QR code/).all()).map(squaresOf));
  const printed = await phone.role('article').screenshot({ type: 'jpeg' });
  await phone.page.emulateMedia({ media: 'screen' });

  // Side by side on a square of paper, a fifth of their width apart, as they are printed.
  const gap = Array(Math.round(left.length / 5)).fill(false);
  const both = left.map((row, index) => [...row, ...gap, ...(right[index] ?? [])]);
  const margin = Array(Math.ceil((both[0].length - both.length) / 2)).fill([]);
  const easel = await phone.context.newPage();
  await phone.page.bringToFront();
  const photos = [printed];
  for (const condition of conditions(SEED, PICTURES / 2, [0.7, 0.85]))
    photos.push(await pictureOf(easel, [...margin, ...both, ...margin], [4032, 3024], condition));

  await openApp(phone, 'receive');
  for (const buffer of photos) {
    await phone.page.getByLabel('Use a photo').setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
    await expect(phone.region('Already there')).toContainText('House rules');
    await phone.tap('Cancel');
  }
});

test('a loop is read by the camera, out of order', async ({ newPhone }) => {
  const { phone, parts, easel } = await setUp(newPhone);
  const [condition] = conditions(SEED, 1, [0.55, 0.6]);
  const frames = [];
  // 18 frames of 30 a second are the 600 ms for which the giver shows each part.
  for (const rows of parts.toReversed())
    frames.push(...Array(18).fill(await pictureOf(easel, rows, [1280, 720], condition)));
  writeFileSync(film, Buffer.concat(frames));
  await openApp(phone, 'receive');
  await phone.tap('Scan with the camera');
  await expect(phone.region('Already there')).toContainText('Teleportation Rune', { timeout: 60_000 });
});
