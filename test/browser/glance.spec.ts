import { NO_SHARED, shared } from '../support/shared';
import { faults } from './layout';
import { openApp } from './old-data';
import { expect, test } from './phone';

// The table and the casts can be read at a glance. The taps that they take are counted in taps.spec.ts.

const IPHONE = { width: 390, height: 763 };

/** Runs in the page: the words of two or more letters that are in sight, with nothing lying over them. */
function wordsInSight() {
  const words = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    for (const { 0: word, index } of data.matchAll(/\p{L}[\p{L}’]+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      const layers = document.elementsFromPoint(x + width / 2, y + height / 2);
      if (width && layers.some((layer) => layer === parentElement || layer.contains(parentElement))) words.push(word);
    }
  }
  return words;
}

test('the table, an activation and a ritual have few words, a low panel and no scrolling', async ({ sample: phone }, {
  annotations,
}) => {
  await phone.page.setViewportSize(IPHONE);
  for (const [screen, most, region] of [
    ['The table', 55],
    ['Haste', 40, 'Parchments'],
    ['Warding Flame', 45, 'Librams'],
  ]) {
    await phone.home();
    if (region) {
      await phone.tap(new RegExp(`^${screen}`), phone.region(region));
      await expect(phone.role('radiogroup', 'On whom?')).toBeVisible();
      const panel = IPHONE.height - (await phone.role('group', 'Dice total').boundingBox()).y;
      annotations.push({ type: screen, description: `${panel} px from the totals to the foot` });
      expect.soft(panel, screen).toBeLessThanOrEqual(175);
    } else await expect(phone.pieces('Librams', /Roll/)).toBeVisible();
    await phone.settled();
    const words = await phone.page.evaluate(wordsInSight);
    annotations.push({ type: screen, description: `${words.length} words` });
    expect.soft(words.length, words.join(' ')).toBeLessThanOrEqual(most);
    expect.soft(await phone.page.evaluate(() => document.documentElement.scrollHeight), screen).toBe(IPHONE.height);
  }
});

/** Runs in the page: the choices that the roll panel covers. A fold scrolls clear as it opens. */
function coveredChoices() {
  const { top } = document.querySelector('.page-footer').getBoundingClientRect();
  return [...document.querySelectorAll('.choices :is([role=radiogroup], [role=group])')]
    .filter((choice) => !choice.closest('details') && choice.getBoundingClientRect().bottom + scrollY > top + 1)
    .map((choice) => choice.ariaLabel ?? choice.firstElementChild.textContent);
}

/** The chance of rolling a target or less on 3d6, where 3 and 4 always succeed, and 17 and 18 always fail. */
function chanceAt(target) {
  const faces = [1, 2, 3, 4, 5, 6];
  const totals = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => a + b + c)));
  return target < 3 ? 0 : totals.filter((total) => total <= Math.min(16, Math.max(4, target))).length / totals.length;
}

const numberIn = (text) => Number(/-?[\d.]+/.exec(text.replace('−', '-'))?.[0]);

/** Passes each roll of the cast on screen with the least luck that does so, and gives the chances of them all. */
async function rollThrough(phone) {
  const [panel, chances] = [phone.region('Roll'), []];
  for (;;) {
    const why = phone.role('button', /^Why /, panel);
    const next = phone.role('button', /^(Trigger|Throw|Affected)$/);
    if (await phone.role('group', 'GM’s modifier').isVisible()) {
      const target = numberIn(await why.textContent());
      chances.push(chanceAt(target));
      if (target < 3) return chances;
      await phone.roll(Math.min(target, 16));
    } else if (await next.isVisible()) {
      const button = await next.elementHandle();
      await button.click();
      await button.waitForElementState('hidden');
    } else return chances;
    await phone.settled();
  }
}

/** Checks the cast on screen, and then takes back whatever that did. */
async function checkCast(phone, spell, { rolls = true } = {}) {
  await expect(phone.page.getByText(/^More options/)).toBeVisible();
  const someone = phone.role('radio', 'Someone');
  if (await someone.isVisible()) await someone.check();
  await phone.settled();
  expect.soft(await phone.page.evaluate(coveredChoices), `under the panel: ${spell}`).toEqual([]);
  if (!rolls) return;
  const allows = phone.role('checkbox', 'GM allows it');
  if (await allows.isVisible()) await allows.check();
  const works = phone
    .role('list', 'Rolls to come')
    .getByRole('listitem')
    .filter({ hasText: /^Works/ });
  const shown = await ((await works.isVisible()) ? works : phone.region('Roll').getByText('%')).textContent();
  const product = (await rollThrough(phone)).reduce((all, chance) => all * chance, 100);
  expect
    .soft(Math.abs(numberIn(shown) - product), `${spell} shows ${shown}, and comes to ${product}`)
    .toBeLessThan(0.51);
}

/** Opens every way in which the caster at the table can cast, each on the campaign as it is now. */
async function checkEverySpell(phone) {
  await phone.atHome();
  await phone.page.setViewportSize(IPHONE);
  const start = await phone.dump();
  const records = (kind) => start.records.filter(([key]) => key.includes(kind)).map(([, record]) => record);
  const [{ sheet }] = records('sheet');
  const reset = async () => {
    await phone.database((stores, ask, dump) => {
      for (const [name, rows] of Object.entries(dump)) {
        stores[name].clear();
        for (const [key, value] of rows) stores[name].put(value, stores[name].keyPath ? undefined : key);
      }
    }, start);
    await openApp(phone);
    await phone.page.reload();
    await phone.atHome();
  };
  const casts = [
    ...records('librams').map(({ id, spell }) => ({ path: `ritual/${id}`, name: spell.name })),
    ...sheet.spells.map(({ id, spell }) => ({ path: `cast/${id}`, name: spell.name })),
    ...records('spells')
      .filter(({ id }) => sheet.symbolSpells.some((known) => known.id === id))
      .map(({ id, kind, name }) => ({ path: `${kind === 'rune' ? 'rune' : 'draw'}/${id}`, name, kind })),
  ];
  expect(casts.length).toBeGreaterThan(3);
  for (const { path, name, kind } of casts)
    await test.step(name, async () => {
      await openApp(phone, path);
      await checkCast(phone, name);
      if (kind) {
        await phone.home();
        await phone.tap(new RegExp(`^${name}`), phone.region(kind === 'rune' ? 'Runes' : 'Parchments'));
        await checkCast(phone, `${name}, in use`, { rolls: kind !== 'rune' });
      }
      await reset();
    });
  test.info().annotations.push({ type: sheet.name, description: `${casts.length} spells` });
}

for (const name of [
  'Battle mage',
  'Healer and warder',
  'Trickster and scout',
  'Goodwife Tansy',
  'Captain Corbel',
  'Notary Quill',
])
  test(`no choice lies under the panel, and the chance is that of the rolls: ${name}`, async ({ phone }) => {
    await openApp(phone, 'ready');
    await phone.tap(new RegExp(`^${name}`));
    await phone.tap('Play this one');
    await checkEverySpell(phone);
  });

test('no choice lies under the panel, and the chance is that of the rolls: Iragahr', async ({ phone }) => {
  test.skip(Boolean(NO_SHARED), NO_SHARED || '');
  await openApp(phone, 'import');
  await phone.upload('Choose files', shared('samples/iragahr-v4.gcs'));
  await phone.tap('Add');
  await checkEverySpell(phone);
});

/** A walk through the table, the casts, a result and the drawers, as the names of the buttons to tap. */
const WALK = [
  /^Haste/,
  '9',
  'Change Activate',
  '8',
  'Done',
  /^Haste on me/,
  'Close',
  'Rest, time',
  /^Rest to full/,
  /^Warding Flame/,
  'Change how it is paid',
  /^Why /,
  '7',
  'Undo',
  'Run timer',
  'Skip to end',
  '7',
  'Done',
  'Draw a parchment',
  /^Haste/,
  '9',
  '9',
  'Done',
  'Start fight',
  'Next turn',
  'I’m hurt',
  '6',
  'Roll HT for the wound',
  '9',
  'Done',
  'Heal or set HP',
  '6',
  'End fight',
  'Undo',
];

test('the focus never drops to the body', async ({ sample: phone }) => {
  for (const name of WALK) {
    const button = phone.role('button', name).first();
    await expect(button).toBeEnabled();
    await button.press('Enter');
    await phone.page.waitForTimeout(150);
    await phone.settled();
    expect.soft(await phone.page.evaluate(() => document.activeElement.tagName), `after ${name}`).not.toBe('BODY');
  }
});

test('at 320 px with 200% text, no word breaks and nothing sticks out', async ({ sample: phone }) => {
  await phone.page.setViewportSize({ width: 320, height: 640 });
  await phone.page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const name of WALK) {
    await expect(phone.role('button', name).first()).toBeEnabled();
    await phone.settled();
    expect.soft(await phone.page.evaluate(faults, 320), `before ${name}`).toEqual([]);
    await phone.tap(name);
  }
});
