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

  await phone.tap('Ready-made casters');
  await phone.tap('Play this one');

  await cast('Cinder Dart');
  await phone.pick(/^Farther/);
  await phone.sees('That is out of range');
  await phone.pick(/^10 yards/);
  await expect(phone.role('timer')).toBeHidden();
  await phone.roll(8);
  await phone.hasTarget(11);
  await expect(phone.role('radio', /^10 yards/)).toBeChecked();
  await phone.roll(5);
  await phone.roll(17);
  await phone.unfold(/^Enter its DR/);
  await phone.tap('2', phone.role('group', 'Its DR'));
  await expect(phone.status).toContainText('The subject takes 8 burning: 6 injury through DR 2.');
  await expect(phone.role('heading', 'Cinder Dart')).toBeVisible();
  await expect(phone.role('list', 'Rolls')).toContainText(/Activate.*8 against 14.*Aim.*5 against 11/);
  await phone.done();
  await phone.tab('Journal');
  await phone.sees('8 damage, 6 injury, from a roll of 17');
  await phone.home();

  await cast('Hedge of Embers');
  await phone.roll(8);
  await expect(phone.status).not.toContainText('takes');
  await phone.done();
  await phone.within(3, async () => {
    await phone.tap('Roll damage: Hedge of Embers');
    await phone.roll(7);
  });
  await expect(phone.status).toContainText('Whoever crosses it or stays in it takes 7 burning.');
  await phone.unfold(/add a subject/i);
  await phone.tick('Me');
  await phone.tap('Add this subject');
  await phone.done();
  await expect(phone.role('meter', 'HP')).toHaveAttribute('aria-valuenow', '4');
});
