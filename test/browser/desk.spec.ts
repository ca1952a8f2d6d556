import { frozen, openApp, plant, restoreBackup } from './old-data';
import { expect, test } from './phone';

const books = (phone) => phone.role('list', 'Books for sale').getByRole('listitem');
const codeOn = (phone) => phone.page.getByLabel('Text code').inputValue();

async function receive(phone, code) {
  await openApp(phone, `receive/${code}`);
  await phone.tap('Add');
  await expect(phone.role('button', 'Add')).toHaveCount(0);
}

async function reportTo(gm, player) {
  await player.home();
  await player.press(player.role('heading', /Day 1/).getByRole('button'));
  await player.tap('How I stand');
  await receive(gm, await codeOn(player));
  await gm.home();
}

const hasPool = (phone, name, pool, value) =>
  expect(phone.role('meter', pool, phone.region(name))).toHaveAttribute('aria-valuenow', String(value));

test('an evening on three phones, and the GM’s backup on a fourth', async ({ sample: buyer, newPhone }) => {
  const [gm, victim] = [await newPhone(), await newPhone()];
  for (const button of ['Make a symbol mage', 'Play this one']) await victim.tap(button);
  await victim.atHome();
  await gm.tap('I am the GM');
  await gm.region('Shops').waitFor();
  for (const phone of [gm, buyer, victim]) {
    await phone.sees('Offline ready');
    await phone.goOffline();
  }

  await test.step('the GM stocks a shop and traps a crypt', async () => {
    for (const button of ['Add a place', 'The crypt', 'Add a rune', /^Explosive Runes/]) await gm.tap(button);
    await gm.tick(/^Permanent/);
    await gm.type({ 'Your note': 'Soot on the hinge.' });
    await gm.tap('Add');
    await gm.role('list', 'Runes').waitFor();
    await gm.home();
    await gm.tap('Stock a shop');
    await gm.type({ 'Top price in $': 5000 });
    await gm.tap('Town');
    await gm.tap(/^Edit /, books(gm).first());
    await gm.type({ Spell: 'Sea Legs', Title: 'The Bad Penny', Language: '', 'Writer’s skill': 18 });
    await gm.pick('Masterwork');
    await gm.tap('Save');
    await gm.tap('Hand it out');
  });

  await test.step('one player buys a book, and casts from it', async () => {
    await receive(buyer, await codeOn(gm));
    await buyer.tab('Downtime');
    await buyer.unfold('Keep a purse');
    await buyer.type({ 'Amount in $': 6000 });
    await buyer.tap('Start a purse');
    await buyer.press(buyer.region('Booksellers').getByRole('link'));
    await buyer.tap(/^Buy /, books(buyer).filter({ hasText: 'The Bad Penny' }));
    await buyer.sees('Sample caster: $1,000 left');
    await buyer.home();
    await buyer.tap(/Sea Legs|The Bad Penny/, buyer.region('Librams'));
    await buyer.roll(5);
    await expect(buyer.main).not.toContainText(/masterwork/i);
    await buyer.tap('Success');
    await buyer.done();
    await expect(buyer.region('Effects')).toContainText('Sea Legs');
  });

  // A battle mage has 11 HP and 13 FP.
  await test.step('the other sets off a rune, and is hurt', async () => {
    await reportTo(gm, victim);
    await gm.follow(/^The crypt/);
    await gm.tap('Trigger Explosive Runes');
    await gm.tick('Battle mage');
    await gm.roll(10, 4);
    await expect(gm.status).toContainText('Battle mage takes 4 crushing');
    await gm.tap('Done');
    await gm.home();
    await hasPool(gm, 'Battle mage', 'HP', 7);
    await victim.home();
    await victim.tap('Hit');
    await victim.tap(/^4\b/, victim.role('dialog'));
    await victim.tap('Spend 1 FP');
    await victim.hasFp(12);
  });

  await test.step('the GM reads both', async () => {
    for (const player of [buyer, victim]) await reportTo(gm, player);
    await expect(gm.region('The party').getByRole('region')).toHaveCount(2);
    await hasPool(gm, 'Battle mage', 'HP', 7);
    await hasPool(gm, 'Battle mage', 'FP', 12);
    await hasPool(
      gm,
      'Sample caster',
      'FP',
      await buyer.home().then(() => buyer.role('meter', 'FP').getAttribute('aria-valuenow')),
    );
    await expect(gm.region('Sample caster')).toContainText('Sea Legs');
  });

  await test.step('a new phone restores the GM’s backup', async () => {
    const desk = (phone) =>
      Promise.all(['The party', 'Places', 'Loot', 'Shops'].map((name) => phone.region(name).ariaSnapshot()));
    const before = await desk(gm);
    await openApp(gm, 'backup');
    const fresh = await newPhone();
    await restoreBackup(fresh, await gm.download('Download'));
    await fresh.home();
    expect(await desk(fresh)).toEqual(before);
    await fresh.follow(/^The crypt/);
    await expect(fresh.role('list', 'Runes')).toContainText(/Armed in 1:00:00.*activated on 10.*Soot on the hinge/);
    await fresh.home();
    await fresh.press(fresh.region('Shops').getByRole('link'));
    await expect(books(fresh).filter({ hasText: 'The Bad Penny' })).toContainText('Masterwork');
  });
});

test('what version 0.3.0 stored opens on the desk, in the middle of a rune', async ({ phone }) => {
  await plant(phone, frozen('3'));
  await openApp(phone);
  await hasPool(phone, 'Goodwife Tansy', 'FP', 13);
  await expect(phone.region('Rivals')).toContainText('Battle mage');
  await expect(phone.region('Effects')).toContainText('A wight is summoned');
  await expect(phone.region('Loot')).toContainText(/The Red Ledger.*secret · for Goodwife Tansy/);
  await phone.tap(/^Explosive Runes on Goodwife Tansy/);
  await phone.roll(4, 7);
  await expect(phone.status).toContainText('An ogre takes 7 crushing');
  await phone.done();
  await hasPool(phone, 'Goodwife Tansy', 'HP', 6);
  await phone.follow(/^The Blot/);
  await expect(books(phone).filter({ hasText: 'The Bad Penny' })).toContainText('Flawed');
  await phone.home();
  await phone.follow(/^The crypt/);
  await phone.sees('Soot on the hinge.');
  await phone.tap('Add a rune');
  await expect(phone.role('textbox', 'Your note')).toHaveValue('Half a thought');
  expect((await phone.dump()).aside).toEqual([]);
});
