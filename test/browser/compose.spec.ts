import { expect, test } from './phone';

const go = (phone, path) => phone.page.evaluate((path) => (location.hash = `#/${path}`), path);

test('from first launch to a first parchment by one’s own mage, in 8 taps and no keyboard', async ({ phone }) => {
  await phone.within(8, async () => {
    await phone.tap('Ready-made casters');
    await phone.tap(/^Healer and warder/);
    await phone.tap('Play this one');
    await phone.tap('Draw a parchment');
    await phone.tap(undefined, phone.region('Known'));
    await phone.roll(5, 5);
  });
  await expect(phone.status).toContainText('is ready');
});

test('a new mage finds spells by their symbols, and improvises, learns and remakes a spell of the pair', async ({
  phone,
}) => {
  await phone.tap('Enter my character');
  await phone.type({ Name: 'Wren', IQ: 14 });
  await phone.tick('Symbol magic');
  await phone.tap(/^Next/);
  await phone.role('searchbox').fill('create fire');
  await phone.tick(/^Hedge of Embers/);
  await phone.tap(/^Next/);
  await phone.type({ 'Symbol Drawing': 14, Create: 12, Fire: 12, Empowerment: 4 });
  await phone.unfold('Build with points');
  await phone.type({ 'Points for magic': 100 });
  await phone.sees(/This magic costs \d+ points\. That leaves \d+ points/);
  await phone.tap('To the table');
  await phone.tab('Spells');
  await phone.pick(/^To learn/);
  await phone.unfold('Find one by its symbols');
  await phone.tap('Create');
  await phone.tap('Fire');
  await phone.follow(/^Cinder Dart/);
  const bolt = phone.role('article');
  // Will-based Symbol Drawing 14 − 4 is 10, then 12 twice: 50% × 74.1% × 74.1%.
  await expect(bolt).toContainText('Can be improvised, at 50%27% that it comes out');
  await phone.tap(/^Draw /, bolt);
  await phone.page.reload();
  await phone.roll(9, 9, 9);
  await phone.done();

  await phone.openSpell('Cinder Dart');
  // The first level costs 2 points to know, and the fifth 6.
  for (let level = 1; level < 5; level++) await phone.tap(/^Raise Level to learn/, bolt);
  await expect(phone.role('button', 'Learn Cinder Dart 5 for 6 points', bolt)).toBeVisible();
  for (let level = 5; level > 1; level--) await phone.tap(/^Lower Level to learn/, bolt);
  await phone.tap('Learn Cinder Dart for 2 points', bolt);
  await expect(bolt).toContainText('Known55% that it comes out');
  await phone.tap('Make my own from this', bolt);
  for (let level = 1; level < 6; level++) await phone.tap('Raise Show it at level');
  await expect(phone.region('The spell so far')).toContainText(/6d burning.*Full cost 36.*Needs Empowerment 5/);
  await phone.pick(/^Rune/);
  await phone.tap('Save');
  await expect(phone.role('textbox', 'Trigger: when…')).toHaveAccessibleDescription('This cannot be empty.');
  await phone.type({ 'Trigger: when…': 'the lid is lifted', Name: 'Hot Lid' });
  await phone.tap('Save');
  await expect(phone.role('article', 'Hot Lid')).toContainText('When the lid is lifted: 6d burning.');
});

test('a Bolt is defended, and a Mend heals another caster', async ({ sample: phone }) => {
  const make = async (form) => {
    await go(phone, 'workshop');
    await phone.pick(new RegExp(`^${form}`));
    for (const symbol of ['Move', 'Body']) await phone.tap(symbol);
    await phone.type({ Name: `My ${form}` });
    await phone.tap('Save');
    await expect(phone.role('article', `My ${form}`)).toBeVisible();
    await go(phone, 'add/parchment');
    await phone.tap(new RegExp(`^My ${form}`));
    await phone.tap('Add');
    await phone.tap(new RegExp(`My ${form}`), phone.region('Parchments'));
  };
  await make('Bolt');
  await phone.pick(/^After a turn of aiming/);
  await phone.roll(10);
  await phone.hasTarget(13);
  await phone.roll(12);
  await phone.tap('Defended');
  await expect(phone.status).toContainText('defends, and takes nothing');
  await phone.done();

  await go(phone, 'pool/hp');
  for (let hit = 0; hit < 5; hit++) await phone.tap('Lower HP');
  await go(phone, 'casters');
  await phone.tap('Sample caster');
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
  await phone.pick(/^To learn/);
  await phone.unfold('Find one by its symbols');
  await phone.tap('All symbols');
  await phone.tap('Create');
  await phone.tap('Fire');
  await phone.follow(/^Cinder Dart/);
  await phone.tap(/^Learn .* for/);
  await phone.tick('GM allows it');
  await phone.tap('Back');
  await phone.tap('Water');
  await phone.follow(/^Wayside Spring/);
  await phone.tap(/^Learn .* for/);
  await expect(phone.role('checkbox', 'GM allows it')).not.toBeChecked();
});

test('a search lists what the word describes first, and each spell once, in the caster’s lexicon', async ({
  sample: phone,
}) => {
  await phone.tab('Spells');
  await phone.role('searchbox').fill('wall');
  await expect(phone.role('link', undefined, phone.main).first()).toHaveAccessibleName(/wall/i);
  await phone.role('searchbox').fill('gecko');
  await expect(phone.role('link', /^Gecko’s Errand/)).toHaveText([/Can be improvised/]);
  await phone.follow(/^Gecko’s Errand/);
  await phone.sees('Thuli-Vantu');
});
