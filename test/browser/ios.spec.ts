import { readFileSync } from 'node:fs';
import { iosOf, iphone, setIos } from './iphone';
import { frozen, openApp, plant } from './old-data';
import { expect, test } from './phone';

async function withSample(newPhone, options) {
  const phone = await newPhone(iphone(options));
  await phone.tap('Try a sample caster');
  await phone.atHome();
  return phone;
}
const sharedBy = async (phone) => (await iosOf(phone)).shared.map(({ name }) => name.replace(/-[\d-]+/, ''));

test('in the installed app, a backup counts only when the share sheet has taken it', async ({ newPhone }) => {
  const phone = await withSample(newPhone);
  await phone.more(/^Backup and restore/);
  await expect(phone.page.getByText(/its own storage/)).toHaveCount(0);
  await setIos(phone, { sheet: 'cancel' });
  await phone.tap('Share');
  await phone.settled();
  await setIos(phone, { sheet: 'fail' });
  await phone.tap('Share');
  await phone.sees('Nothing was saved');
  await phone.sees('Not yet backed up: 1 action');

  // A long backup outlasts the tap that asked for it.
  await setIos(phone, { sheet: 'save', slow: true });
  await phone.tap('Share');
  await phone.sees('The file is ready.');
  await phone.sees('Not yet backed up: 1 action');
  await setIos(phone, { slow: false });
  await phone.tap('Share it');
  await phone.sees('Not yet backed up: 0 actions');
  const { shared, trapped } = await iosOf(phone);
  expect([JSON.parse(shared.at(-1).text).campaigns[0].casters[0].sheet.name, trapped]).toEqual(['Sample caster', 0]);
});

test('in the installed app, every file goes by the share sheet', async ({ newPhone }) => {
  const phone = await newPhone(iphone());
  await plant(phone, frozen('1-evening'));
  const gives = async (button, name) => {
    await phone.tap(button);
    await expect.poll(async () => (await sharedBy(phone)).at(-1)).toMatch(name);
  };
  await openApp(phone, 'backup');
  await gives('Export what was set aside', 'inkcast-unreadable.txt');
  await openApp(phone, 'journal');
  await gives('Share all', /journal\.txt$/);
  await openApp(phone, 'hand/pack');
  await gives('Share file', 'Inkcast The pack of Lantern Road.txt');
  await phone.home();
  await phone.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await phone.tap('Spend 1 FP');
  await gives('Export', 'inkcast-backup.txt');
  expect((await iosOf(phone)).trapped).toBe(0);

  // Trying again does not mend it, and a reload does.
  await phone.tap('Try again');
  await phone.sees('That was not saved');
  await Promise.all([phone.page.waitForEvent('load'), phone.tap('Reload')]);
  await phone.hasFp(11);
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  await expect(phone.role('alert')).toHaveCount(0);
});

test('a link opens in the browser, which says so, and its code is copied into the installed app', async ({
  newPhone,
}) => {
  const { libram } = JSON.parse(readFileSync('test/frozen/1/codes.json', 'utf8'));
  const [safari, app] = [await newPhone(iphone({ installed: false })), await withSample(newPhone)];
  await openApp(safari, `receive/${libram}`);
  await safari.sees(/opened in the browser, not in the Inkcast on your Home Screen/);
  await safari.tap('Copy');
  await safari.sees('Copied');
  await app.more(/^Receive/);
  await setIos(app, { clipboard: (await iosOf(safari)).clipboard });
  await app.tap('Paste');
  await expect(app.role('button', 'Copy')).toHaveCount(0);
  await app.tap('Add');
  await expect(app.pieces('Librams', /Warding Flame/)).toHaveCount(2);
});

test('a double tap acts once, though each half counts as a first, and a repeating control takes both', async ({
  newPhone,
}) => {
  const phone = await withSample(newPhone);
  const devtools = await phone.context.newCDPSession(phone.page);
  // All four events are sent at once, so that a busy machine cannot stretch the gap.
  const doubleTap = async (name) => {
    await phone.role('button', name).hover();
    const { x, y, width, height } = await phone.role('button', name).boundingBox();
    const at = (nudge) => ({ x: x + width / 2 + nudge, y: y + height / 2, button: 'left', clickCount: 1 });
    await Promise.all(
      [0, 4].flatMap((nudge) =>
        ['mousePressed', 'mouseReleased'].map((type) =>
          devtools.send('Input.dispatchMouseEvent', { type, ...at(nudge) }),
        ),
      ),
    );
  };
  await doubleTap('Spend 1 FP');
  await phone.hasFp(9);
  await doubleTap('Undo');
  await phone.sees('Undone');
  await phone.takeTurns(1);
  await phone.sees('Turn 2');
  await phone.hasFp(10);
});

test('a key pressed twice is no double tap', async ({ newPhone }) => {
  const phone = await withSample(newPhone);
  for (const fp of [10, 9]) {
    await phone.tap('Spend 1 FP');
    await phone.hasFp(fp);
  }
  await phone.role('button', 'Undo').focus();
  await Promise.all([phone.page.keyboard.press('Enter'), phone.page.keyboard.press('Enter')]);
  await phone.hasFp(11);
});

async function runRitual(phone) {
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.tap('Run timer');
}

test('the wake lock is asked for again at the next tap, and the alarm passes the silent switch', async ({
  newPhone,
}) => {
  const phone = await withSample(newPhone);
  const session = () => phone.page.evaluate(() => navigator.audioSession.type);
  await runRitual(phone);
  await phone.sees('The screen stays awake.');
  expect(await session()).toBe('auto');
  await phone.tick(/^Ring when locked/);
  await expect.poll(session).toBe('playback');

  await phone.page.reload();
  await phone.sees(/The screen may sleep: tap anywhere/);
  await phone.role('heading').click();
  await phone.sees('The screen stays awake.');
  await phone.role('heading').click();
  expect([(await iosOf(phone)).locks, await session()]).toEqual([1, 'playback']);
  await phone.tap('Pause');
  await expect.poll(async () => (await iosOf(phone)).locks).toBe(0);
  expect(await session()).toBe('auto');

  await phone.home();
  await phone.tap('Rest, time');
  await phone.unfold('Mana, and more options');
  await phone.tap(/^Run the clock live/);
  await expect(phone.role('dialog')).toHaveCount(0);
  await expect.poll(session).toBe('playback');
});

test('an installed app before iOS 18.4 says that it cannot keep the screen awake', async ({ newPhone }) => {
  for (const ipad of [false, true]) {
    const phone = await withSample(newPhone, { version: '17_5', ipad });
    await runRitual(phone);
    await phone.sees(/this phone cannot keep it awake/);
  }
});
