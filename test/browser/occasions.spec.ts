import { expect, test } from './phone';

async function knowLight(phone) {
  await phone.page.evaluate(() => (location.hash = '#/edit-known'));
  await phone.type({ Spell: 'Light', Skill: 12, Cost: 1, 'Casting time': 1 });
  await phone.unfold('More about the spell');
  await phone.type({ Lasts: 60, Maintenance: 1 });
  await phone.tap('Save');
  await phone.tap(/^Light/);
  await phone.roll(10);
  await phone.done();
}

test('a ritual stops for a spell that can be kept up, by either skip, and a day goes on after a stop', async ({
  sample: phone,
}) => {
  await knowLight(phone);
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await expect(phone.role('button', 'Roll for me')).toBeDisabled();
  await phone.tap('Skip to end');
  await expect(phone.timer).toHaveText('9:00');
  await phone.tap('Maintain for 1 energy');
  await phone.tap('Back');
  await phone.tap('Skip to end');
  await expect(phone.timer).toHaveText('8:00');
  await phone.tap('Let it end');
  await phone.tap('Rest, time');
  await phone.tap('+1 day');
  await expect(phone.region('Time left to pass')).toContainText('23 h 52 min left');
  await phone.tap('Go on');
  await phone.sees('Day 2 · 0:02:01');
});

test('choices come back when a first roll is undone, and are gone the next time', async ({ sample: phone }) => {
  const place = async () => {
    await phone.tap('Place a rune');
    await phone.tap(/^Turn Spirit/);
    await phone.moreOptions();
  };
  await place();
  await phone.name('Place', 'The crypt door');
  await phone.tick(/^Permanent/);
  await phone.tick('GM allows it');
  await phone.roll(16);
  await phone.tap('Undo');
  await phone.moreOptions();
  await expect(phone.role('radio', 'The crypt door')).toBeChecked();
  await expect(phone.role('checkbox', /^Permanent/)).toBeChecked();
  await phone.roll(16);
  await phone.done();
  await place();
  await expect(phone.role('radio', 'The crypt door')).toHaveCount(0);
  await expect(phone.role('checkbox', /^Permanent/)).not.toBeChecked();
});

test('a subject’s name can be typed key by key, and a broken ritual costs what the screen showed', async ({
  sample: phone,
}) => {
  await phone.tap(/Haste/, phone.region('Parchments'));
  await phone.pick('Someone');
  await phone.roll(10);
  await phone.tap('+ Name');
  await phone.role('textbox', 'Subject’s name').pressSequentially('Merlin');
  await phone.roll(9);
  await expect(phone.status).toContainText('Haste is on Merlin');
  await phone.done();

  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.beginOnly();
  await phone.tap('Open');
  await phone.pick(/^10 energy/);
  await phone.tap('Back');
  for (const skip of ['+1 min', '+1 min', '+1 min']) {
    await phone.tap('Rest, time');
    await phone.tap(skip);
    await phone.atHome();
  }
  await phone.tap('Open');
  await phone.tap(/^Stop It costs 3 FP/);
  await expect(phone.status).toContainText('Paid 3 FP');
});
