import { readFileSync } from 'node:fs';
import { expect, test } from './phone';

async function learnQualithar(phone) {
  await phone.award(1);
  await phone.editSheet('symbol magic');
  await phone.unfold('Add a lexicon');
  await phone.tap('Qualithar');
  await phone.tap('Raise Symbol Drawing (Qualithar)');
  for (const symbol of ['Create', 'Shape', 'Energy', 'Space']) await phone.tick(symbol);
  for (const step of ['Lower Shape', 'Raise Energy', 'Raise Energy', 'Lower Space', 'Lower Space'])
    await phone.tap(step);

  await phone.unfold(/^Known spells/);
  await phone.role('searchbox').fill('teleportation');
  await phone.tick(/^Teleportation Rune/);
  await expect(phone.role('spinbutton', 'Empowerment')).not.toHaveValue('4');
  await phone.type({ Empowerment: 4 });
  await phone.sees('Teleportation Rune cannot be drawn.');
  await phone.tap('Save');
  // Empowerment 35, Symbol Drawing 20, symbols 37 and known spells 48.
  await expect(phone.region('Symbol magic')).toContainText(/Worth\s*140 points/);
  await phone.tap('Back');
  await phone.tab('Table');
}

async function raiseTo(phone, label, value) {
  const shown = phone.role('group', label).getByText(String(value), { exact: true });
  await expect(async () => {
    await phone.tap(`Raise ${label}`);
    await expect(shown).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
}

test('the satchel: a found parchment, study, an unknown symbol, giving, and refilling', async ({ sample: phone }) => {
  await phone.add(/^Enter a found parchment/);
  await phone.tap(/^Haste/);
  await phone.tap('Add');
  await phone.within(3, async () => {
    await phone.tap(/Haste/, phone.region('Satchel'));
    await expect(phone.role('button', 'Run timer')).toContainText('20:00');
    await phone.roll(14);
  });
  await phone.done();
  await phone.tap(/Haste By a stranger/);
  await phone.hasTarget(9);
  await phone.partWith();
  await phone.tap('Mark it given away');

  await phone.add(/^Enter a found parchment/);
  await phone.tap(/^Strengthen Will/);
  await phone.tap('Add');
  await phone.tap(/Strengthen Will/, phone.region('Satchel'));
  await phone.sees('does not know the Und-Rask symbols Protect and Wisdom');
  await expect(phone.role('button', 'Roll for me')).toBeDisabled();
  await phone.tap('Back');

  await phone.home();
  await phone.tap('Refill');
  // The stranger's parchment is not taken for one of the caster's own.
  await phone.sees('Nothing has been used since it was drawn.');
  await phone.tap('Draw a parchment');
  await phone.tap(/^Haste/);
  await phone.roll(10, 10);
  await phone.done();
  await expect(phone.pieces('Parchments', /Haste/)).toHaveCount(2);
  await phone.tap('Draw a parchment');
  await phone.tap('Add one with no rolls or time');
  await phone.tap(/^Haste/);
  await phone.tap('Add');
  await phone.tap(/Haste/, phone.region('Satchel'));
  await expect(phone.role('radio', 'Study this one 20 min · 91%')).toBeChecked();
  await expect(phone.role('radio', 'Draw a new one 10 min · 76%')).toBeVisible();
  await phone.tap('Back');

  await phone.tap('Casters');
  await phone.tap('Sample caster');
  await phone.tap(/Haste/, phone.region('Parchments'));
  await phone.partWith();
  await phone.tap('Give to Sample caster');
  await expect(phone.pieces('Parchments', /Haste/)).toHaveCount(0);
});

test('a hardcore, permanent Explosive Rune goes off, arms again and is erased', async ({ sample: phone }) => {
  await learnQualithar(phone);
  await phone.tap('Place a rune');
  await phone.role('searchbox').fill('explosive');
  // A roll of 8 or less.
  await phone.tap(/^Explosive Runes.*Can be improvised, at 26%/);
  await phone.hasTarget(8);
  await phone.pick(/^5 FP/);
  await phone.hasTarget(10);
  await phone.name('Place', 'The door');
  await phone.moreOptions();
  await phone.type({ 'People who do not set it off': 'The porter' });
  await phone.tick(/^Permanent/);
  await phone.roll(9, 10, 11, 10);
  await expect(phone.status).toContainText('It costs 1 point: no points left.');
  await phone.done();
  await phone.hasFp(4);
  await phone.tap(/Explosive Runes/, phone.region('Runes'));
  await phone.moreOptions();
  await phone.sees('The porter');
  await phone.tap('Trigger');
  await phone.roll(5);
  await expect(phone.status).toContainText('Everyone within 4 yards takes 5 crushing');
  await phone.done();
  await phone.sees('armed in 1:00:00');
  await phone.tap('Rest, time');
  await phone.tap('+1 h');
  await phone.tap(/Explosive Runes The door, permanent/);
  await phone.moreOptions();
  await phone.tap('Erase the rune');
  await expect(phone.pieces('Runes', /Explosive/)).toHaveCount(0);
});

test('a Teleportation Rune runs the contest and the distance roll', async ({ sample: phone }) => {
  await learnQualithar(phone);
  await phone.tap('Place a rune');
  await phone.tap(/^Teleportation Rune/);
  await phone.tick('GM allows it');
  await phone.moreOptions();
  await phone.type({ Destination: 'the moat' });
  await phone.roll(10, 9, 8);
  await phone.done();
  await phone.tap(/Teleportation Rune/, phone.region('Runes'));
  await phone.tap('Trigger');
  await phone.moreOptions();
  await raiseTo(phone, 'Subject’s Will, if you know it', 10);
  await phone.roll(8);
  await expect(phone.status).toContainText('Affected');
  await phone.pick(/500 yards/);
  await phone.hasTarget(8);
  await phone.roll(7);
  await expect(phone.status).toContainText('sent to the moat');
});

test('a home-made lexicon and spell, from the workshop to an effect', async ({ sample: phone }) => {
  await phone.add(/^Lexicons/);
  await phone.follow(/^Thuli-Vantu/);
  await phone.tap('Edit');
  await phone.tap('Add a noun');
  await phone.type({ Symbol: ' body', Glyph: '☽' }, phone.role('group', 'noun 3'));
  await phone.tap('Save');
  await phone.sees('The lexicon already has this symbol.');
  await phone.type({ Symbol: 'Moon' }, phone.role('group', 'noun 3'));
  await phone.tap('Save');
  await phone.tap('Copy');
  await phone.tap('Save');
  await expect(phone.role('link', /^Thuli-Vantu \(copy\) 5 symbols/)).toBeVisible();
  await phone.home();

  for (const [name, cost] of Object.entries({
    'Bolster Undead': 22,
    'Strengthen Will': 21,
    'Explosive Runes': 14,
    'Teleportation Rune': 168,
    Haste: 34,
    'Turn Spirit': 35,
  })) {
    await phone.openSpell(name);
    await phone.tap('Edit');
    await phone.sees(`Full cost ${cost} ·`);
    await phone.tap('Cancel');
    await phone.tap('Back');
  }
  await phone.add(/^Invent a spell/);
  await phone.type({ Name: 'Moonstep' });
  await phone.tap('Move');
  await phone.tap('Moon');
  await phone.unfold('More forms');
  await phone.pick(/^Knack/);
  await phone.pick(/^Other/);
  await phone.choose('Base trait', 'Affliction (10)');
  await phone.tap('Add a modifier', phone.role('group', 'trait 1'));
  await phone.type({ Modifier: 'Advantage', '%': '+60%' }, phone.role('group', 'modifier 2'));
  await phone.sees('Full cost 18 · known for 4 · Empowerment 2');
  await phone.unfold('What is in Parchment');
  await phone.tap('Edit its parts');
  await expect(phone.role('textbox', 'Modifier')).toHaveCount(10);
  await phone.sees('Full cost 18 ·');
  await phone.pick('Type a full cost');
  await phone.type({ 'Full cost': -4 });
  await phone.tap('Save');
  await expect(phone.role('textbox', 'Full cost')).toHaveAccessibleDescription(/from 1 to/);
  await phone.type({ 'Full cost': 4 });
  await phone.type({ Grants: '+# Jumping' });
  await phone.tap('Save');
  await expect(phone.role('article', 'Moonstep')).toBeVisible();
  await phone.home();

  await phone.tab('Spells');
  await phone.pick(/^To learn/);
  await expect(phone.role('link', /^Moonstep.*With the symbol Moon/)).toBeVisible();
  await phone.home();
  await phone.tap('Draw a parchment');
  await phone.unfold('Out of reach');
  await phone.tap(/^Moonstep.*Needs Moon/);
  await phone.tick('GM allows it');
  await phone.roll(10, 11);
  await phone.done();
  await phone.tap(/Moonstep/, phone.region('Parchments'));
  await phone.tick('GM allows it');
  await phone.roll(10);
  await phone.done();
  await phone.tap(/^Moonstep/, phone.region('Running spells'));
  await expect(phone.role('dialog')).toContainText('+1 Jumping');
  await phone.tap('Close');
});

test('pasted spells are reviewed, and the lexicon is asked for', async ({ sample: phone }) => {
  await phone.add(/^Convert or paste/);
  await phone.type({ 'Write-ups': 'A shopping list' });
  await phone.tap('Read it');
  await expect(phone.role('alert')).toContainText('No spell was found');
  await phone.type({ 'Write-ups': readFileSync('test/fixtures/write-ups.txt', 'utf8') });
  await phone.tap('Read it');
  await phone.sees('The printed cost is 19, but its statistics come to 16.');
  await phone.tap('Add 2 spells');
  await expect(phone.role('alert')).toHaveText('Choose its lexicon.');
  await phone.pick('Thuli-Vantu');
  await phone.tap('Add 2 spells');
  await phone.press(phone.role('link', /^Halt /, phone.region('Home-made')));
  await expect(phone.role('button', 'Learn Halt for 4 points')).toBeVisible();
  await expect(phone.main).toContainText(/Control\s*Body/);
});

test('the settings say where each default comes from, and Time Spent changes the drawing', async ({
  sample: phone,
}) => {
  await phone.more(/^Campaign settings/);
  const unconfirmed = phone.region('Unconfirmed: check your book');
  await phone.press(unconfirmed.getByText('Improvisation'));
  const hardcoreFp = phone.role('textbox', 'FP for hardcore improvisation', unconfirmed);
  await expect(hardcoreFp).toHaveAccessibleDescription('');
  await hardcoreFp.fill('4');
  await hardcoreFp.press('Enter');
  await expect(hardcoreFp).toHaveAccessibleDescription('Default: 3.');
  await phone.pick('Time Spent');
  await phone.tap('Back');
  await phone.tab('Table');
  await phone.tap('Draw a parchment');
  await phone.tap(/^Haste/);
  await phone.moreOptions();
  await phone.pick(/^1 h 20 min/);
  await phone.hasTarget(17);
});
