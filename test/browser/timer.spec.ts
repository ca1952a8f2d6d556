import { openApp, OUTSIDE } from './old-data';
import { expect, test } from './phone';
import { keepArmor, seat } from './seat';

/** Runs in the page: notes the alarm's element, the lock screen's buttons and each wake lock. */
function watchPhone() {
  const { Audio } = window;
  window.Audio = function () {
    return (window.alarm = new Audio());
  };
  window.lockScreen = {};
  navigator.mediaSession.setActionHandler = (action, handler) => (window.lockScreen[action] = handler);
  navigator.mediaSession.setPositionState = (state) => (window.lockScreen.bar = state);
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    window.locks++;
    return Object.assign(new EventTarget(), { release: () => window.locks-- });
  };
}

/** Three peals of 1.6 seconds. */
const BELL_SECONDS = 4.8;

/** The seconds until the sound reaches its bell, or null while nothing plays. */
const toBell = async (phone) => {
  const left = await phone.page.evaluate(
    () => window.alarm?.paused === false && window.alarm.duration - window.alarm.currentTime,
  );
  return left ? left - BELL_SECONDS : null;
};

const secondsOf = (text) => text.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);

/** The bell is as far off as the timer says, less `sooner`. */
const ringsInStep = (phone, sooner = 0) =>
  expect
    .poll(async () =>
      Math.abs(((await toBell(phone)) ?? Infinity) + sooner - secondsOf(await phone.timer.textContent())),
    )
    .toBeLessThan(3);

const isSilent = (phone) =>
  expect
    .poll(() => phone.page.evaluate(() => [window.alarm.paused, window.alarm.src, navigator.mediaSession.metadata]))
    .toEqual([true, '', null]);

async function inRitual(newPhone, begin = (phone) => phone.tap('Try a sample caster')) {
  const phone = await newPhone({ before: watchPhone });
  await begin(phone);
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.tap('Run timer');
  await phone.role('button', 'Pause').waitFor();
  return phone;
}

const RING = /^Ring when locked/;

test('the alarm lasts as long as the wait, through a pause, a skip and an undo', async ({ newPhone }) => {
  const phone = await inRitual(newPhone);
  await isSilent(phone);
  await phone.tick(RING);
  await ringsInStep(phone);
  await expect.poll(() => phone.page.evaluate(() => navigator.mediaSession.metadata?.title)).toMatch(/Warding Flame/);
  expect(await phone.page.evaluate(() => window.lockScreen.bar.duration)).toBe(600);

  await phone.jump(120_000);
  await phone.page.evaluate(() => window.lockScreen.pause());
  await phone.sees('The clock is stopped.');
  await isSilent(phone);
  await phone.tap('Run timer');
  await expect(phone.timer).toHaveText(/^7:\d\d$/);
  await ringsInStep(phone);

  await phone.tap('Skip to end');
  await expect(phone.role('group', 'Dice total')).toBeVisible();
  await isSilent(phone);
  await phone.home();
  await phone.tap('Undo');
  await phone.tap('Run timer');
  await ringsInStep(phone);
  await phone.home();
  await phone.tap('Undo');
  await isSilent(phone);
});

test('the alarm plays on while the page’s script is blocked, and then gives the audio back', async ({ newPhone }) => {
  const phone = await inRitual(newPhone);
  await phone.tick(RING);
  await ringsInStep(phone);
  const played = await phone.page.evaluate(async () => {
    const [from, until] = [window.alarm.currentTime, performance.now() + 2000];
    while (performance.now() < until);
    await new Promise((resolve) => setTimeout(resolve, 0));
    return window.alarm.currentTime - from;
  });
  expect(played).toBeGreaterThan(1);

  await phone.tap('Pause');
  await phone.tap('Run timer');
  await phone.tick(RING);
  await isSilent(phone);
  await phone.jump((secondsOf(await phone.timer.textContent()) - 6) * 1000);
  await phone.page.evaluate(() => window.alarm.addEventListener('ended', () => (window.rang = true), true));
  await phone.tick(RING);
  await phone.sees('Time is up');
  await expect.poll(() => phone.page.evaluate(() => window.rang), { timeout: 20_000 }).toBe(true);
  await isSilent(phone);
});

test('the alarm catches up with time that its sound has missed', async ({ newPhone }) => {
  const phone = await inRitual(newPhone);
  await phone.tick(RING);
  await ringsInStep(phone);
  await phone.jump(120_000);
  await expect(phone.timer).toHaveText(/^7:\d\d$/);
  await ringsInStep(phone);

  await phone.page.evaluate(() => window.alarm.addEventListener('ended', () => (window.rang = true), true));
  await phone.jump(600_000);
  await phone.sees('Time is up');
  await expect.poll(() => phone.page.evaluate(() => window.rang), { timeout: 20_000 }).toBe(true);
  await isSilent(phone);
});

test('the alarm rings at a stop for upkeep, and is set again when the timer goes on', async ({ newPhone }) => {
  const phone = await inRitual(newPhone, (phone) => seat(phone, (table) => keepArmor(table, {}, 'ask')));
  await phone.tick(RING);
  // Armor lasts three of the ritual's ten minutes.
  await ringsInStep(phone, 420);
  await phone.jump(180_000);
  await phone.sees('The timer has stopped');
  await phone.tap(/^Let it end/);
  await phone.tap('Run timer');
  await ringsInStep(phone);
});

test('two windows both say why the timer has stopped', async ({ newPhone }) => {
  const phone = await inRitual(
    () => newPhone(),
    (phone) => seat(phone, (table) => keepArmor(table, {}, 'ask')),
  );
  const other = await phone.window();
  await other.tap('Pause');
  await other.tap('Run timer');
  for (const each of [phone, other]) await expect(each.role('button', 'Pause')).toBeVisible();
  // With storage held, both windows set out to write the stop down before either hears of the other.
  await phone.page.evaluate(async () => {
    const request = indexedDB.open('inkcast');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const ledgers = request.result.transaction('ledgers', 'readwrite').objectStore('ledgers');
    const hold = () => window.released || (ledgers.count().onsuccess = hold);
    hold();
  });
  for (const { page } of [phone, other]) await page.evaluate(() => (window.skew = 180_000));
  for (const each of [phone, other]) await each.sees('The timer has stopped');
  await phone.page.evaluate(() => (window.released = true));
  await phone.dump();
  await phone.page.waitForTimeout(500);
  for (const { page } of [phone, other]) expect(await page.getByText('Another window').count()).toBe(0);
});

test('the timer says whose task has ended when another caster is on screen', async ({ newPhone }) => {
  const phone = await inRitual(newPhone);
  await phone.home();
  await phone.tap('Casters');
  await phone.tap('Sample caster');
  await expect(phone.role('heading', 'Sample caster 2')).toBeVisible();
  await phone.jump(600_000);
  await phone.sees('The timer has stopped');
  await phone.sees(/Sample caster.*Warding Flame|Warding Flame.*Sample caster/);
});

test('the notice of a stop goes when the timer runs again', async ({ newPhone }) => {
  const phone = await inRitual(newPhone, (phone) => seat(phone, (table) => keepArmor(table, {}, 'ask')));
  await phone.jump(180_000);
  await phone.sees('The timer has stopped');
  await phone.tap('Run timer');
  await phone.role('button', 'Pause').waitFor();
  expect(await phone.main.getByText('The timer has stopped').count()).toBe(0);
});

test('the switch is remembered, and shows as off when another app takes the audio', async ({ newPhone }) => {
  const phone = await inRitual(newPhone);
  await phone.tick(RING);
  await ringsInStep(phone);
  await phone.restart(60_000);
  await openApp(phone, 'timer');
  await expect(phone.role('switch', RING)).toBeChecked();
  await phone.role('heading').click();
  await ringsInStep(phone);

  await phone.page.evaluate(() => window.alarm.pause());
  await expect(phone.role('switch', RING)).not.toBeChecked();
  await expect(phone.role('button', 'Pause')).toBeVisible();
  await phone.tick(RING);
  await ringsInStep(phone);
});

test('the screen stays awake on every page while the timer runs', async ({ newPhone }) => {
  const phone = await inRitual(newPhone);
  const hasLocks = (amount) => expect.poll(() => phone.page.evaluate(() => window.locks)).toBe(amount);
  await phone.home();
  await hasLocks(1);
  await phone.tab('Journal');
  await hasLocks(1);
  await phone.tab('Table');
  await phone.tap('Pause');
  await hasLocks(0);
  await openApp(phone, 'hand/pack');
  await expect(phone.role('button', 'Copy code')).toBeVisible();
  await hasLocks(1);
  await phone.home();
  await hasLocks(0);
});

test('time that has been shown stays spent when the app is closed and the clock is set back', async ({ newPhone }) => {
  const phone = await inRitual(newPhone);
  await phone.jump(301_000);
  await expect(phone.timer).toHaveText(/^4:5\d$/);
  await phone.page.goto(phone.site.url + OUTSIDE);
  await phone.restart(-3_600_000);
  await expect(phone.timer).toHaveText(/^4:[345]\d$/);
});
