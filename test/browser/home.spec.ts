import { expect, test } from './phone';

const open = (phone, path) => phone.page.evaluate((path) => (location.hash = `#/${path}`), path);

test('a full table gives each target, effect and cost, and fits one screen in a fight', async ({ sample: phone }) => {
  await phone.page.setViewportSize({ width: 390, height: 844 });
  await phone.editSheet('symbol magic');
  await phone.type({ 'Symbol Drawing (Thuli-Vantu)': 21 });
  await phone.saveSheet();
  await phone.tab('Table');
  await phone.tap('Add a libram');
  await phone.type({ Spell: 'Far Lantern', Cost: 1, 'Casting time': 1, 'Writer’s skill': 16 });
  await phone.pick('Regular');
  await phone.unfold('Prerequisites and price');
  await phone.type({ Prerequisites: 'None' });
  await phone.tap('Save');
  await phone.role('heading', 'Far Lantern').waitFor();
  await phone.tap('Back');
  await phone.atHome();
  for (const [path, ...dice] of [...Array(4).fill(['draw/haste', 8, 8]), ['rune/turn-spirit', 8, 8, 8]]) {
    await open(phone, path);
    await phone.roll(...dice);
    await phone.done();
  }
  for (const [subject, ...dice] of [
    ['Me', 8],
    ['Someone', 8, 8],
  ]) {
    await phone.tap(/Haste/, phone.region('Parchments'));
    await phone.pick(subject);
    await phone.roll(...dice);
    await phone.done();
  }
  await expect(phone.pieces('Running spells', /^Haste on .* \+1 Basic Speed.* \d:\d\d left$/)).toHaveCount(2);
  await expect(phone.pieces('Parchments', /^Haste \+1 Basic Speed.* Roll 13 .*FP 2/)).toHaveCount(3);
  await expect(phone.pieces('Librams', /Roll \d+ Energy \d+ Ritual \d+ min$/)).toHaveCount(2);

  await phone.takeTurns(1);
  await phone.sees('Turn 2');
  await expect(phone.pieces('Running spells', /^Haste on .* \+1 Basic Speed.* 1\d\d turns left$/)).toHaveCount(2);
  await expect(phone.pieces('Parchments', /^Haste/)).toHaveCount(3);
  await phone.settled();
  const dock = await phone.role('group', 'At the table').boundingBox();
  const last = await phone.page.getByText('Too slow for a fight').boundingBox();
  expect(last.y + last.height).toBeLessThan(dock.y);
  await expect(phone.role('navigation', 'Main')).toBeInViewport({ ratio: 1 });
});

test('on a small phone the aim keeps its subject and range, and the main button is in sight', async ({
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
  await phone.pick('Someone');
  await phone.pick(/^10 yards/);
  await phone.roll(8);
  for (const name of ['Someone', /^10 yards/]) await expect(phone.role('radio', name)).toBeChecked();
  await phone.hasTarget(8);
  await expect(phone.role('button', 'Roll for me')).toBeInViewport({ ratio: 1 });
});

test('a first ritual opens on the advised energy, and the next on last time’s', async ({ sample: phone }) => {
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await expect(phone.role('radio', /^10 energy/)).toBeChecked();
  await phone.pick(/^6 energy/);
  await phone.roll(12);
  await phone.done();
  await phone.tap('Rest, time');
  await phone.tap(/^Rest to full/);
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await expect(phone.role('radio', /^6 energy/)).toBeChecked();
});

test('a pinned spell stays on the table, whatever was cast since', async ({ sample: phone }) => {
  for (const Spell of ['Ash', 'Birch', 'Cedar', 'Dogwood', 'Elm', 'Fir', 'Gorse']) {
    await phone.add(/^Add a known spell/);
    await phone.type({ Spell });
    await phone.tap('Save');
  }
  await phone.follow(/^Gorse/);
  await phone.tap('Pin to table');
  await expect(phone.role('button', 'Unpin it')).toBeVisible();
  await phone.home();
  await expect(phone.pieces('From memory', /^(Ash|Birch|Cedar|Dogwood|Elm|Fir|Gorse)/)).toHaveText([
    /^Gorse/,
    /^Ash/,
    /^Birch/,
    /^Cedar/,
    /^Dogwood/,
    /^Elm/,
  ]);
});
