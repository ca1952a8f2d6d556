import { openApp } from './old-data';
import { expect, test } from './phone';

const MORE = 'Duration, damage and more';

async function addLibram(phone, fields, more = async () => {}) {
  await phone.tap('Add a libram');
  await phone.pick('Regular');
  await phone.type({ 'Writer’s skill': 16, ...fields });
  await phone.unfold('Prerequisites and price');
  await phone.type({ Prerequisites: 'None' });
  await more();
  await phone.tap('Save');
}

test('one libram from commission, through a foreign casting and learning, to casting from memory', async ({
  sample: phone,
}) => {
  await phone.editSheet('languages');
  await phone.tap('Add a language');
  await phone.type({ Language: 'Old Tongue' });
  await phone.choose('Reads it as', 'Broken');
  await phone.saveSheet();

  await phone.tab('Downtime');
  await phone.press(phone.role('link', /^Write a libram/).or(phone.role('button', /^Write a libram/)));
  await phone.type({ Spell: 'Far Lantern', Cost: 2, 'Casting time': 2, Language: 'old tongue' });
  await phone.pick('Regular');
  await phone.sees('Sample caster does not know Far Lantern.');
  await phone.pick('A hired scribe');
  await phone.type({ Writing: 14, 'Wage, $ a day': 30 });
  await phone.unfold('The path in detail');
  await phone.type({ 'Spells on the path': 'Glimmer' });
  await expect(phone.region('Price')).toContainText('$7,200 240 days');
  await expect(phone.region('The final roll')).toContainText('91%');
  await phone.tap('Begin the work');
  await phone.sees('Days written');
  await phone.home();
  await phone.tab('Downtime');
  await phone.unfold(/^Log days of writing/);
  for (const name of ['+7 days', 'Lose a day', '+233 days']) await phone.tap(name);
  await phone.sees('$7,230');
  await phone.tap(/^Writing Far Lantern/);
  await phone.tap('Make the final roll');
  await phone.roll(10);
  await expect(phone.status).toContainText('writer’s skill of 14');
  await phone.done();

  await expect(phone.pieces('Librams', /Far Lantern.*Needs Glimmer first/)).toBeVisible();
  await phone.home();
  await phone.add(/^Add a known spell/);
  await phone.type({ Spell: 'glimmer' });
  await phone.tap('Save');
  await expect(phone.role('link', /^glimmer .*Skill 13/i)).toBeVisible();
  await phone.home();

  await phone.tap(/Far Lantern/, phone.region('Librams'));
  await phone.pick(/^3 energy: 25%/);
  await phone.roll(10);
  await phone.tap(/^Why/);
  await expect(phone.role('list', 'Working')).toContainText(/Language skill.*at most 10/);
  await expect(phone.timer).toHaveText('2:00');
  await phone.roll(9);
  await phone.done();
  await phone.hasFp(8);

  await phone.atHome();
  await openApp(phone, 'spells/shelf');
  await phone.role('searchbox').fill('OLD TONGUE');
  await expect(phone.role('link', /Warding Flame/)).toHaveCount(0);
  await phone.follow(/^Far Lantern/);
  await phone.sees('Can cast and learn');
  await phone.tap(/^Learn from it/);
  await expect(phone.role('radio', 'Alone 800 hours a point')).toBeChecked();
  await phone.tap('+40 hours');
  await phone.pick(/^With a teacher/);
  await phone.tap('Log all 380 left');
  await phone.tap('Cast it from memory');
  await phone.hasTarget(13);
  await phone.roll(11);
  await phone.done();
  await phone.hasFp(6);
  await expect(phone.pieces('From memory', /^Far Lantern .*Roll 1[23]/)).toBeVisible();
});

test('a missile is cast, grown and thrown', async ({ sample: phone }) => {
  await addLibram(phone, { Spell: 'Ember Dart', Cost: '1-Magery', 'Casting time': '1-3 sec' }, async () => {
    await phone.pick('Missile');
    await phone.unfold(MORE);
    await phone.type({ Damage: '1d' });
  });
  await phone.tap(/^Cast from it/);
  await phone.pick('2 2d damage');
  await phone.pick(/^2 energy/);
  await expect(phone.role('button', 'Run timer')).toContainText('2:00');
  await phone.roll(7);
  await phone.done();
  await phone.tap('Grow');
  await phone.tap('Add 1 point');
  await phone.done();
  await phone.hasFp(8);
  await phone.tap('Throw');
  await phone.roll(6, 11);
  await expect(phone.status).toContainText(/takes 11/);
});

test('a ritual of days, with a secret writer, a distraction, resistance and maintenance', async ({ sample: phone }) => {
  await addLibram(phone, { Spell: 'Long Sleep', Cost: -1, 'Casting time': '2 hr', 'Writer’s skill': '' }, async () => {
    await phone.unfold(MORE);
    await phone.type({ Lasts: 60, Maintenance: 1, 'Resisted by': 'HT' });
  });
  await phone.sees('A cost cannot be below 0.');
  await phone.type({ Cost: 3 });
  await phone.tap('Save');
  await phone.tap(/^Cast from it/);
  await phone.pick(/^3 energy/);
  await phone.beginOnly();
  await expect(phone.timer).toHaveText('120:00:00');
  await phone.tap('Open');
  await phone.moreOptions();
  await phone.tap('Pass 1 day');
  await expect(phone.timer).toHaveText('96:00:00');
  await phone.tap(/^I’m distracted/);
  await phone.hasTarget(10);
  await phone.roll(10);
  await phone.hasTarget('≤8');
  await phone.roll(6);
  await phone.tap('Success');
  await phone.tap('Affected');
  await phone.done();
  await phone.tap('Rest, time');
  await phone.tap('+1 min');
  await phone.tap('Maintain for 1 energy');
  await phone.hasFp(7);
});

test('an amount sets the energy and the time, and a hit in the ritual asks for the Will roll', async ({
  sample: phone,
}) => {
  await addLibram(phone, { Spell: 'Bark Skin', Cost: '2 per DR', 'Casting time': 'sec=cost' });
  await phone.role('heading', 'Bark Skin').waitFor();
  await phone.home();
  await phone.within(2, async () => {
    await phone.tap(/Bark Skin/, phone.region('Librams'));
    await phone.pick('4 2 DR');
  });
  await phone.beginOnly();
  await expect(phone.timer).toHaveText('4:00');
  await phone.within(2, async () => {
    await phone.tap('I’m hurt');
    await phone.tap('3', phone.role('group', 'HP lost'));
  });
  await phone.hasTarget(10);
  await phone.home();
  await expect(phone.role('meter', 'HP')).toHaveAttribute('aria-valuenow', '7');
  await phone.sees('Interrupted: a Will roll awaits.');
});

test('a cost that its field rejects stops the roll', async ({ sample: phone }) => {
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.moreOptions();
  await phone.role('textbox', 'GM’s cost').fill('lots');
  await expect(phone.role('button', 'Roll for me')).toBeDisabled();
  await phone.type({ 'GM’s cost': 2 });
  await expect(phone.role('button', 'Roll for me')).toBeEnabled();
});

test('a GM with no caster prices a book at the campaign’s rates', async ({ phone }) => {
  await phone.tap('I am the GM');
  await phone.more(/^Campaign settings/);
  await phone.type({ 'Rarity multiplier, on price alone': '1,5' });
  await phone.tap('Back');
  await openApp(phone, 'make-loot');
  await phone.pick('Libram');
  await phone.unfold('Type one in');
  await phone.unfold('Prerequisites and price');
  await expect(phone.region('Price')).toContainText('No price yet');
  await phone.type({ Spell: 'Far Lantern (VH)', Prerequisites: 'Magery 3, Glimmer' });
  await phone.type({ 'How many prerequisites in all': 3 });
  await expect(phone.region('Price')).toContainText('$60,000 1,600 days');
  await expect(phone.region('Price')).toContainText('Very Hard and Magery 3: ×5');
});

test('either system can be switched off, and 3rd edition relabels the pools', async ({ sample: phone }) => {
  for (const [switches, shown, hidden] of [
    [['Symbol magic is in play'], 'Librams', 'Parchments'],
    [['Symbol magic is in play', 'Librams are in play'], 'Runes', 'Librams'],
  ]) {
    await phone.more(/^Campaign settings/);
    await phone.press(phone.region('Edition, and our rulings').getByText(/^The table/));
    await phone.pick(/^3rd/);
    for (const name of switches) await phone.tick(name);
    await phone.tap('Back');
    await expect(phone.region(hidden === 'Librams' ? 'Librams' : 'Symbol magic')).toHaveCount(0);
    await phone.sees('The table');
    await phone.tab('Table');
    await expect(phone.region(shown)).toBeVisible();
    await expect(phone.region(hidden)).toHaveCount(0);
  }
  await expect(phone.role('meter', 'ST')).toBeVisible();
});

test('a missile is typed as a rulebook prints it, and nothing is assumed', async ({ sample: phone }) => {
  await phone.tap('Add a libram');
  await phone.type({ Spell: 'Ember Ball', Cost: '1 to Magery', 'Casting time': '1 to 3 sec', 'Writer’s skill': 16 });
  await phone.unfold('Prerequisites and price');
  await phone.role('textbox', 'Prerequisites').pressSequentially('Magery 1, Make Embers, and Shape Embers.');
  await phone.tap('Save');
  await phone.sees('Pick the spell’s class.');
  await phone.pick('Missile');
  await phone.sees('Read as 1 up to Magery, each second');
  await phone.sees('Read as 1 to 3 sec, by its size');
  await phone.sees('Read as needs Magery 1; knows Make Embers and Shape Embers');
  await phone.tap('Save');
  await expect(phone.role('heading', 'Ember Ball')).toBeVisible();
  await expect(phone.region('Price')).toContainText('At least $7,000');
  await phone.home();
  await expect(phone.pieces('Librams', /^Ember Ball.*Needs Make Embers and Shape Embers/)).toBeVisible();
});

test('known spells are pasted, and one is asked for what it lacks at its first casting only', async ({
  sample: phone,
}) => {
  await phone.add(/^Paste a list/);
  await phone.type({ 'Spells and their levels': 'Spells: Glimmer (H) IQ+1 [2]–14; Half-Light 12, and Wick.' });
  await expect(phone.region('Not understood')).toContainText('“Wick”: no level');
  await phone.tap('Add 2 spells');
  await phone.follow(/^Glimmer/);
  await phone.tap(/^Cast it from memory/);
  for (const answer of ['Regular', '2', '3 sec', '1 min', 'Half']) {
    const label = { Regular: 'Class', 2: 'Cost', '3 sec': 'Casting time', '1 min': 'Lasts', Half: 'Maintenance' }[
      answer
    ];
    await phone.press(phone.role('radio', answer, phone.role('radiogroup', label)));
  }
  await phone.roll(10);
  await phone.home();
  await phone.hasFp(9);
  await phone.tap(/^Glimmer/, phone.region('From memory'));
  await phone.hasTarget(13);
  await expect(phone.role('group', 'Its first casting')).toHaveCount(0);
});
