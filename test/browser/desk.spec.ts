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
  for (const button of ['Casters', 'Show the GM']) await player.tap(button);
  await receive(gm, await codeOn(player));
  await gm.home();
}

const hasPool = (phone, name, pool, value) =>
  expect(phone.role('meter', pool, phone.region(name))).toHaveAttribute('aria-valuenow', String(value));

test('an evening on three phones, and the GM’s backup on a fourth', async ({ sample: buyer, newPhone }) => {
  const [gm, victim] = [await newPhone(), await newPhone()];
  for (const phone of [gm, victim]) await phone.goOffline();
  for (const button of ['Ready-made casters', /^Battle mage/, 'Play this one']) await victim.tap(button);
  await victim.atHome();
  await gm.tap('I am the GM');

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
    await gm.pick('Flawed');
    await gm.tap('Save');
    await gm.tap('Hand it out');
  });

  await test.step('both players buy the same book', async () => {
    const shop = await codeOn(gm);
    for (const player of [buyer, victim]) {
      await receive(player, shop);
      await player.tab('Downtime');
      await player.unfold('Keep a purse');
      await player.type({ 'Amount in $': 6000 });
      await player.tap('Start a purse');
      await player.press(player.region('Booksellers').getByRole('link'));
      await player.tap(/^Buy /, books(player).filter({ hasText: 'The Bad Penny' }));
      await player.sees('$1,000 left');
      await player.sees(/Tell the GM/);
      await reportTo(gm, player);
    }
    await expect(gm.region('The party')).toContainText(
      'Battle mage and Sample caster hold the same libram of Sea Legs',
    );
    await expect(gm.region('Shops')).toContainText('5 books');
  });

  await test.step('one casts from it, and the GM says what the roll came to', async () => {
    await gm.press(gm.role('link', /^Sea Legs Flawed · Held by Battle mage and Sample caster/, gm.region('Secrets')));
    await buyer.home();
    await buyer.tap(/Sea Legs|The Bad Penny/, buyer.region('Librams'));
    await buyer.roll(5);
    await expect(buyer.main).not.toContainText(/flawed/i);
    // A flawed libram backfires whatever is rolled.
    await gm.roll(5);
    await expect(gm.status).toHaveText('On 5, tell them: Critical failure');
    await buyer.tap('Critical failure');
    await expect(buyer.region('Roll')).toContainText(/backfire/i);
    await buyer.home();
    await buyer.tap(/Haste/, buyer.region('Parchments'));
    await buyer.roll(9);
    await buyer.done();
    await expect(buyer.region('Running spells')).toContainText('Haste');
    await expect(buyer.region('Running spells')).not.toContainText('Sea Legs');
  });

  // A battle mage has 11 HP and 13 FP.
  await test.step('the other sets off a rune, and their own DR counts', async () => {
    await gm.home();
    await gm.follow(/^The crypt/);
    await gm.tap('Trigger Explosive Runes');
    await gm.tick('Battle mage');
    await gm.roll(10, 6);
    await expect(gm.status).toContainText('Battle mage takes 6 crushing, before DR');
    await gm.tap('Done');
    await gm.home();
    await hasPool(gm, 'Battle mage', 'HP', 11);
    await victim.home();
    await victim.tap('I’m hurt');
    await victim.pick('Damage, before DR');
    for (let dr = 0; dr < 2; dr++) await victim.tap('Raise DR worn');
    await victim.tap(/^6\b/, victim.role('group', 'Damage rolled'));
    await victim.tap('Spend 1 FP');
    await victim.hasFp(12);
  });

  await test.step('the GM reads both', async () => {
    for (const player of [buyer, victim]) await reportTo(gm, player);
    await expect(gm.region('The party').getByRole('region')).toHaveCount(2);
    await hasPool(gm, 'Battle mage', 'HP', 7);
    await hasPool(gm, 'Battle mage', 'FP', 12);
    await buyer.home();
    await hasPool(gm, 'Sample caster', 'FP', await buyer.role('meter', 'FP').getAttribute('aria-valuenow'));
    await expect(gm.region('Sample caster')).toContainText(/Spells on\s*Haste/);
  });

  await test.step('a new phone restores the GM’s backup', async () => {
    const desk = (phone) =>
      Promise.all(['The party', 'Secrets', 'Places', 'Loot', 'Shops'].map((name) => phone.region(name).ariaSnapshot()));
    const before = await desk(gm);
    await openApp(gm, 'backup');
    const fresh = await newPhone();
    await restoreBackup(fresh, await gm.download('Download'));
    await fresh.home();
    expect(await desk(fresh)).toEqual(before);
    await fresh.follow(/^The crypt/);
    await expect(fresh.role('list', 'Runes')).toContainText(/Armed in 1:00:00.*activated on 10.*Soot on the hinge/);
    await fresh.home();
    await fresh.follow(/^Sea Legs/);
    await expect(fresh.main).toContainText(/The Bad Penny.*Flawed/);
  });
});

test('what version 0.3.0 stored opens on the desk, in the middle of a rune', async ({ phone }) => {
  await plant(phone, frozen('3'));
  await openApp(phone);
  // Her copy had a sheet, so she is both a card and a caster here.
  const tansy = (note) => phone.region('Goodwife Tansy').filter({ hasText: note });
  const [card, caster] = [tansy('As of'), tansy('Played on this phone')];
  for (const each of [card, caster])
    await expect(phone.role('meter', 'FP', each)).toHaveAttribute('aria-valuenow', '13');
  await expect(phone.region('Rivals')).toContainText('Battle mage');
  await expect(phone.region('Running spells')).toContainText('A wight is summoned');
  await expect(phone.region('Loot')).toContainText(/The Red Ledger.*secret · for Goodwife Tansy/);
  await phone.tap(/^Explosive Runes on Goodwife Tansy/);
  await phone.roll(4);
  await expect(phone.status).toContainText(/Goodwife Tansy takes 4 crushing.*An ogre takes 4 crushing/);
  await phone.done();
  await expect(phone.role('meter', 'HP', caster)).toHaveAttribute('aria-valuenow', '6');
  await expect(phone.role('meter', 'HP', card)).toHaveAttribute('aria-valuenow', '10');
  await phone.follow(/^The Blot/);
  await expect(books(phone).filter({ hasText: 'The Bad Penny' })).toContainText('Flawed');
  await phone.home();
  await phone.follow(/^The crypt/);
  await phone.sees('Soot on the hinge.');
  await phone.tap('Add a rune');
  await expect(phone.role('textbox', 'Your note')).toHaveValue('Half a thought');
  expect((await phone.dump()).aside).toEqual([]);
});
