import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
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
    await ritual.tap('Try a sample caster');
    await ritual.sees('Offline ready');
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
    await ritual.tab('Spells', /^Lexicons/);
    await ritual.sees('Qualithar');
  });
}
