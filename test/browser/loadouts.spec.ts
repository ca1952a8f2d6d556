import { expect, test } from './phone';

/** One tap from home. */
async function openRefill(phone) {
  await phone.atHome();
  await phone.tap('Refill');
}

/** The app's next dice show these faces, and then threes. */
const loadDice = (phone, ...faces) =>
  phone.page.evaluate((faces) => {
    const real = Crypto.prototype.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => (bytes.length === 1 ? bytes.fill((faces.shift() ?? 3) - 1) : real(bytes));
  }, faces);

/** Names a loadout of two Hastes, with neither of them ready. */
async function nameTwoHastes(phone) {
  await openRefill(phone);
  await phone.sees('Ready already');
  await phone.unfold('Named loadouts');
  await phone.tap('New loadout');
  await phone.type({ Name: 'Ambush' });
  await phone.unfold('Add a parchment');
  await phone.tap(/^Haste/, phone.region('Known'));
  await phone.tap('Save');
  await phone.sees('Loadout: Ambush');
  await phone.sees('Ready already');
  await phone.home();
  await phone.tap(/^Haste/, phone.region('Parchments'));
  await phone.partWith();
  await phone.tap('Discard it');
  await phone.atHome();
}

test('a loadout is refilled in two taps, and undone in one', async ({ sample: phone }) => {
  await nameTwoHastes(phone);
  await loadDice(phone);
  await phone.within(2, async () => {
    await openRefill(phone);
    for (const figure of ['20 min', '58%']) await phone.sees(figure);
    await phone.tap('Roll for me');
  });
  await expect(phone.status).toContainText('2 parchments drawn.');
  await phone.done();
  await expect(phone.pieces('Parchments', /Haste/)).toHaveCount(2);
  await phone.tap('Undo');
  await expect(phone.pieces('Parchments', /Haste/)).toHaveCount(0);
});

test('a spoiled parchment is tried again, and a loadout is renamed and deleted', async ({ sample: phone }) => {
  await nameTwoHastes(phone);
  await loadDice(phone, 5, 5, 6);
  await openRefill(phone);
  await phone.tap('Roll for me');
  await expect(phone.status).toContainText('1 parchment drawn. 1 spoiled.');
  await phone.tap('Try again');
  await expect(phone.status).not.toContainText('spoiled');
  await expect(phone.role('button', 'Try again')).toHaveCount(0);
  await phone.tap('Undo');
  await phone.unfold(/^Loadout:/);
  await phone.tap('Edit this loadout');
  await phone.type({ Name: 'Road' });
  await phone.tap('Save');
  await phone.sees('Loadout: Road');
  await phone.unfold(/^Loadout:/);
  await phone.tap('Edit this loadout');
  await phone.tap(/^Delete this loadout/);
  await expect(phone.role('heading', 'Refill')).toBeVisible();
  await phone.unfold('Named loadouts');
  await expect(phone.role('radio', 'Road')).toHaveCount(0);
});

test('real dice draw a loadout through the wizard, one by one', async ({ sample: phone }) => {
  await nameTwoHastes(phone);
  await openRefill(phone);
  await phone.tap('Draw Haste with real dice');
  await phone.roll(10, 11);
  await phone.tap('Next in the loadout: Haste');
  await phone.roll(10, 11);
  await phone.done();
  await expect(phone.pieces('Parchments', /Haste/)).toHaveCount(2);
});

test('adding a piece with no rolls, and editing the sheet, say first what they displace', async ({ sample: phone }) => {
  const warning = phone.page.getByText('This will displace an older parchment, Haste, to the satchel.');
  const add = async () => {
    await phone.page.evaluate(() => (location.hash = '#/add/parchment'));
    await phone.tap(/^Haste/, phone.region('Known'));
  };
  await add();
  await expect(phone.role('button', 'Add')).toBeVisible();
  await expect(warning).toHaveCount(0);
  await phone.tap('Add');
  await phone.atHome();
  await add();
  await expect(warning).toBeInViewport();
  await phone.tap('Cancel');
  await phone.atHome();

  await phone.editSheet('name and attributes');
  await phone.type({ IQ: 14 });
  await expect(warning).toBeInViewport();
});
