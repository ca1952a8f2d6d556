import { expect, test } from './phone';

const has = (phone, text) => expect(phone.region('Earned points')).toContainText(text);

const hasLeft = (phone, text) => expect(phone.role('radio', `To learn ${text}`)).toBeVisible();

async function toLearn(phone) {
  await phone.tab('Spells');
  await phone.pick(/^To learn/);
}

test('fifteen points are awarded, spent a tap at a time, undone, and overspent only on the GM’s word', async ({
  sample: phone,
}) => {
  await phone.award(15);
  await has(phone, '15 points left 15 earned · 0 spent');
  await phone.unfold('Symbol magic');
  await expect(phone.role('group', 'Empowerment')).toContainText(/4 → 5.*Spells of up to 42 points/);
  await phone.within(1, () => phone.tap('Buy Empowerment 5 for 7 points'));
  await has(phone, '8 points left');
  await toLearn(phone);
  await phone.unfold('Symbols of Thuli-Vantu');
  await expect(phone.role('group', 'Spirit')).toContainText('+1 to activate Turn Spirit');
  await phone.tap('Buy Spirit 13 for 2 points');
  await hasLeft(phone, '6 points left');
  await phone.tab('Table');
  await phone.tap('Undo');
  await phone.tab('Downtime');
  await has(phone, '8 points left');
  await phone.unfold('Symbol magic');

  await phone.tap('Buy Talent 1 for 10 points');
  await expect(phone.role('alert')).toContainText('It costs 10 points, and Sample caster has 8 points left.');
  await phone.tick('GM allows it');
  await phone.tap('Buy Talent 1 for 10 points');
  await has(phone, '2 points overspent 15 earned · 17 spent');

  await phone.page.reload();
  await has(phone, '2 points overspent');
  await phone.tab('Journal');
  await phone.sees('Buy Empowerment 5');
  await phone.more(/^Character sheet/);
  await expect(phone.region('Symbol magic')).toContainText('Empowerment5Talent1');
  await expect(phone.role('link', 'Earned points 2 points overspent')).toBeVisible();
});

test('points buy book spells with symbol magic off, and each caster has their own', async ({ sample: phone }) => {
  await phone.more(/^Campaign settings/);
  await phone.press(phone.region('Edition, and our rulings').getByText(/^The table/));
  await phone.role('switch', /^Symbol magic/).press('Space');
  await phone.sees('Applied');
  await phone.tap('Back');
  await phone.award(4);
  await expect(phone.region('Earned points')).not.toContainText('Symbol');
  await toLearn(phone);
  await phone.tap('Buy Warding Flame 13 for 1 point');
  await phone.tap('Buy Warding Flame 14 for 1 point');
  await hasLeft(phone, '2 points left');

  await phone.tab('Table');
  await phone.tap('Casters');
  await phone.tap('Sample caster', phone.role('dialog'));
  await phone.tab('Downtime');
  await has(phone, 'No points left');
  await phone.pick('Sample caster');
  await has(phone, '2 points left');
});

test('a book is bought from the purse', async ({ sample: phone }) => {
  await phone.tab('Downtime');
  await phone.unfold('Keep a purse');
  await phone.type({ 'Amount in $': '6,000' });
  await phone.tap('Start a purse');
  await phone.unfold('Pay or receive');
  await phone.type({ 'Amount in $': 250, 'What for': 'ink' });
  await phone.tap('Pay $250');
  await expect(phone.region('Purse')).toContainText('$5,750 left');
  await phone.tab('Table');
  await phone.tap('Add a libram');
  await phone.type({ Spell: 'Far Lantern', Cost: 1, 'Casting time': 1 });
  await phone.pick('Regular');
  await phone.tick(/^Pay from the purse/);
  await phone.type({ 'Price paid, in $': 5000 });
  await expect(phone.role('checkbox', 'Pay $5,000 from the purse Then $750 left.')).toBeChecked();
  await phone.tap('Save');
  await phone.tap('Back');
  await phone.tab('Downtime');
  await expect(phone.region('Purse')).toContainText('$750 left');
});

test('the sheet is read first, and a section says what an edit takes away', async ({ sample: phone }) => {
  await phone.more(/^Character sheet/);
  await expect(phone.region('Name and attributes')).toContainText('IQ 13');
  await expect(phone.main.getByRole('textbox').or(phone.main.getByRole('spinbutton'))).toHaveCount(0);
  await phone.tap('Edit symbol magic');
  await expect(phone.role('spinbutton', 'IQ')).toHaveCount(0);
  await phone.tick('Spirit');
  await phone.sees('Without Spirit, Sample caster cannot draw Turn Spirit.');
  await phone.tap('Cancel');
  await expect(phone.role('list', 'Symbols of Thuli-Vantu')).toContainText('Spirit 12');

  await phone.page.evaluate(() => (location.hash = '#/edit-lexicon/common-words'));
  await phone.tap('Remove noun 5');
  await phone.sees(/This takes away \d+ spells of Inkcast’s own/);
});

test('a rune’s trigger is chosen where points buy it', async ({ phone }) => {
  await phone.tap('Ready-made casters');
  await phone.tap(/^Healer and warder/);
  await phone.tap('Play this one');
  await phone.award(15);
  await phone.openSpell('Grave-Cold Vigil');
  await phone.unfold('To go off when');
  await phone.pick('A word spoken');
  await phone.tap(/^Learn Grave-Cold Vigil/);
  await expect(phone.page.getByText('To go off when')).toHaveCount(0);
  await phone.tap('Back');
  await phone.page.reload();
  await phone.tab('Table');
  await phone.tap('Place a rune');
  await phone.tap(/^Grave-Cold Vigil/, phone.region('Known'));
  await phone.type({ 'The word': 'ash' });
  await phone.roll(8, 8, 8);
  await expect(phone.role('button', 'Again')).toBeVisible();
  await phone.done();
});

test('a grimoire spell and its imported namesake are bought apart', async ({ phone }) => {
  const sheet = {
    version: 5,
    profile: { name: 'Ash' },
    attributes: [{ attr_id: 'iq', calc: { value: 12 } }],
    traits: [{ name: 'Magery', levels: 2 }],
    spells: [{ name: 'Sea Legs', casting_cost: '2', calc: { level: 15 } }],
  };
  await phone.page.evaluate(() => (location.hash = '#/import'));
  await phone.upload('Choose files', JSON.stringify(sheet), 'ash.gcs');
  await phone.tap('Add');
  await phone.atHome();
  await phone.page.evaluate(() => (location.hash = '#/spell/grimoire%2Fsea-legs'));
  await phone.tap(/Add it as known/);
  await phone.sees(/Cast it from memory/);
  await phone.home();
  await phone.award(15);
  await toLearn(phone);
  // IQ 12 and Magery 2: 15 is 8 points' worth, and 12 is one point's.
  await phone.tap('Buy Sea Legs 16 for 4 points');
  await phone.tap('Buy Sea Legs 13 for 1 point');
  await hasLeft(phone, '10 points left');
});
