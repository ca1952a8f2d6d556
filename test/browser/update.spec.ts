import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from './phone';

test.describe.configure({ mode: 'default' });

let next;
test.beforeAll(() => {
  // A real second build, in which every lazy screen has a new address.
  next = mkdtempSync(join(tmpdir(), 'inkcast-'));
  execFileSync('npx', ['vite', 'build', '--outDir', next, '--assetsDir', 'next', '--emptyOutDir']);
});
test.afterAll(() => rmSync(next, { recursive: true }));

const buildOf = (phone) =>
  phone.page.evaluate(() => document.querySelector('script[src]').src.split('/').at(-2)).catch(() => 'loading');

for (const visit of ['the very first visit', 'a later visit']) {
  test(`an update mid-ritual with two tabs, on ${visit}, waits to be accepted and then loses nothing`, async ({
    newPhone,
  }) => {
    const ritual = await newPhone();
    await ritual.sees('Offline ready');
    await ritual.tap('Try a sample caster');
    await ritual.atHome();
    if (visit === 'a later visit') await ritual.restart();
    await ritual.tap(/Warding Flame/, ritual.region('Librams'));
    await ritual.tap('Run timer');
    await ritual.sees('left');
    const form = await ritual.window('#/edit-libram');
    await form.type({ Spell: 'Half typed' });

    ritual.site.serve(next);
    await ritual.jump(0);
    await ritual.sees('A new version is ready.');
    await form.sees('A new version is ready.');
    const stillOld = await ritual.window('#/about');
    await stillOld.sees('Donald Quails');
    expect([await buildOf(ritual), await buildOf(form), await buildOf(stillOld)]).toEqual([
      'assets',
      'assets',
      'assets',
    ]);

    ritual.site.stop();
    await (visit === 'a later visit' ? form : ritual).tap('Update');
    for (const tab of [ritual, form]) await expect.poll(() => buildOf(tab)).toBe('next');
    await expect(form.role('textbox', 'Spell')).toHaveValue('Half typed');
    await expect(ritual.timer).toHaveText(/^[89]:\d\d$/);
    await ritual.tap('Skip to end');
    await ritual.roll(7);
    await ritual.done();
    await ritual.add(/^Lexicons/);
    await ritual.sees('Qualithar');
  });
}

/** The controls that something else lies over. */
const covered = (phone) =>
  phone.page.evaluate(() => {
    const offer = document.querySelector('.update-offer');
    const over = offer.getBoundingClientRect();
    return [...document.querySelectorAll('button, a')]
      .filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        return (
          !offer.contains(control) &&
          left < over.right &&
          right > over.left &&
          top < over.bottom - 1 &&
          bottom > over.top + 1
        );
      })
      .map((control) => control.ariaLabel ?? control.textContent);
  });

test('an app left open for days finds a second update after the first was put off, and covers no control', async ({
  newPhone,
}) => {
  const phone = await newPhone({
    viewport: { width: 320, height: 900 },
    before: () => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + window.skew;
    },
  });
  await phone.sees('Offline ready');
  await phone.tap('Try a sample caster');
  await phone.atHome();
  await phone.restart();
  await phone.more(/^About/);
  await expect(phone.main).toContainText(/Version\s*\d+\.\d+\.\d+.*Safari 16\.4/);
  const third = mkdtempSync(join(tmpdir(), 'inkcast-'));
  cpSync(next, third, { recursive: true });
  appendFileSync(join(third, 'sw.js'), '\n// A later release');

  phone.site.serve(next);
  await phone.jump(86_400_000);
  await expect(phone.role('button', 'Update')).toBeVisible();
  expect(await covered(phone)).toEqual([]);
  await phone.home();
  expect(await covered(phone)).toEqual([]);
  await phone.tap('Later');
  await expect(phone.role('button', 'Update')).toHaveCount(0);

  // This time the app is never hidden: it looks at the first tap of the next day.
  phone.site.serve(third);
  await phone.page.evaluate(() => (window.skew += 86_400_000));
  await phone.tap('Dice');
  await phone.roll(9);
  await expect(phone.role('button', 'Update')).toBeVisible();
  expect(await covered(phone)).toEqual([]);
  await phone.tap('Update');
  await expect.poll(() => buildOf(phone)).toBe('next');
  rmSync(third, { recursive: true });
});
