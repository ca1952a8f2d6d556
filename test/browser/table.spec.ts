import { readFileSync } from 'node:fs';
import { iosOf, iphone } from './iphone';
import { openApp } from './old-data';
import { expect, test } from './phone';

async function codeOn(phone) {
  await phone.unfold('The code as text');
  return phone.role('textbox', 'Text code').inputValue();
}

async function seesSecret(phone) {
  await openApp(phone, 'secrets');
  await phone.follow(/Dragon Tax|The Red Ledger/);
  await expect(phone.main).toContainText(/The Red Ledger.*flawed/i);
}

test('a GM and two players go through a pack, an evening, a hand-over and a restore on a new phone', async ({
  newPhone,
}) => {
  test.setTimeout(400_000);
  const [gm, android, apple] = [await newPhone(), await newPhone(), await newPhone(iphone())];
  for (const phone of [gm, android, apple]) await phone.goOffline();

  await test.step('the GM, who has no caster, makes secret loot and a pack', async () => {
    await gm.tap('I am the GM');
    await gm.more(/^Campaign settings/);
    await gm.press(gm.region('Edition, and our rulings').getByText(/^The table/));
    await gm.pick(/^3rd/);
    await openApp(gm, 'make-loot');
    await gm.tick(/^Make new ones as glyphs alone/);
    await gm.tap(/^Haste/);
    await gm.pick('Libram');
    await gm.tick(/^Keep their quality secret/);
    await gm.unfold('Type one in');
    await gm.type({ Spell: 'Dragon Tax', Cost: 3, 'Casting time': 1, 'Writer’s skill': 14 });
    await gm.pick('Regular');
    await gm.unfold(/^Title, language/);
    await gm.type({ Title: 'The Red Ledger' });
    await gm.press(gm.role('radio', 'Flawed').first());
    await gm.tap('Make it');
    await gm.sees(/Added to the loot/);
    await seesSecret(gm);
    await openApp(gm, 'pack');
    await gm.tick(/^The clock/);
    await gm.type({ Day: 2, Hour: 9 });
    await gm.tap('Set the clock');
    await gm.sees('The clock: Day 2 · 9:00:00');
    await gm.type({ 'House rules, in the GM’s words': 'No runes <b>indoors</b>.' });
    for (const name of [/^Thuli-Vantu/, /^Haste A parchment/, /^The Red Ledger/]) await gm.tick(name);
    await gm.sees(/^Haste is left out/);
    await gm.tap('Hand it out');
  });
  const pack = await codeOn(gm);

  await test.step('one player follows the link before having a caster, and the loot waits through a restart', async () => {
    await openApp(android, `receive/${pack}`);
    await expect(android.region('Changed')).toContainText('4th (FP, HP) → 3rd (ST, HT)');
    await expect(android.region('Waiting for a caster')).toContainText('An unread parchment');
    await expect(android.main).not.toContainText('Haste');
    await android.tap('Add');
    await android.sees('A code is waiting');
    await openApp(android, `receive/${JSON.parse(readFileSync('test/frozen/1/codes.json', 'utf8')).libram}`);
    await expect(android.region('Waiting for a caster')).toContainText(/An unread parchment.*Warding Flame/);
    await android.restart();
    await android.tap('Try a sample caster');
    await android.follow(/^A code is waiting/);
    await android.tap('Back');
    await android.follow(/^A code is waiting/);
    await android.tick(/^The Red Ledger/);
    await android.tap('Add');
    await expect(android.region('Satchel')).toContainText('An unread parchment');
    await expect(android.page.getByText('A code is waiting')).toHaveCount(0);
  });

  await test.step('the other photographs the loop, and takes it in one step', async () => {
    await apple.tap('Try a sample caster');
    await apple.atHome();
    await apple.more(/^Receive/);
    await gm.tap('Pause the loop');
    const parts = await gm.page.getByRole('img', { name: /^QR code/, includeHidden: true }).count();
    for (let part = 1; part <= parts; part++) {
      await gm.tap('Next part');
      await apple.upload('Use a photo', await gm.role('img', /^QR code/).screenshot(), 'photo.png');
      if (part < parts) await apple.sees(`${part} of ${parts} parts are read`);
    }
    await apple.tick(/^An unread parchment/);
    await apple.tap('Add');
    await expect(apple.pieces('Librams', /Dragon Tax.*The Red Ledger/)).toBeVisible();
    await apple.tap('Undo');
    await apple.hasFp(11);
    await expect(apple.pieces('Librams', /Dragon Tax/)).toHaveCount(0);
    await apple.tap('Redo');
    await expect(apple.role('meter', 'ST')).toBeVisible();
    expect(JSON.stringify(await apple.dump())).not.toContain('flawed');
  });

  await test.step('the evening: the parchment is studied, and handed over', async () => {
    await android.tap(/An unread parchment/);
    await android.sees('Move Body');
    await expect(android.main).not.toContainText(/Haste|Speed/);
    await android.roll(9);
    await expect(android.status).toContainText('It is Haste.');
    await android.done();
    await android.tap(/Haste By a stranger/);
    await android.partWith();
    await android.tap('Hand it to another phone');
    const parchment = await codeOn(android);
    await android.tap('They have it: remove mine');
    await apple.more(/^Receive/);
    await apple.type({ 'Text code': `| yours now\n| ${parchment.replace(/.{50}/g, '$&\u200e\n| ')}` });
    await apple.tap('Read the code');
    await apple.tap('Add');
    await apple.tap(/Warding Flame/, apple.region('Librams'));
    await apple.beginOnly();
    await apple.tap('Open', apple.region('Under way'));
    await apple.pick(/^7 energy/);
    await apple.home();
  });

  await test.step('a new phone takes up the ritual where the old one left it, and the GM’s keeps its secrets', async () => {
    await apple.more(/^Backup and restore/);
    await apple.tap('Share');
    await apple.sees('Not yet backed up: 0 actions');
    const [{ name, text }] = (await iosOf(apple)).shared;
    const fresh = await newPhone(iphone());
    await fresh.tap('Restore');
    await fresh.upload('Choose a backup', text, name);
    await fresh.tap('Restore');
    await expect(fresh.region('Satchel')).toContainText('Haste');
    await fresh.tap('Open', fresh.region('Under way'));
    await expect(fresh.role('radio', /^7 energy/)).toBeChecked();
    await openApp(fresh, 'more');
    await fresh.unfold('House rules');
    await fresh.sees('No runes <b>indoors</b>.');

    await openApp(gm, 'backup');
    await openApp(fresh, 'backup');
    await fresh.upload('Choose a backup', await gm.download('Download'), 'gm.json');
    await fresh.tap('Add beside mine');
    await fresh.sees('Restored beside');
    await openApp(fresh, 'print');
    await expect(fresh.role('button', 'Print 2 cards')).toBeVisible();
    await seesSecret(fresh);
  });
});

test('the party shows every caster, and any campaign is renamed in the list', async ({ sample: phone }) => {
  await phone.tap(/Haste/, phone.region('Parchments'));
  await phone.pick('Me');
  await phone.roll(9);
  await phone.done();
  await phone.tap('Casters');
  await phone.tap('Sample caster');
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  await phone.beginOnly();
  await phone.home();
  await phone.more(/^The GM’s desk/);
  await expect(phone.region('Sample caster')).toContainText(/FP.*9 \/ 11.*Haste \(3 min left\)/);
  await expect(phone.region('Sample caster 2')).toContainText(/Ritual of Warding Flame \(10 min left\).*Haste/);
  await phone.tap('Play Sample caster');
  await expect(phone.region('Parchments')).toBeVisible();
  await phone.hasFp(9);

  await phone.more(/^Campaigns/);
  await phone.type({ 'Campaign’s name': 'Winter' });
  await phone.tap('Start it');
  await phone.sees('Try a sample caster');
  await phone.more(/^Campaigns/);
  for (const [name, renamed] of [
    ['My campaign', 'Autumn'],
    ['Winter', 'Spring'],
  ]) {
    await phone.tap(`Rename ${name}`);
    await phone.type({ 'New name': renamed });
    await phone.tap('Rename');
    await expect(phone.role('button', `Rename ${renamed}`)).toBeVisible();
  }
  await expect(phone.role('button', /^Spring Open now/)).toBeVisible();
});

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

test('in the dark theme, paper is black on white, and a reference with 300 spells is one page', async ({
  newPhone,
}) => {
  const phone = await newPhone({ colorScheme: 'dark' });
  await phone.tap('Try a sample caster');
  await phone.atHome();
  await phone.more(/^Reference page/);
  await expect(phone.region('Symbol spells')).toContainText(
    /13\s*Haste.*2 · 2 s\s*A parchment: Move Body, drawn at 14, 13/,
  );
  const inks = () =>
    phone.page.evaluate(() => {
      const styles = [...document.querySelectorAll('html, body, body *')]
        .filter((each) => each.checkVisibility())
        .map((each) => getComputedStyle(each));
      return [
        ...new Set(
          styles.flatMap(({ color, backgroundColor, backgroundImage }) => [color, backgroundColor, backgroundImage]),
        ),
      ].sort();
    });
  for (const path of ['reference', 'hand/pack', 'journal', '']) {
    await openApp(phone, path);
    await phone.settled();
    await phone.page.emulateMedia({ media: 'print' });
    await expect.poll(inks).toEqual(['none', 'rgb(0, 0, 0)', 'rgb(255, 255, 255)', 'rgba(0, 0, 0, 0)']);
    await phone.page.emulateMedia({ media: null });
  }

  // House rules are never cut, so those that no print has room for run on to a second sheet.
  for (const [amount, sentences, pages] of [
    [13, 200, 1],
    [55, 200, 1],
    [120, 20, 1],
    [300, 0, 1],
    [300, 200, 2],
  ]) {
    await phone.database(
      async ({ records }, ask, [spells, sentences]) => {
        const [keys, values] = [await ask(records.getAllKeys()), await ask(records.getAll())];
        const [caster, libram, header] = ['sheet', 'librams', 'header'].map((kind) =>
          keys.findIndex((key) => key.includes(kind)),
        );
        const { spell } = values[libram];
        values[caster].sheet.spells = Array.from({ length: spells }, (_, index) => ({
          id: `known${index}`,
          level: 14,
          path: null,
          spell: { ...spell, name: `A spell with a longish name ${index}`, cost: index ? '3' : '1-4' },
        }));
        records.put(values[caster], keys[caster]);
        records.put({ ...values[header], houseRules: 'Runes fade in the rain. '.repeat(sentences) }, keys[header]);
      },
      [amount, sentences],
    );
    await openApp(phone, 'reference');
    await phone.page.reload();
    await expect(phone.region('From memory')).toContainText(/name 0[^[]*\[1-4\]/);
    await phone.page.emulateMedia({ media: 'print' });
    // Only a sheet that is full cuts its rows short.
    const row = phone.region('From memory').getByText(/name 0/);
    if (amount < 100) await expect(row).toHaveCSS('white-space', 'normal');
    await phone.page.emulateMedia({ media: null });
    for (const format of ['A4', 'Letter'])
      expect(pagesIn(await phone.page.pdf({ format })), `${amount} on ${format}`).toBe(pages);
  }
});
