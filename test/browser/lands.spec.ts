import { expect, test } from './phone';

test('a bolt is halved and meets armour, and a wall hurts whoever crosses it, from home in three taps', async ({
  phone,
}) => {
  const cast = async (spell) => {
    await phone.tap('Draw a parchment');
    await phone.tap(new RegExp(`^${spell}`));
    await phone.roll(5, 5);
    await phone.done();
    await phone.tap(new RegExp(spell), phone.region('Parchments'));
  };

  await phone.tap('Make a symbol mage');
  await phone.tap('Play this one');

  await expect(phone.role('link', /^Draw Cinder Dart/, phone.region('What next?'))).toBeVisible();
  await cast('Cinder Dart');
  await phone.pick(/^Farther/);
  await phone.sees('That is out of range');
  await phone.pick(/^10 /);
  await expect(phone.role('timer')).toBeHidden();
  await phone.roll(8);
  await phone.hasTarget(11);
  await expect(phone.role('radio', /^Farther/)).toBeHidden();
  await phone.roll(5);
  await phone.unfold('Subject’s name and DR');
  for (let dr = -1; dr < 2; dr++) await phone.tap('Raise Subject’s DR');
  await phone.roll(17);
  await expect(phone.status).toContainText('Someone takes 8 burning: 6 injury through DR 2.');
  await expect(phone.role('heading', 'Cinder Dart')).toBeVisible();
  await expect(phone.region('Earlier rolls')).toContainText(/Activate: 8 against 14.*Aim: 5 against 11/);
  await phone.done();
  await phone.sees('8 damage, 6 injury, from a roll of 17');

  await cast('Hedge of Embers');
  await phone.roll(8);
  await expect(phone.status).not.toContainText('takes');
  await phone.done();
  await phone.within(3, async () => {
    await phone.tap('Damage: Hedge of Embers');
    await phone.roll(7);
  });
  await expect(phone.status).toContainText('Whoever crosses it or stays in it takes 7 burning.');
  await phone.unfold('A caster here is caught in it');

  await phone.tap('Battle mage: 7');
  await phone.done();
  await expect(phone.role('meter', 'HP')).toHaveAttribute('aria-valuenow', '4');
});
