import { expect, test } from './phone';

const open = (phone, path) => phone.page.evaluate((hash) => (location.hash = hash), `#/${path}`);
const entries = (phone) => phone.role('list', 'Entries').getByRole('listitem');
const journal = async (phone) => (await phone.dump()).journal.map(([, entry]) => entry);

test('the journal is grouped by evening and by fight, and narrows by search and kind', async ({ sample: phone }) => {
  await phone.jump(7 * 86_400_000);
  await phone.takeTurns(3);
  await phone.tap('Spend 1 FP');
  await phone.hasFp(10);
  await phone.tab('Journal');
  await expect(phone.main.getByRole('heading', { level: 2 })).toHaveCount(2);
  await expect(phone.role('heading', 'A fight of 3 turns')).toBeVisible();
  await expect(entries(phone)).toHaveText([/Spend 1 FP/, /Start a fight/, /joins the table/]);
  await phone.role('searchbox').fill('TÂBLE sample');
  await expect(entries(phone)).toHaveText([/joins the table/]);
  await phone.choose('Kind', 'Casting and dice');
  await phone.sees('Nothing matches');

  // An evening is shared whole, whatever the filter shows of it.
  await phone.choose('Kind', 'Everything');
  await phone.role('searchbox').fill('Spend 1 FP');
  await expect(entries(phone)).toHaveCount(1);
  const evening = await phone.download(/^Share \w+day/);
  expect(evening).toMatch(/^My campaign\n\n\w+day \d+ \w+ \d{4}\n.*0:00:01.*Spend 1 FP/s);
  expect(evening).not.toContain('joins the table');
});

test('a search reaches the oldest of 50,000 entries', async ({ sample: phone }) => {
  test.slow();
  await phone.database(async ({ journal, ledgers }, ask) => {
    const [[ledger], [first]] = [await ask(ledgers.getAll()), await ask(journal.getAll())];

    for (let number = 2; number <= 50_000; number++)
      journal.put({ ...first, id: `e${number}`, number, title: `Deed ${number}` }, [ledger.id, number]);
    ledgers.put({ ...ledger, entries: 50_000 });
  });
  await phone.page.reload();
  await phone.tab('Journal');
  await expect(entries(phone)).toHaveCount(60);
  await phone.tap('Show earlier entries');
  await expect(entries(phone)).toHaveCount(240);
  await phone.role('searchbox').fill('joins');
  await expect(entries(phone)).toHaveText([/joins the table/], { timeout: 30_000 });
});

test('the first symbol’s roll is changed, and the second stands', async ({ sample: phone }) => {
  await open(phone, 'draw/haste');
  await phone.roll(10, 12);
  await phone.tap('Change Draw Move');
  await expect(phone.role('dialog')).toContainText('10 against 14');
  await phone.tap('8');
  await expect(phone.status).toContainText('8 against 14');
  await phone.done();
  await phone.tab('Journal');
  const standing = (await journal(phone)).filter(({ fate }) => fate === 'stands');
  expect(standing.flatMap(({ rolls }) => rolls.map(({ total }) => total))).toEqual([8, 12]);
  await phone.page.reload();
  for (const undone of [1, 2]) {
    await phone.tap('Undo');
    await expect(phone.main.getByText('undone', { exact: true })).toHaveCount(undone);
  }
  await expect(entries(phone).filter({ hasText: 'undone' })).toHaveText([/12 against 13/, /8 against 14/]);
});

test('a setting applies when it is finished, once, and a wrong one says that it has not', async ({ sample: phone }) => {
  const { keyboard } = phone.page;
  const notes = async () => (await journal(phone)).slice(1).flatMap((entry) => entry.notes);
  const retype = async (text) => {
    await phone.role('textbox', 'FP to activate').selectText();
    await keyboard.type(text);
  };
  await phone.more(/^Campaign settings/);
  await expect(phone.role('button', 'Save')).toHaveCount(0);
  await phone.press(phone.region('Edition, and our rulings').getByText(/^Symbol magic$/));
  await retype('12');
  await keyboard.press('Enter');
  await keyboard.press('Tab');
  await expect.poll(notes).toEqual(['FP to activate: 2 → 12.']);
  await retype('35');
  await keyboard.press('Tab');
  await expect(phone.role('alert')).toHaveText('Not applied: it is still 12.');
  await phone.tick('A permanent rune takes a slot');
  await expect.poll(notes).toHaveLength(2);
  // The system's Back takes no focus from the field.
  await retype('4');
  await phone.page.goBack();
  await expect.poll(async () => (await notes()).slice(2)).toEqual(['FP to activate: 12 → 4.']);
});

test('a term opens over its page before there is any caster, and leads to the guide', async ({ phone }) => {
  await open(phone, 'lexicons');
  await phone.follow('symbol');
  await expect(phone.role('dialog', /^symbol$/i)).toBeVisible();
  await phone.tap('Close');
  await expect(phone.role('heading', 'Lexicons')).toBeVisible();
  await open(phone, 'term/reserve');
  await expect(phone.role('dialog', 'Energy Reserve')).toContainText('A separate pool');
  await phone.press(phone.role('link', 'FP', phone.role('dialog')));
  await expect(phone.role('dialog', 'FP')).toBeVisible();
  await phone.tap(/More in the guide/);
  await expect(phone.role('heading', 'Energy')).toBeInViewport();
  await phone.page.goBack();
  await expect(phone.role('heading', 'Lexicons')).toBeVisible();
});

test('with two casters, a roll is changed under the name of the one who rolled, and the filter tells them apart', async ({
  sample: phone,
}) => {
  await open(phone, 'enter');
  await phone.type({ Name: 'Wren' });
  await phone.tick('Librams');
  for (const button of ['Next: your spells', 'Next: your skills', 'To the table']) await phone.tap(button);
  await phone.atHome();
  await open(phone, 'dice');
  await phone.roll(9);
  await open(phone, 'casters');
  await phone.tap(/Sample caster/, phone.role('dialog'));
  await expect(phone.role('dialog')).toHaveCount(0);
  await open(phone, 'journal');
  await phone.tap(/^Change/, entries(phone).filter({ hasText: 'Wren' }));
  await expect(phone.role('dialog')).toContainText('9 against 10');
  await phone.tap('Close');
  await phone.choose('Caster', 'Sample caster');
  await expect(entries(phone)).toHaveText([/Sample caster joins the table/]);
});
