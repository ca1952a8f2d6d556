import { HASTE } from '../../src/content/symbols/article-spells';
import { newForm } from '../../src/rules/symbols/forms/table';
import { openApp } from './old-data';
import { expect, test } from './phone';
import { keepArmor, seat } from './seat';

// What a screen shows is what the tap then does.

const hold = (table, name, form, level = 1) =>
  table.act({ type: 'addParchment', spell: { ...HASTE, name, level, form: newForm(form) }, maker: null, ready: true });

test('a result, its correction and Again keep to what was shown', async ({ phone }) => {
  await seat(phone, (table) => {
    hold(table, 'Dart', 'bolt', 4);
    table.play(table.activate(table.caster.symbols.ready.at(-1)), 10);
    table.answer(3, { answers: { yards: 15 } });
    hold(table, 'Salve', 'mend');
  });
  await phone.tap(/Dart.*A roll is waiting/);
  await phone.roll(17);
  await expect(phone.status).toContainText('takes 8 burning');
  await phone.tap('Change Damage, halved');
  await expect(phone.role('dialog')).toContainText('8 damage, from a roll of 17');
  await phone.home();

  await phone.tap(/Salve/, phone.region('Parchments'));
  await expect(phone.role('button', 'Roll for me')).toBeVisible();
  await expect(phone.role('radio', 'Me')).toHaveCount(0);
  await phone.home();

  await phone.tap('Place a rune');
  await phone.tap(/^Turn Spirit/);
  await phone.name('Place', 'The crypt door');
  await phone.moreOptions();
  await phone.tick(/^Permanent/);
  await phone.tick('GM allows it');
  for (let tap = 0; tap < 2; tap++) await phone.tap('Lower GM’s modifier');
  await phone.roll(5);
  await phone.hasTarget(10);
  await phone.roll(16);
  await phone.tap('Again');
  await expect(phone.role('radio', 'The crypt door')).toBeChecked();
  await phone.page.reload();
  await phone.moreOptions();
  await expect(phone.role('checkbox', /^Permanent/)).toBeChecked();

  await seat(phone, (table) => table.play(table.know('Sleep', 12, { resistedBy: 'HT', duration: '1 min' }), 9));
  await phone.tap(/A roll is waiting/);
  await phone.tap('Resisted');
  await phone.tap(/^Change (?!Cast)/);
  await phone.tap('Affected');
  await expect(phone.status).toContainText('Sleep is on');
  await phone.home();
  await expect(phone.region('Running spells')).toContainText('Sleep');
});

test('each subject of a blast is given its own DR afterwards', async ({ phone }) => {
  await seat(phone, (table) => hold(table, 'Boom', 'blast', 2));
  await phone.tap(/^Boom/);
  await phone.name('Subject’s name', 'Orc');
  await phone.tick('Me');
  await phone.roll(9, 8, 4);
  await phone.unfold(/^Enter its DR/);
  await phone.tap('1', phone.role('group', 'Its DR'));
  await expect(phone.status).toContainText('Sample caster takes 4 burning: 3 injury through DR 1.');
  await phone.pick('Orc');
  await phone.tap('3', phone.role('group', 'Its DR'));
  await expect(phone.status).toContainText('Orc takes 4 burning: 1 injury through DR 3.');
  await expect(phone.status).toContainText('Sample caster takes 4 burning: 3 injury through DR 1.');
});

test('a ritual, a rest and Refill foresee upkeep and edits', async ({ phone }) => {
  await seat(phone, keepArmor);
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  const energy = await phone.page.getByRole('radio', { name: /energy/, checked: true }).getAttribute('aria-label');
  await phone.tap('Change how it is paid');
  await phone.tap(/^Raise HP burned/);
  await expect(phone.role('radio', new RegExp(`^${parseInt(energy)} energy`))).toBeChecked();
  const target = (await phone.region('Roll').getByRole('paragraph').first().textContent()).trim();
  const [, payment] = (await phone.role('group', 'Paying').textContent()).match(/^(.*?) Leaves/);
  await phone.roll(Number(target));
  await expect(phone.status).toContainText(`${target} against ${target}`);
  await expect(phone.status).toContainText(`Paid ${payment.replace('Powerstone', 'the stone')}`);

  await seat(phone, (table) => {
    table.play(table.activate(), 18);
    table.act({ type: 'saveSpells', spells: [{ ...HASTE, name: 'Quickening' }] });
    keepArmor(table, { duration: '1 min' });
  });
  await openApp(phone, 'refill');
  await expect(phone.role('list', 'Parchments of the loadout')).toContainText('Quickening');
  await phone.tap('Roll for me');
  await phone.tap('Undo');
  await phone.home();
  await phone.tap('Rest, time');
  const rest = phone.role('button', /^Rest for now/);
  const span = (await rest.textContent()).split(': ')[1];
  await rest.click();
  await phone.sees(`Rest ${span}`);
  await phone.tap('Stay');
  await expect(phone.region('Under way')).toHaveCount(0);
  await phone.tap(/Warding Flame/, phone.region('Librams'));
});

test('with two casters, a stop says whose spell it is, and what is chosen there applies', async ({ phone }) => {
  await seat(phone, (table) => {
    keepArmor(table, { duration: '5 min' }, 'ask');
    table.act({ type: 'addSample', casterId: 'other' });
  });
  await phone.tap(/Warding Flame/, phone.region('Librams'));
  const first = phone.role('group', 'Before this roll');
  await expect(first).toContainText('Sample caster’s Armor');
  await phone.tap('Keep it up');
  await expect(first).toHaveCount(0);
  await phone.tap('Run timer');
  await expect(phone.timer).toBeVisible();
  await phone.jump(400_000);
  await phone.tap('Pause');
  await openApp(phone, 'journal');
  await phone.sees(/Armor.* is kept up for 1 FP/);

  await phone.home();
  await phone.tap('Rest, time');
  await phone.unfold('Mana, and more options');
  await phone.tap(/^Take days of downtime/);
  await phone.sees(/^Time stops after 3 min/);
  await phone.tap('Take 7 days');
  await phone.press(phone.role('radio', /^Studying/, phone.role('radiogroup', 'Sample caster works on')));
  await phone.tick('With a teacher');
  await expect(phone.region('Time left to pass')).toContainText('Sample caster’s Armor lapses');
  await phone.home();
  await phone.sees(/^If time goes on, Sample caster’s Armor lapses/);
  await phone.tab('Downtime');
  await phone.tap('Go on');
  await expect(phone.region('Report')).toContainText('studies Warding Flame for 55.9 hours');
});

test('a choice that is refused or not saved does not stay chosen, and another caster’s news is told', async ({
  phone,
}) => {
  await seat(phone, (table) => {
    keepArmor(table, {}, 'ask');
    table.act({ type: 'adjustPool', pool: 'fp', by: -6 });
    table.act({ type: 'skip', seconds: 180 });
  });
  await phone.tap(/^Armor on me/);
  await phone.pick('Keep it up');
  await phone.sees('Keep it up by hand');
  await expect(phone.role('radio', 'Ask me')).toBeChecked();

  await seat(phone, (table) => {
    table.begin(table.draw('haste'));
    table.act({ type: 'addSample', casterId: 'other' });
  });
  await openApp(phone, 'draw/haste');
  await phone.beginOnly();
  await phone.tap('Open');
  await phone.tap('Skip to end');
  await phone.sees('Sample caster is ready: Draw Haste.');

  await phone.home();
  await phone.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Failed', 'QuotaExceededError');
    };
  });
  await phone.tap('Rest, time');
  await phone.unfold('Mana, and more options');
  await phone.pick('Low');
  await phone.sees('That was not saved');
  await expect(phone.page.getByRole('radio', { name: 'Normal', includeHidden: true })).toBeChecked();
  await openApp(phone, 'print');
  await phone.tap('Dismiss');
  await phone.tick(/^Haste/);
  await phone.sees('That was not saved');
  await expect(phone.role('article')).toHaveCount(0);
});
