import { all, any, attributes, libraryFile, spell, trait } from '../support/library';
import { frozen, openApp, plant } from './old-data';
import { expect, test } from './phone';

const LIBRARY = libraryFile(
  {
    Spark: all(),
    Glow: all(trait('magery', 1), attributes(12, 'st')),
    Blaze: any(trait('power investiture', 1), all(trait('magery', 1), spell('spark'))),
  },
  { Blaze: { difficulty: 'iq/vh' } },
);

/** Saving lands on the new book, and Back leads from there to the table. */
async function save(phone) {
  await phone.tap('Save');
  await expect(phone.region('On the shelf')).toBeVisible();
  await phone.tap('Back');
}

async function toShelf(phone) {
  await phone.tab('Spells');
  await phone.pick('Librams');
}

test('a typed name brings its spell on the wizard’s path, and a question does not bar', async ({ sample: phone }) => {
  await phone.more(/^Import/);
  await phone.page
    .getByLabel('Choose files')
    .setInputFiles({ name: 'fire.spl', mimeType: 'text/plain', buffer: LIBRARY });
  await phone.tap('Add');
  await phone.sees('ready to use');
  await phone.home();
  await phone.tap('Add a libram');
  await phone.type({ Spell: 'blaze' });
  await phone.unfold('Prerequisites and price');
  await expect(phone.region('Price')).toContainText('$12,000');
  await phone.type({ Spell: 'Blazer' });
  await expect(phone.region('Price')).toContainText('No price yet');

  await phone.type({ Spell: 'Glow' });
  await phone.unfold('Duration, damage and more');
  await expect(phone.role('textbox', 'Magery that it needs')).toHaveValue('1');
  for (const [magery, price] of [
    [3, '$15,000'],
    [1, '$5,000'],
  ]) {
    await phone.type({ 'Magery that it needs': magery });
    await expect(phone.region('Price')).toContainText(price);
  }

  await phone.type({ 'Writer’s skill': 16 });
  await save(phone);
  await phone.tap(/Glow/, phone.region('Librams'));
  await phone.sees('do you have ST 12?');
});

test('requirements typed by hand stay as typed, and are judged', async ({ sample: phone }) => {
  await phone.tap('Add a libram');
  await phone.type({ Spell: 'Gleam', Cost: 2, 'Casting time': '1 sec', 'Writer’s skill': 16 });
  await phone.pick('Regular');
  await phone.unfold('Prerequisites and price');
  await phone.unfold('The path in detail');
  const field = phone.role('textbox', 'Advantages and attributes');
  await field.pressSequentially('magery 1, iq+dx 20, poisons skill 12, a pact?');
  await expect(field).toHaveValue('magery 1, iq+dx 20, poisons skill 12, a pact?');
  await save(phone);
  await phone.tap(/Gleam/, phone.region('Librams'));
  await phone.sees('do you have poisons skill 12 and a pact?');
});

test('a book of unknown path is a question, until a library tells the path and one tap takes it', async ({
  sample: phone,
}) => {
  await phone.tap('Add a libram');
  await phone.type({ Spell: 'Blaze', Cost: 2, 'Casting time': 1, 'Writer’s skill': 16 });
  await phone.pick('Regular');
  await save(phone);
  await phone.tap(/Blaze/, phone.region('Librams'));
  await phone.sees('Its path is not known: do you have its prerequisites?');
  await phone.home();
  await phone.more(/^Import/);
  await phone.upload('Choose files', LIBRARY, 'fire.spl');
  await phone.tap('Add');
  await phone.sees('ready to use');
  await phone.home();
  await toShelf(phone);
  await phone.follow(/Blaze.*Check its path/);
  await expect(phone.region('Price')).toContainText('No price yet');
  await phone.tap('Take that path');
  await phone.sees('Needs Spark first.');
});

test('a pasted spell is filled in from a library that came later', async ({ sample: phone }) => {
  await phone.add(/^Paste a list/);
  await phone.type({ 'Spells and their levels': 'Spark-14' });
  await phone.tap('Add 1 spell');
  await expect(phone.role('link', /^Spark.*14/, phone.region('From memory'))).toBeVisible();
  await phone.more(/^Import/);
  await phone.upload('Choose files', LIBRARY, 'fire.spl');
  await phone.tap('Add');
  await phone.sees('ready to use');
  await phone.home();
  await phone.tap(/Spark/, phone.region('From memory'));
  await phone.tap('Fill it in from your library');
  await expect(phone.role('group', 'Its first casting')).toBeHidden();
  await phone.roll(9);
  await phone.home();
  await phone.hasFp(9);
});

for (const format of ['1', '2'])
  test(`a book stored with an empty path in format ${format} takes a library’s, and undo gives it back`, async ({
    phone,
  }) => {
    await plant(phone, frozen(format));
    await openApp(phone, 'import');
    await phone.upload('Choose files', libraryFile({ Spark: all(), 'Warding Flame': all(spell('spark')) }), 'ward.spl');
    await phone.tap('Add');
    await phone.sees('ready to use');
    await phone.home();
    await toShelf(phone);
    await phone.follow(/Warding Flame.*Check its path/);
    await expect(phone.region('Price')).toContainText('$5,000');
    await phone.tap('Take that path');
    await expect(phone.region('Price')).toContainText('$6,000');
    await phone.home();
    await phone.tap('Undo');
    await toShelf(phone);
    await expect(phone.role('link', /Warding Flame.*Check its path/)).toBeVisible();
  });
