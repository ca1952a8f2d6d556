import { expect, test } from './phone';

const go = (phone, path) => phone.page.evaluate((path) => (location.hash = `#/${path}`), path);

test('from first launch to a first parchment by one’s own mage, in 8 taps and no keyboard', async ({ phone }) => {
  await phone.within(8, async () => {
    await phone.tap('Make a symbol mage');
    await phone.press(phone.role('radio').nth(1));
    await phone.tap('Play this one');
    await phone.tap('Draw a parchment');
    await phone.tap(/· Known$/);
    await phone.roll(5, 5);
  });
  await expect(phone.status).toContainText('is ready');
});

test('a blank mage picks symbols, sees what they open, and improvises, learns and remakes a spell of the pair', async ({
  phone,
}) => {
  await phone.tap('Make a symbol mage');
  await phone.type({ Name: 'Wren' });
  await phone.tap('Start from blank');
  await phone.tick('Create');
  await phone.tick(/^Fire opens \d/);
  // Empowerment 35, Symbol Drawing 12, Create 4, and Fire, which is Average, 2.
  await expect(phone.region('Points')).toContainText('53 of 100 points');
  await expect(phone.role('group', 'Known spells').getByRole('checkbox')).not.toHaveCount(0);
  await phone.tap('Save');
  await phone.tap('Draw a parchment');
  await phone.tap('Compose from symbols');
  await phone.tap('Create');
  await phone.tap('Fire');
  await phone.follow(/^Cinder Dart/);
  const bolt = phone.role('article');
  // Will-based Symbol Drawing 14 − 4 is 10, then 12 twice: 50% × 74.1% × 74.1%.
  await expect(bolt).toContainText('Needs hardcore improvisation27.4% that it comes out');
  await phone.tap(/^Draw /, bolt);
  await phone.page.reload();
  await phone.roll(9, 9, 9);
  await phone.done();

  await phone.openSpell('Cinder Dart');
  // Empowerment 4 covers 35 points, and a level costs 6.
  await expect(phone.role('button', 'Learn for 6 points', bolt)).toBeVisible();
  await phone.unfold('Learn it at level 5 (5d burn)');
  for (let level = 5; level > 1; level--) await phone.tap('Lower Level to learn', bolt);
  await phone.tap('Learn for 2 points', bolt);
  await expect(bolt).toContainText('Known54.9% that it comes out');
  await phone.tap('Make my own from this', bolt);
  for (let level = 1; level < 6; level++) await phone.tap('Raise Show it at level');
  await expect(phone.region('The spell so far')).toContainText(/6d burning.*Full cost 36.*needs Empowerment 5/);
  await phone.pick(/^Rune/);
  await phone.tap('Save');
  await expect(phone.role('textbox', 'Trigger: when…')).toHaveAccessibleDescription('This cannot be empty.');
  await phone.type({ 'Trigger: when…': 'the lid is lifted', Name: 'Hot Lid' });
  await phone.tap('Save');
  await expect(phone.role('article', 'Hot Lid')).toContainText('When the lid is lifted: 1d burning.');
});

test('a Bolt is defended, and a Mend heals another caster', async ({ sample: phone }) => {
  const make = async (form) => {
    await go(phone, 'workshop');
    await phone.pick(form);
    for (const symbol of ['Move', 'Body']) await phone.tap(symbol);
    await phone.type({ Name: `My ${form}` });
    await phone.tap('Save');
    await expect(phone.role('article', `My ${form}`)).toBeVisible();
    await go(phone, 'add/parchment');
    await phone.choose('Spell', `My ${form} (Thuli-Vantu)`);
    await phone.tap('Add');
    await phone.tap(new RegExp(`My ${form}`), phone.region('Parchments'));
  };
  await make('Bolt');
  await phone.pick(/^After a turn of aiming/);
  await phone.roll(10);
  await phone.hasTarget(13);
  await phone.roll(12);
  await phone.tap('Defended');
  await expect(phone.status).toContainText('is defended');
  await phone.done();

  await go(phone, 'energy');
  for (let hit = 0; hit < 5; hit++) await phone.tap('Lower HP');
  await go(phone, 'casters');
  await phone.tap('Sample');
  await phone.sees('Sample caster 2');
  await make('Mend');
  await phone.pick('Sample caster');
  await phone.roll(10, 11);
  await go(phone, 'casters');
  await phone.tap(/^Sample caster \d+\//);
  await expect(phone.role('dialog')).toHaveCount(0);
  await phone.home();
  await expect(phone.role('meter', 'HP')).toHaveAttribute('aria-valuenow', '9');
});

test('what the GM allowed for one spell does not pass to the next pair’s', async ({ sample: phone }) => {
  await phone.tab('Spells');
  await phone.tap('All symbols');
  await phone.tap('Create');
  await phone.tap('Fire');
  await phone.follow(/Create Fire/);
  await phone.tap(/^Learn for/);
  await phone.tick('GM allows it');
  await phone.tap('Back');
  await phone.tap('Water');
  await phone.follow(/Create Water/);
  await phone.tap(/^Learn for/);
  await expect(phone.role('checkbox', 'GM allows it')).not.toBeChecked();
});

test('a search lists the spells of that name first, and each once, in the caster’s lexicon', async ({
  sample: phone,
}) => {
  await phone.tab('Spells');
  await phone.role('searchbox').fill('wall');
  await expect(phone.role('link', /^Gecko’s Errand/)).toHaveText([/Move Body/]);
  await expect(phone.role('link', /^Gecko’s Errand/, phone.region('Within reach'))).toBeVisible();
  await expect(phone.role('link', undefined, phone.region('Out of reach')).first()).toHaveAccessibleName(/^[^·]*Wall/);
});
