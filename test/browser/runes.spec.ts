import { expect, test } from './phone';

test('a rune is found by its theme, learned with another trigger, placed, and its place changed', async ({ phone }) => {
  await phone.tap('Ready-made casters');
  await phone.tap(/^Healer and warder/);
  await phone.tap('Play this one');
  await expect(phone.region('Runes')).toBeVisible();
  await phone.page.evaluate(() => (location.hash = '#/spells'));
  await phone.role('searchbox').fill('necromancer vigil');
  await phone.press(phone.role('link', /^Grave-Cold Vigil/));
  await phone.unfold(/^To go off when/);
  await phone.pick('A word spoken');
  await phone.tap(/^Learn Grave-Cold Vigil/);
  await phone.tick('GM allows it');
  await phone.tap(/^Learn Grave-Cold Vigil/);
  await expect(phone.role('article')).toContainText(/When its word is spoken.*Known/);

  await phone.tap('Place Grave-Cold Vigil');
  await phone.pick('The door');
  await phone.type({ 'The word': 'ash' });
  await phone.roll(8, 8, 8);
  await expect(phone.status).toContainText('is in place: The door.');
  await phone.home();
  await expect(phone.pieces('Runes', /The door, when “ash” is spoken/)).toHaveCount(1);
  await phone.tap(/Grave-Cold Vigil/, phone.region('Runes'));
  await phone.moreOptions();
  await phone.unfold('Change its place');
  await phone.name('Place', 'The tomb');
  await phone.tap('Save');
  await phone.atHome();
  await phone.page.reload();
  await expect(phone.pieces('Runes', /The tomb, when “ash” is spoken/)).toHaveCount(1);
});
