import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { host } from '../../scripts/host.js';
import { firefox, mutedSpeaker, webkit } from './drivers.js';

/** Runs in the page: the enabled control whose accessible name matches. */
function control(pattern) {
  const name = (element) => element.getAttribute('aria-label') ?? element.textContent.trim();
  const found = [...document.querySelectorAll('button, a, label')].find(
    (element) =>
      new RegExp(pattern).test(name(element)) &&
      element.getAttribute('aria-disabled') !== 'true' &&
      !element.closest('[aria-hidden=true]'),
  );
  if (!found?.closest('.page-footer')) found?.scrollIntoView({ block: 'center' });
  return found?.control ?? found ?? null;
}

/** Runs in the page: keeps hold of the alarm's element, which is in no document. */
function watchAlarm() {
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    return play.call((window.alarm = this));
  };
}

/** Runs in the page. */
function alarmNow() {
  const { paused, currentTime, duration, src } = window.alarm;
  return { paused, currentTime, duration, src };
}

function playerOf(driver) {
  const text = () => driver.run(() => document.body.innerText.replace(/\s+/g, ' '));
  async function until(what, check) {
    for (let tries = 0; tries < 150; tries++) {
      if (await check().catch(() => false)) return;
      await sleep(100);
    }
    assert.fail(`Never saw ${what} in: ${await text()}`);
  }
  return {
    hears: (what, check) => until(what, async () => check(await driver.run(alarmNow))),
    sees: (pattern) => until(pattern, async () => pattern.test(await text())),
    async tap(...patterns) {
      for (const pattern of patterns) {
        // Also longer than a double tap, and than a sheet takes to rise.
        await sleep(550);
        await until(pattern, () => driver.click(control, pattern).then(() => true));
      }
    },
  };
}

for (const engine of [webkit, firefox]) {
  test(`the core evening, offline, in ${engine.name}`, { timeout: 240_000 }, async (context) => {
    const site = await host();
    context.after(site.stop);
    context.after(await mutedSpeaker());
    const driver = await engine();
    context.after(driver.close);
    const { tap, sees, hears } = playerOf(driver);
    const reopen = async () => {
      await driver.open('about:blank');
      await driver.open(site.url);
    };

    await driver.open(site.url);
    await sees(/Offline ready/);
    site.stop();
    await reopen();
    await tap('^Try a sample caster', '^Draw a parchment', '^Haste', '^10$', '^11$', '^Done');
    await tap('^Draw a parchment', '^Haste', '^10$', '^11$');
    await sees(/displaced to the satchel/);
    await tap('^Done', '^Draw a parchment', '^Haste', '^16$');
    await sees(/spoiled/);
    await tap('^Done', '^Haste', '^9$', '^Done');
    await sees(/Haste on me.*3:00/);
    await tap('^Haste on me', '^Skip to end');
    await sees(/Haste on Sample caster ends/);
    await tap('^Place a rune', '^Turn Spirit', '^10$', '^11$', '^8$', '^Done');
    await tap('^Turn Spirit', '^Trigger$', '^Affected', '^Done');
    await sees(/FP 7 \/ 11/);
    await tap('^Warding Flame', '^Run timer');
    await sees(/9:5\d/);
    await driver.run(watchAlarm);
    await tap('^Ring when locked');
    await hears('an alarm as long as the ritual', ({ currentTime, duration }) => currentTime > 0.5 && duration > 570);
    await tap('^Pause');
    await hears('the audio given back', ({ paused, src }) => paused && !src);
    await tap('^Run timer');
    await hears('the alarm again', ({ paused, currentTime }) => !paused && currentTime > 0.5);
    await driver.run(() => void (window.alarm.currentTime = window.alarm.duration - 3));
    await hears('the audio given back after the bell', ({ paused, src }) => paused && !src);
    await reopen();
    await sees(/Ritual of Warding Flame 9:\d\d/);
    await tap('^Skip to end', '^6$');
    await sees(/Success by 4/);
    await tap('^Done');
    await sees(/FP 4 \/ 11.*Powerstone 0 \/ 4/);
    await tap('^Undo$');
    await sees(/FP 7 \/ 11/);
    await reopen();
    await sees(/FP 7 \/ 11.*Ritual of Warding Flame.*0:00/);
    await tap('^More$', '^The GM’s desk', '^The GM’s pack', '^Hand it out');
    await sees(/Copy code/);
  });
}
