import { expect, test } from './phone';

const open = (phone, path) => phone.page.evaluate((path) => (location.hash = `#/${path}`), path);

test('a full table fits one screen, and each row gives target, effect and cost', async ({ sample: phone }) => {
  await phone.page.setViewportSize({ width: 390, height: 844 });
  await phone.editSheet('symbol magic');
  await phone.type({ 'Symbol Drawing (Thuli-Vantu)': 21 });
  await phone.saveSheet();
  await phone.tab('Table');
  await phone.tap('Add a libram');
  await phone.type({ Spell: 'Far Lantern', Cost: 1, 'Casting time': 1, Prerequisites: 'None', 'Writer’s skill': 16 });
  await phone.pick('Regular');
  await phone.tap('Save');
  await phone.atHome();
  for (const [path, ...dice] of [...Array(4).fill(['draw/haste', 8, 8]), ['rune/turn-spirit', 8, 8, 8]]) {
    await open(phone, path);
    await phone.roll(...dice);
    await phone.done();
  }
  for (const aim of [() => phone.tap('Me'), () => phone.roll(8)]) {
    await phone.tap(/Haste/, phone.region('Parchments'));
    await phone.roll(8);
    await aim();
    await phone.done();
  }
  await phone.tap('Next turn');
  await phone.sees('Turn 2');
  await expect(phone.pieces('Effects', /^Haste on (me|someone) · 1\d\d turns \+1 Basic Speed/)).toHaveCount(2);
  await expect(phone.pieces('Parchments', /^Haste 13 · \+1 Basic Speed.* · 2 FP$/)).toHaveCount(3);
  await expect(phone.pieces('Librams', /Writer’s skill/)).toHaveCount(2);
  const dock = await phone.page.getByText('Next turn.').boundingBox();
  const last = await phone
    .pieces('Librams', /Writer’s skill/)
    .last()
    .boundingBox();
  expect(last.y + last.height).toBeLessThan(dock.y);
  await expect(phone.role('navigation', 'Main')).toBeInViewport({ ratio: 1 });
});

test('on a small phone the pad names its subject and range, and the main button is in sight', async ({
  sample: phone,
}) => {
  await phone.page.setViewportSize({ width: 360, height: 640 });
  await expect(phone.pieces('Parchments', /Haste/)).toBeInViewport({ ratio: 1 });
  for (const [region, name] of [
    ['Librams', /Warding/],
    ['Parchments', /Haste/],
  ]) {
    await phone.home();
    await phone.tap(name, phone.region(region));
    await expect(phone.role('button', 'Roll for me')).toBeInViewport({ ratio: 1 });
  }
  await phone.pick(/^10 /);
  await phone.roll(8);
  await expect(phone.region('Roll')).toContainText('At someone, up to 10 yards');
  await phone.hasTarget(8);
  await expect(phone.role('button', 'Roll for me')).toBeInViewport({ ratio: 1 });
});

test('a first ritual opens on the advised energy, and the next on last time’s', async ({ sample: phone }) => {
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await expect(phone.role('radio', /^10 energy.*advised$/)).toBeChecked();
  await phone.pick(/^6 energy/);
  await phone.roll(12);
  await phone.tap('Rest');
  await phone.tap(/^Rest to full/);
  await phone.tap('Again');
  await expect(phone.role('radio', /^6 energy/)).toBeChecked();
});

test('a pinned spell stays on the table, whatever was cast since', async ({ sample: phone }) => {
  for (const Spell of ['Ash', 'Birch', 'Cedar', 'Dogwood', 'Elm']) {
    await phone.add(/^Add a known spell/);
    await phone.type({ Spell });
    await phone.tap('Save');
  }
  await phone.pick('From memory');
  await phone.tap('Pin Ash to the table');
  await expect(phone.role('button', 'Pin Ash to the table')).toHaveAttribute('aria-pressed', 'true');
  await phone.home();
  await expect(phone.pieces('From memory', /^(Ash|Birch|Cedar|Dogwood|Elm)/)).toHaveText([
    /^Ash/,
    /^Birch/,
    /^Cedar/,
    /^Dogwood/,
    /^Elm/,
  ]);
});
