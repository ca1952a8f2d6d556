import { expect, test } from './phone';

async function hit(phone, hp) {
  await phone.tap('I’m hurt');
  await phone.tap(String(hp), phone.role('group', 'HP lost'));
}

test('a grave wound: each roll is a tap away, a stun bars casting, and downtime heals', async ({ sample: phone }) => {
  await hit(phone, 12);
  await phone.within(1, () => phone.tap('Roll HT for the wound'));
  await phone.hasTarget(11);
  await phone.roll(14);
  await expect(phone.status).toContainText('Sample caster is stunned.');
  await phone.tap('Roll HT to stay awake');
  await phone.roll(9);
  await expect(phone.status).toContainText('stays conscious');
  await phone.done();

  await phone.restart();
  await expect(phone.role('meter', 'HP')).toHaveAttribute('aria-valuenow', '-2');
  await expect(phone.region('Conditions')).toContainText('Stunned');
  await phone.tap(/Haste/, phone.region('Parchments'));
  await phone.sees('Sample caster is stunned.');
  await phone.home();
  await phone.tap('Roll HT to recover');
  await phone.tap('Skip this roll');
  await phone.atHome();
  await expect(phone.region('Conditions')).not.toContainText('Stunned');
  await expect(phone.role('button', /^Roll HT/)).toHaveCount(0);
  await phone.takeTurns(1);
  await expect(phone.role('button', 'Roll HT to stay awake')).toBeVisible();

  await phone.tab('Downtime');
  await phone.sees('Sample caster is 12 HP down, and heals 1 on each day’s roll against HT 11.');
  await phone.pick('90');
  await phone.tap('Take 90 days');
  await expect(phone.region('Report')).toContainText('heals 12 HP, and is whole again.');
});

test('the dice screen offers the caster’s attributes, as shock leaves them', async ({ sample: phone }) => {
  await hit(phone, 2);
  await phone.tap('Dice');
  await phone.pick('DX 8');
  await phone.hasTarget(8);
  await phone.pick('HT 11');
  await phone.hasTarget(11);
});

test('the first backfire asks for its table, and then happens', async ({ sample: phone }) => {
  await phone.tap(/Haste/, phone.region('Parchments'));
  await phone.roll(18);
  await expect(phone.role('radio', 'Inkcast’s table')).toBeChecked();
  await phone.roll(18);
  await expect(phone.status).toContainText('strikes you out');
  await expect(phone.role('button', /^Stop: the GM waives it/)).toBeVisible();
  await expect(phone.role('button', /^Stop/)).toHaveCount(1);
  await phone.roll(7);
  await expect(phone.status).toContainText('Powerstone is drained of 4 points.');
  await expect(phone.role('button', 'Roll HT for the wound')).toBeVisible();
  await phone.done();
  await expect(phone.region('Running spells')).toContainText('The Red Line');
});

test('another caster’s roll is a tap away too', async ({ sample: phone }) => {
  await hit(phone, 6);
  await phone.tap('Casters');
  await phone.tap('Sample caster');
  await phone.within(1, () => phone.tap('Sample caster: roll HT for the wound'));
  await phone.roll(11);
  await expect(phone.status).toContainText('Sample caster stays on their feet.');
});
