import AxeBuilder from '@axe-core/playwright';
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

/** Runs in the page: whatever sticks out sideways, breaks in mid-word, is too small to tap, or has been taken for markup. */
function faults(width) {
  const shown = (element) => element.checkVisibility() && element.getClientRects().length;
  const label = (element) => element.outerHTML.slice(0, 100);
  // A term is a link within a sentence, and takes the height of its line.
  const small = [...document.querySelectorAll('button, a:not(.term), summary, input, select, textarea')]
    .filter(shown)
    .filter((element) => {
      const box = (element.closest('label') ?? element).getBoundingClientRect();
      return Math.min(box.width, box.height) < 43.5 && !element.matches(':active');
    });
  const wide = [...document.querySelectorAll('main *, [role=dialog] *')].filter(shown).filter((element) => {
    const box = element.getBoundingClientRect();
    return box.right > width + 1 && !element.closest('.sideways, .glyph-row, .adviser, .who, .meter, .clamped, svg');
  });
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    for (const { 0: word, index } of texts.currentNode.data.matchAll(
      /(?<![\p{L}\d=])(\p{L}\p{Ll}{2,14}|\d[\d,]{1,8})(?![\p{L}\d=])/gu,
    )) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom)));
      if (lines.size > 1 && shown(texts.currentNode.parentElement)) broken.push(word);
    }
  return [
    ...broken.map((word) => `broken: ${word}`),
    ...small.map((element) => `small: ${label(element)}`),
    ...wide.slice(0, 2).map((element) => `wide: ${label(element)}`),
    ...(document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : []),
    ...(document.querySelector('img') || window.ran ? ['a name was taken for markup'] : []),
  ];
}

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };

test('every screen meets WCAG 2.2 AA in both themes, and fits at 200% text and in landscape', async ({ newPhone }) => {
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

    await setText('200%');
    expect.soft(await page.evaluate(faults, UPRIGHT.width), `${screen}, at 200% text`).toEqual([]);
    await setText('');
    await page.setViewportSize(SIDEWAYS);
    expect.soft(await page.evaluate(faults, SIDEWAYS.width), `${screen}, in landscape`).toEqual([]);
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
  await tabTo(phone.role('button', 'Time'));
  await keyboard.press('Enter');
  await expect(phone.role('dialog')).toBeVisible();
  await keyboard.press('Escape');
  await expect(phone.role('button', 'Time')).toBeFocused();

  await tabTo(phone.role('button', /^Warding Flame Writer’s skill/));
  await keyboard.press('Enter');
  await expect(phone.role('heading', 'Ritual of Warding Flame')).toBeFocused();
  await tabTo(phone.role('radio', /^10 energy/));
  await keyboard.press('ArrowLeft');
  await phone.hasTarget(11);
  await tabTo(phone.role('button', '9'));
  await keyboard.press('Space');
  await expect(phone.status).toContainText('success by 2');
  await expect(phone.role('button', 'Done')).toBeFocused();
  await tabTo(phone.role('button', 'Done'));
  await keyboard.press('Enter');
  await expect(phone.role('button', /^Warding Flame Writer’s skill/)).toBeFocused();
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
  await phone.unfold('7 energy for a cost of 5');
  await phone.follow(/^7 energy for a cost of 5/);
  await expect(phone.role('heading', 'Energy for skill')).toBeFocused();
  await expect(phone.role('heading', 'Energy for skill')).toBeInViewport();
  await phone.page.goBack();
  await phone.hasTarget(10);
});
