import { expect, test } from './phone';

test('Spells opens on mine, is narrowed by view, glyph and search, and is found as it was left', async ({
  sample: phone,
}) => {
  const listed = phone.role('link', /^(?!(Table|Spells|Downtime|Journal|More)$)/, phone.main);
  await phone.tab('Spells');
  await expect(listed).toHaveText([/^Haste Parchment: \+1 Basic Speed.*\d+% 13/, /^Turn Spirit Rune.*\d+% 12/]);
  await phone.pick(/^To learn/);
  await phone.unfold('Find one by its symbols');
  for (const symbol of ['Control', 'Spirit']) await phone.tap(symbol);
  await phone.follow(/^Turn Spirit/);
  await phone.tap('Back');
  await expect(phone.role('link', /^Turn Spirit/)).toHaveText([/Known/]);
  await phone.tap('Clear the symbols');
  await expect(phone.role('link', /^Turn Spirit/)).toHaveCount(0);
  await phone.pick('Librams');
  await expect(listed).toHaveText([/^Warding Flame.*10 min.*Cost 5.*Can cast from its libram/]);

  // Known and shelved, it is still one spell with one page.
  await phone.add(/^Add a known spell/);
  await phone.type({ Spell: 'warding flame', Skill: 14 });
  await phone.tap('Save');
  const own = phone.role('link', /^Warding Flame/i);
  await phone.role('searchbox').fill('warding fl');
  await expect(own).toHaveText([/From memory, at 14$/]);
  await phone.press(own);
  await expect(phone.role('button', /^Cast (it from memory|from it)/)).toHaveCount(2);
  await phone.tap('Remove it from the sheet');
  await expect(own).toHaveText([/Can cast from its libram$/]);
});

test('with no caster, the spells are searched, with no word on who can use them', async ({ phone }) => {
  await phone.role('button', 'Try a sample caster').waitFor();
  await phone.page.evaluate(() => (location.hash = '#/spells'));
  await phone.role('searchbox').fill('undead rune');
  await expect(phone.role('link', /^Grave-Cold Vigil/)).toHaveText([/Rune: /]);
  await expect(phone.main).not.toContainText(/Needs the lexicon|improvised/);
});

test('a search finds spells by what a player would call them', async ({ sample: phone }) => {
  await phone.tab('Spells');
  for (const [word, name] of [
    ['zombie', /^Late for Work/],
    ['summon', /is summoned/],
    ['fear', /fear|fright|terror/i],
    ['trap', /Rune: /],
    ['heals', /heals|restores/i],
    ['flight', /flight/i],
    ['invisibility', /invisib/i],
  ]) {
    await phone.role('searchbox').fill(word);
    await expect(phone.role('link', name, phone.main).first()).toBeVisible();
  }
});

test('a learned spell that is renamed is listed beside Inkcast’s original', async ({ sample: phone }) => {
  await phone.award(10);
  await phone.openSpell('Gecko’s Errand');
  await phone.tap(/^Learn .* for/);
  await phone.tap('Edit');
  await phone.type({ Name: 'Errand of Mine' });
  await phone.tap('Save');
  await expect(phone.role('article', 'Errand of Mine')).toBeVisible();
  await phone.tap('Back');
  await phone.role('searchbox').fill('errand');
  await expect(phone.role('link', /^Errand of Mine/)).toHaveText([/Known/]);
  await expect(phone.role('link', /^Gecko’s Errand/)).toHaveText([/Can be improvised/]);
});

test('Back from a spell finds a long list as far down as it was left', async ({ sample: phone }) => {
  await phone.tab('Spells');
  await phone.role('searchbox').fill('rune');
  await phone.tap(/^Show more/);
  const thirtieth = phone.role('link', undefined, phone.main).nth(29);
  await phone.press(thirtieth);
  await phone.tap('Back');
  await expect(thirtieth).toBeInViewport();
  await expect(thirtieth).toBeFocused();
});
