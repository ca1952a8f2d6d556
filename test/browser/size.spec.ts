import { homeScriptBytes, precacheBytes } from '../../scripts/sizes.js';
import { expect, test } from './phone';

test('home paints on at most 49 kB of gzipped script', async ({ sample: phone }) => {
  await phone.restart();
  await phone.atHome();
  const bytes = await homeScriptBytes(phone.page);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(49_000);
});

test('the whole precache is at most 450 KiB gzipped', () => {
  expect(precacheBytes()).toBeGreaterThan(0);
  expect(precacheBytes()).toBeLessThanOrEqual(450 * 1024);
});
