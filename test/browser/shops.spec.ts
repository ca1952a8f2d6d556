import { decode } from '../support/codes';
import { expect, test } from './phone';

const books = (phone) => phone.role('list', 'Books for sale').getByRole('listitem');
const open = (phone, path) => phone.page.evaluate((path) => (location.hash = `#/${path}`), path);

async function handOver(gm, player) {
  await gm.tap('Hand it out');
  await gm.unfold('The code as text');
  const code = await gm.role('textbox', 'Text code').inputValue();
  await gm.tap('Back');
  await open(player, `receive/${code}`);
  await player.tap('Add');
  await player.atHome();
  await player.tab('Downtime');
  await player.press(player.region('Booksellers').getByRole('link'));
  return decode(code).shop;
}

test('a GM with no caster stocks a shop, and a player buys a book whose quality only the GM knows', async ({
  sample: player,
  newPhone,
}) => {
  const gm = await newPhone();
  await open(gm, 'desk');
  await gm.tap('Stock a shop');
  await gm.type({ 'Top price in $': 5000 });
  await gm.tap('Town');
  await expect(books(gm)).toHaveCount(6);
  const other = await gm.window('#/desk');
  await expect(other.region('Shops').getByRole('link')).toContainText('6 books');

  await gm.tap(/^Edit /, books(gm).first());
  await gm.type({ Spell: 'Sea Legs', Title: 'The Bad Penny', Language: '', 'Writer’s skill': 18 });
  await gm.pick('Flawed');
  await gm.tap('Save');
  await expect(books(gm).first()).toContainText(/The Bad Penny.*Flawed/);
  await gm.page.emulateMedia({ media: 'print' });
  await expect(gm.role('row')).toHaveCount(7);
  expect(await gm.main.innerText()).not.toMatch(/\b(Flawed|Sound|Masterwork)\b/);
  await gm.page.emulateMedia({ media: 'screen' });

  await player.tab('Downtime');
  await player.unfold('Keep a purse');
  await player.type({ 'Amount in $': 6000 });
  await player.tap('Start a purse');
  const shop = await handOver(gm, player);
  expect(shop.books.map(({ quality }) => quality)).toEqual(Array(6).fill('unknown'));
  await expect(books(player).first()).toContainText(/Can cast and learn.*\d+% at \d+ energy/);
  await player.tap(/^Buy /, books(player).first());
  await player.sees('Sample caster: $1,000 left');
  await player.tap(/^Buy /, books(player).nth(1));
  await expect(player.role('alert')).toContainText('It costs $5,000');
  await player.tap('Bought: open it');
  await expect(player.main).toContainText('The Bad Penny');
  await expect(player.main).not.toContainText('Flawed');
  await player.tap(/^Cast from it/);
  await expect(player.role('radiogroup', 'Energy to spend')).toBeVisible();
  await expect(player.role('heading', 'Sea Legs')).toBeVisible();

  await gm.tap('Roll another');
  await expect(other.region('Shops').getByRole('link')).toContainText('7 books');
  await handOver(gm, player);
  await expect(books(player)).toHaveCount(6);
  await open(player, 'desk');
  await expect(player.region('Shops').getByRole('button')).toHaveText(['Stock a shop']);
  await expect(player.region('Shops').getByRole('link')).toHaveCount(0);

  await gm.unfold('Rename or delete the shop');
  await gm.tap('Delete the shop');
  await gm.tap('All secrets');
  await gm.role('searchbox').fill('bad penny');
  await expect(gm.role('link', /^Sea Legs/)).toContainText('Flawed');
  await gm.tap('Back');
  await gm.tap('Undo');
  await expect(gm.region('Shops').getByRole('link')).toContainText('7 books');
});

test('a chosen book is added with a title and a price, and the shop is renamed and packed', async ({ phone }) => {
  await open(phone, 'stock');
  await phone.tap('Village');
  await phone.tap('Add a book');
  await phone.type({ Spell: 'Erratum' });
  await phone.tap('Save');
  await expect(books(phone).nth(2)).toContainText(/Erratum.*\$\d/);
  await phone.tap(/^Remove /, books(phone).first());
  await phone.unfold('Rename or delete the shop');
  await phone.type({ 'Shop’s name': 'The Blot' });
  await phone.tap('Rename');
  await phone.tick('In the GM’s pack');
  await phone.role('heading', 'The Blot').waitFor();
  await open(phone, 'pack');
  await expect(phone.role('checkbox', /^The Blot A bookshop with 2 books/)).toBeChecked();
});
