import { readFileSync } from 'node:fs';
import { fixturePath } from '../support/files';

/** Markup, an emoji, right-to-left letters, and a word far wider than any screen. */
export const hostile = (name) => `${name} <img src=x onerror=window.ran=1> 🐉 שלום ${'W'.repeat(70)}`;

/** The frozen backup, which has one of everything, with every name passed through `rename`. */
function backupWith(rename) {
  const text = readFileSync('test/frozen/1/backup.json', 'utf8');
  const names =
    /Sample caster|Warding Flame|Haste|Turn Spirit|Thuli-Vantu|Powerstone|My campaign|A hired scribe|Wick|Body/g;
  return text.replace(names, (name) => rename(name));
}

/** Visits every screen, empty, full and in error, and calls `look` with a name for each. */
export async function tour(phone, look, rename = (name) => name) {
  const visit = async (path, name = path.split('/')[0]) => {
    await phone.page.evaluate((path) => (location.hash = `#/${path}`), path);
    await phone.page.waitForTimeout(150);
    await phone.role('heading').first().waitFor();
    await look(name);
  };
  const unfolded = async (path) => {
    await phone.page.evaluate((path) => (location.hash = `#/${path}`), path);
    await phone.page.waitForTimeout(150);
    await phone.page.locator('.fold').first().waitFor();
    await phone.page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
    await look(`${path.split('/')[0]} unfolded`);
  };

  const rolling = async (name) => {
    await phone.page.locator('.choices').waitFor({ state: 'attached' });
    await look(name);
  };

  await phone.role('button', 'Try a sample caster').waitFor();
  await look('welcome');
  for (const path of ['journal', 'import', 'print']) await visit(path, `${path} empty`);
  for (const path of ['ready', 'spells/learn', 'enter']) await visit(path, path);
  await phone.type({ IQ: 'many' });
  await phone.tap(/^Next/);
  await look('form in error');
  await phone.type({ Name: rename('Novice'), IQ: 10 });
  for (const magic of ['Symbol magic', 'Librams']) await phone.tick(magic);
  await phone.tap(/^Next/);
  for (const spell of [/^Haste/, /^Turn Spirit/]) await phone.tick(spell);
  await phone.type({ 'Spells and their levels': `${rename('Glimmer')} 12, Sea Legs 13` });
  await look('enter spells');
  await phone.tap(/^Next/);
  await phone.role('button', 'To the table').waitFor();
  await unfolded('enter/3');
  await phone.tap('To the table');
  await phone.atHome();
  await look('home empty');
  for (const path of ['spells', 'spells/shelf', 'draw', 'spell/gone']) await visit(path, `${path.split('/')[0]} empty`);

  await visit('backup');
  const backup = backupWith(rename);
  await phone.upload('Choose a backup', backup, 'backup.json');
  await phone.role('button', 'Replace mine').waitFor();
  await look('restore preview');
  await phone.tap('Replace mine');
  await phone.region('Put away by a restore').waitFor();
  const [{ casters, writings }] = JSON.parse(backup).campaigns;
  const { id, desk, carried, runes, effects, tasks } = casters.find((caster) => caster.runes.length);

  await visit('', 'home full');
  for (const path of [`effect/${effects[0].id}`, 'pool/fp', 'hurt', 'time', 'casters', 'timer', `task/${tasks[0].id}`])
    await visit(path);
  await phone.tap(/^Stop/);
  await phone.role('button', 'Done').waitFor();
  await look('abandoned');
  await visit('time', 'rest offered');
  for (const path of ['draw', 'draw/haste', `study/${carried[0].id}`, `trigger/${runes[0].id}`, 'dice', 'dice/damage'])
    await visit(path, path.slice(0, 11));
  await phone.tap('Roll for me');
  await phone.role('button', 'Done').waitFor();
  await look('result');
  await visit('change/0');
  await visit(`caster/${id}`, 'sheet');
  await visit(`caster/${id}/symbols`, 'sheet section');
  for (const path of [
    'rune/explosive-runes',
    `ritual/${desk[0]}`,
    'downtime',
    'workshop/haste',
    'edit-libram',
    'edit-known',
    'write',
    'spells/learn',
    'spells/shelf',
    'settings',
    `spell/${desk[0]}`,
  ])
    await unfolded(path);
  await visit(`trigger/${runes[0].id}`, 'trigger again');
  await phone.tap('Trigger');
  await phone.role('button', 'Resisted').waitFor();
  await look('resistance');
  await visit('draw/haste', 'draw again');
  await phone.roll(5, 5);
  await phone.done();
  await phone.tap(/Haste/, phone.region('Parchments'));
  await rolling('activate');
  await visit('edit-known');
  await phone.type({ Spell: rename('Ember Dart'), Skill: 14, Cost: '1-Magery', 'Casting time': '1-3 sec' });
  await phone.unfold('More about the spell');
  await phone.tick('Missile');
  await phone.type({ Damage: '1d' });
  await phone.tap('Save');
  await phone.role('button', 'Save').waitFor({ state: 'detached' });
  await phone.home();
  await phone.tap(/Ember Dart/, phone.region('From memory'));
  await rolling('cast');
  await phone.roll(7);
  await phone.done();
  await phone.tap('Grow');
  await phone.role('button', 'Add 1 point').waitFor();
  await look('grow');
  await phone.home();
  await phone.tap('Drop');
  await phone.role('button', 'Drop').waitFor({ state: 'detached' });
  await visit('spells');
  await phone.tap('Add');
  await look('spells to add');
  await phone.tap('Add');
  await phone.role('searchbox').fill('haste');
  await look('spells found');
  await phone.role('searchbox').fill('');
  await phone.pick(/^To learn/);
  await phone.page.getByText('Find one by its symbols').waitFor();
  await phone.page.evaluate(() => (document.querySelector('details').open = true));
  for (const row of ['Verbs', 'Nouns']) await phone.tap(undefined, phone.role('group', row));
  await look('compose a pair');
  for (const path of [
    'spell/haste',
    'workshop/teleportation-rune',
    'add/found',
    'add/rune',
    'refill',
    'loadout',
    'spell/grimoire%2Ftoll-gate',
    `learn/${desk[0]}`,
    `writing/${writings[0].id}`,
    'lexicons',
    'lexicon/thuli-vantu',
    'edit-lexicon/thuli-vantu',

    'downtime',
    'journal',
    'more',
    'campaigns',
    'install',
    'about',
    'guide/drawing',
    'term/empowerment',
    'print',
    'pack',
    'hand/pack',
    `hand/caster/${id}`,
    `hand/standing/${id}`,
    'secrets',
    'ready/rival',
    'desk',
    'reference',
    'receive',
    `hand/parchment/${carried[0].id}`,
    'paste',
  ])
    await visit(path, path.slice(0, 14));
  await phone.type({ 'Write-ups': readFileSync(fixturePath('write-ups.txt'), 'utf8').replace('Halt', rename('Halt')) });
  await phone.tap('Read it');
  await look('paste review');
  await visit('make-loot');
  await phone.tap(/^Haste/);
  await phone.pick('Libram');
  await phone.page.getByText('Type one in').waitFor();
  await look('make-loot librams');
  await visit('desk', 'desk with loot');
  await phone.press(phone.region('Loot').getByRole('link').first());
  await phone.pick('Nobody');
  await look('loot');
  await visit('desk', 'desk again');
  await phone.tap('Add a place');
  await look('new place');
  await phone.type({ 'Or a name of your own': rename('The crypt') });
  await phone.tap('Add the place');
  await phone.tap('Add a rune');
  await phone.region('From the article').waitFor();
  await look('runes to place');
  await phone.tap(/Explosive Runes/);
  await phone.type({ 'Your note': rename('Soot on the hinge') });
  await look('rune form');
  await phone.tap('Add');
  await phone.role('list', 'Runes').waitFor();
  await look('place');
  await phone.tap('Show players');
  await phone.role('img').waitFor();
  await look('glyphs alone');
  await phone.tap('Back');
  await phone.tap(/^Trigger/);
  await rolling('spring');
  await visit('stock');
  await phone.tap('Village');
  await phone.unfold('Rename or delete the shop');
  await phone.type({ 'Shop’s name': rename('The Blot') });
  await phone.tap('Rename');
  await look('shop');
  await phone.press(phone.role('button', /^Edit /).first());
  await phone.type({ Title: rename('Whereas') });
  await look('shop book');
  await phone.tap('Save');
  await phone.role('list', 'Books for sale').waitFor();
  await visit('downtime', 'booksellers');
  await phone.press(phone.region('Booksellers').getByRole('link'));
  await phone.role('list', 'Books for sale').waitFor();
  await look('bookseller');
  await visit(`writing/${writings[0].id}`, 'writing again');
  await phone.tap(/^Take \d+ days? of downtime/);
  await phone.tap(/^Take \d+ days?$/);
  await phone.region('Report').waitFor();
  await visit(`writing/${writings[0].id}`, 'writing done');
  await phone.tap('Make the final roll');
  await rolling('finish');
  await visit(`ritual/${desk[0]}`, 'ritual');
  await phone.beginOnly();
  await visit('downtime', 'downtime again');
  await phone.tap(/^Take \d+ days/);
  await phone.role('button', 'Go on').waitFor();
  await look('downtime stopped');
  await visit('', 'home stopped');
  await visit('receive');
  await phone.type({ 'Text code': JSON.parse(readFileSync('test/frozen/1/codes.json', 'utf8')).libram });
  await phone.tap('Read the code');
  await look('receive preview');
  await visit(
    `receive/${Object.values(JSON.parse(readFileSync('test/frozen/1/codes.json', 'utf8'))).join('')}`,
    'receive a pack',
  );
  await visit('import');
  await phone.upload('Choose files', 'nonsense', `${rename('notes')}.txt`);
  await phone.role('alert').waitFor();
  await look('import refused');
  await phone.upload(
    'Choose files',
    readFileSync(fixturePath('mage-v5.gcs'), 'utf8').replace('Zoë the Test', rename('Zoë')),
    'mage.gcs',
  );
  await phone.region('Found').waitFor();
  await look('import preview');
  await phone.tap('Add');
  await phone.atHome();
  await visit('spells/mine', 'known spells');
  await phone.press(phone.region('From memory').getByRole('link').first());
  await phone.role('button', /^Cast it from memory/).waitFor();
  await look('known spell');
}
