import AxeBuilder from '@axe-core/playwright';
import { faults, outOfReach } from './layout';
import { expect, test } from './phone';
import { hostile, tour } from './tour';

test.describe.configure({ timeout: 600_000 });

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** A theme changes colours and nothing else. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function violations(page, runOnly) {
  const found = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ preload: false, runOnly, resultTypes: ['violations'] })
    .analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

async function setTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
}

const NARROW = { width: 320, height: 568 };
const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };

test('every screen meets WCAG 2.2 AA in both themes, and fits at 320 px with 200% text and in landscape', async ({
  newPhone,
}) => {
  const phone = await newPhone({ viewport: UPRIGHT, colorScheme: 'light', reducedMotion: 'reduce' });
  const { page } = phone;
  const setText = (size) => page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
  await tour(phone, async (screen) => {
    // At the end of the page, nothing is half scrolled under the footer and so taken for a small target.
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    expect.soft(await violations(page, WCAG), `${screen}, light`).toEqual([]);
    await setTheme(page, 'dark');
    expect.soft(await violations(page, COLOUR_RULES), `${screen}, dark`).toEqual([]);
    await setTheme(page, 'light');

    const fits = async (size, text) => {
      await page.setViewportSize(size);
      await setText(text);
      const found = [...(await page.evaluate(faults, size.width)), ...(await page.evaluate(outOfReach))];
      expect.soft(found, `${screen}, at ${size.width} px and ${text} text`).toEqual([]);
    };
    await fits(NARROW, '200%');
    await fits(SIDEWAYS, '100%');
    await page.setViewportSize(UPRIGHT);
  });
});

test('every screen fits at 320 px with hostile names, and every target is 44 px', async ({ newPhone }) => {
  const phone = await newPhone({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });
  await tour(phone, async (screen) => expect.soft(await phone.page.evaluate(faults, 320), screen).toEqual([]), hostile);
});

test('a cast works by keyboard alone, and the focus comes back to where it was', async ({ sample: phone }) => {
  const { keyboard } = phone.page;
  const tabTo = async (control) => {
    await expect(control).toBeEnabled();
    for (
      let presses = 0;
      presses < 80 && !(await control.evaluate((element) => element === document.activeElement));
      presses++
    )
      await keyboard.press('Tab');
    await expect(control).toBeFocused();
  };
  await tabTo(phone.role('button', 'Rest, time'));
  await keyboard.press('Enter');
  await expect(phone.role('dialog')).toBeVisible();
  await keyboard.press('Escape');
  await expect(phone.role('button', 'Rest, time')).toBeFocused();

  await tabTo(phone.role('button', /^Warding Flame/, phone.region('Librams')));
  await keyboard.press('Enter');
  await expect(phone.role('heading', 'Warding Flame')).toBeFocused();
  await tabTo(phone.role('radio', /^10 energy/));
  await keyboard.press('ArrowLeft');
  await phone.hasTarget(11);
  await tabTo(phone.role('button', '9'));
  await keyboard.press('Space');
  await expect(phone.status).toContainText('Success by 2');
  await expect(phone.role('button', 'Done')).toBeFocused();
  await tabTo(phone.role('button', 'Done'));
  await keyboard.press('Enter');
  await expect(phone.role('button', /^Warding Flame/, phone.region('Librams'))).toBeFocused();
});

test('the timer’s end is announced and its ticks are not; with reduced motion nothing moves', async ({ newPhone }) => {
  const phone = await newPhone({ reducedMotion: 'reduce' });
  await phone.tap('Try a sample caster');
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.tap('Run timer');
  await phone.sees('left');
  const announced = () => phone.page.locator('[aria-live], [role=status], [role=alert]').allTextContents();
  const [before, time] = [await announced(), await phone.timer.textContent()];
  await expect(phone.timer).not.toHaveText(time);
  expect(await announced()).toEqual(before);
  await phone.jump(600_000);
  await expect.poll(async () => (await announced()).join()).toContain('Time is up');
  expect(
    await phone.page.evaluate(() => document.getAnimations().map(({ effect }) => effect.getTiming().duration)),
  ).toEqual([0]);
});

test('a line of working leads to its rule, and Back returns to the roll as it stood', async ({ sample: phone }) => {
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.pick(/^7 energy/);
  await phone.tap(/^Why/);
  await phone.follow(/^7 energy for a cost of 5/);
  await expect(phone.role('heading', 'Energy for skill')).toBeFocused();
  await expect(phone.role('heading', 'Energy for skill')).toBeInViewport();
  await phone.page.goBack();
  await phone.hasTarget(10);
});
