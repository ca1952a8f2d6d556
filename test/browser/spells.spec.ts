import { expect, test } from './phone';

test('one list holds both magics, is narrowed by glyph, view and search, and is found as it was left', async ({
  sample: phone,
}) => {
  const own = phone.role('link', undefined, phone.region('Your spells'));
  await phone.tab('Spells');
  await expect(own).toHaveText([
    /^Haste .*\+1 Basic Speed.*Parchment · Move Body 7 points Known$/,
    /^Turn Spirit.*Rune · Control Spirit 7 points Known$/,
    /^Warding Flame.*10 min.*Book spell Cost 5 Can cast from its libram$/,
  ]);
  await phone.tap('Spirit');
  await expect(own).toHaveText([/^Turn Spirit/]);
  await phone.follow(/^Turn Spirit/);
  await phone.tap('Back');
  await expect(own).toHaveText([/^Turn Spirit/]);
  await phone.tap('Clear the symbols');
  await phone.pick('Shelf');
  await expect(own).toHaveText([/^Warding Flame/]);

  // Known and shelved, it is still one spell with one page.
  await phone.add(/^Add a known spell/);
  await phone.type({ Spell: 'warding flame', Skill: 14 });
  await phone.tap('Save');
  await phone.role('searchbox').fill('warding fl');
  await expect(own).toHaveText([/Known, skill 14$/]);
  await phone.press(own);
  await expect(phone.role('button', /^Cast (it from memory|from it)/)).toHaveCount(2);
  await phone.tap('Remove it from the sheet');
  await expect(own).toHaveText([/Can cast from its libram$/]);
});

test('with no caster, the spells are listed by theme, with no word on who can use them', async ({ phone }) => {
  await phone.role('button', 'Try a sample caster').waitFor();
  await phone.page.evaluate(() => (location.hash = '#/spells'));
  await phone.choose('Theme', 'Undead');
  await phone.pick('Runes');
  await expect(phone.role('link', /^Grave-Cold Vigil/)).toHaveText([/Rune · .* points? to learn\s*$/]);
});

test('a search finds spells by what a player would call them', async ({ sample: phone }) => {
  await phone.tab('Spells');
  for (const [word, name] of [
    ['zombie', /^Late for Work/],
    ['summon', /is summoned/],
    ['fear', /fear|fright|terror/i],
    ['trap', /Rune ·/],
  ]) {
    await phone.role('searchbox').fill(word);
    await expect(phone.role('link', name, phone.main).first()).toBeVisible();
  }
});

test('a learned spell that is renamed is listed beside Inkcast’s original', async ({ sample: phone }) => {
  await phone.award(10);
  await phone.openSpell('Gecko’s Errand');
  await phone.tap(/^Learn for/);
  await phone.tap('Edit');
  await phone.type({ Name: 'Errand of Mine' });
  await phone.tap('Save');
  await expect(phone.role('article', 'Errand of Mine')).toBeVisible();
  await phone.tap('Back');
  await phone.role('searchbox').fill('errand');
  await expect(phone.role('link', /^Errand of Mine/, phone.region('Your spells'))).toHaveCount(1);
  await expect(phone.role('link', /^Gecko’s Errand/)).toHaveText([/to learn/]);
});
