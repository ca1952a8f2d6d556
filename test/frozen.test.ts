import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GRIMOIRE } from '../src/content/books/grimoire/all';
import { SHIPPED_SPELLS } from '../src/content/symbols/article-spells';
import { backupText, readBackup, restoredGame } from '../src/exchange/backup/backup';
import { CHAIN } from '../src/migrations/chain';
import { outgoingEntries } from '../src/play/hand-over/outgoing';
import { FORMAT } from '../src/play/history/game';
import { effectName } from '../src/play/model/campaign';
import { parcelName } from '../src/play/model/parcel';
import { blankLibram, castObjections } from '../src/rules/books/libram';
import { fullCost } from '../src/rules/symbols/spell';
import { decode } from './support/codes';
import { Table, worded } from './support/table';

// The files in frozen/ are what released builds wrote. They are never edited: every later build must open them.

const frozen = (name) => readFileSync(new URL(`./frozen/${name}`, import.meta.url));
const names = (things) => things.map((each) => (each.spell ?? each.sheet ?? each).name);

function namesOfCodes(folder) {
  const codes = Object.entries(JSON.parse(frozen(`${folder}/codes.json`)));
  return Object.fromEntries(codes.map(([kind, code]) => [kind, parcelName(decode(code))]));
}

/** Every name, note and journal line in some data: the words that a player would miss. */
function wordsIn(value, key) {
  if (typeof value === 'string')
    return /^(name|notes|title|place|trigger|grants|materials|language)$/.test(key) && value ? [value] : [];
  if (typeof value !== 'object' || !value) return [];
  if (key === 'modifiers' && ['Parchment', 'Rune'].includes(value.name)) return []; // The package becomes a switch.
  // The article's spells become forms, which word their own modifiers: forms.test.ts holds them to their prices.
  if (SHIPPED_SPELLS.some(({ id }) => id === value.id)) return [value.name];
  return Object.entries(value).flatMap(([inner, each]) => wordsIn(each, Array.isArray(value) ? key : inner));
}

const evening = await readBackup(frozen('1-evening/backup.json'));

function restored(index) {
  const table = new Table();
  table.game = restoredGame(evening.campaigns[index], 'restored', 0).game;
  table.as = (name) =>
    table.switchTo(Object.values(table.campaign.casters).find(({ sheet }) => sheet.name === name).id);
  table.resume = (kind) => (table.taskId = table.caster.tasks.find((task) => task.kind === kind).id);
  return table;
}

test.each(['1', '1-evening'])('the backup in %s opens whole', async (folder) => {
  const { campaigns, libraries } = JSON.parse(frozen(`${folder}/backup.json`));
  const read = await readBackup(frozen(`${folder}/backup.json`));
  const kept = new Set(wordsIn([read.campaigns, read.libraries]));
  expect(wordsIn([campaigns, libraries]).filter((word) => !kept.has(word))).toEqual([]);
  campaigns.forEach(({ journal, clock, header: { received, ...header }, casters, ...tables }, index) => {
    const campaign = read.campaigns[index];
    // An upgrade may add an entry of its own.
    expect({ ...campaign, journal: campaign.journal.slice(0, journal.length) }).toMatchObject({
      journal,
      clock,
      header,
    });
    expect(campaign.casters).toMatchObject(
      casters.map(({ id, fp, hp, stones, desk, studies }) => ({
        id,
        fp,
        hp,
        stones,
        books: { atHand: desk, studies },
      })),
    );
    for (const kind of ['librams', 'writings', 'spells', 'lexicons'])
      expect(campaign[kind].map(({ id }) => id)).toEqual(tables[kind].map(({ id }) => id));
  });
  expect(read.libraries.map(({ spells }) => names(spells))).toEqual(libraries.map(({ spells }) => names(spells)));
  expect(await readBackup(new TextEncoder().encode(backupText(read)))).toEqual(read);
});

test('format 1 codes open', () => {
  expect(namesOfCodes('1')).toEqual({
    parchment: 'Haste',
    libram: 'Warding Flame',
    spell: 'Haste',
    lexicon: 'Qualithar',
    caster: 'Sample caster',
    settings: 'Campaign settings',
  });
});

test('every code of a format 1 evening can be received', () => {
  const table = new Table();
  for (const code of Object.values(JSON.parse(frozen('1-evening/codes.json'))))
    table.act({ type: 'receive', parcel: decode(code), gmAllows: true });
  expect(names(Object.values(table.campaign.casters)).sort()).toEqual([
    'Bram',
    'Cora',
    'Dagny',
    'Edda',
    'Ilse',
    'Sample caster',
  ]);
});

// The expected figures are those that the released build showed: see frozen/1-evening/README.md.
describe('play goes on from a format 1 backup', () => {
  test('a half-done ritual, a rest, and effects', () => {
    const table = restored(0);
    table.resume('ritual');
    expect(table.state(table.task).remaining.map(({ key }) => key)).toEqual(['cast']);
    expect(table.caster.effects.map((effect) => effectName(table.campaign, effect)).sort()).toEqual([
      'Mist Ring',
      'Owl Sight on Captain Roe',
    ]);
    table.answer(3);
    expect([table.campaign.clock, table.caster.fp]).toEqual([8 * 3600 + 25 * 60 + 3, 7]);
    table.as('Cora');
    expect([table.caster.fp, table.caster.effects]).toEqual([7, []]);
  });

  test('an aim, a backfire and a missile', () => {
    const table = restored(0);
    table.as('Bram');
    table.resume('release');
    expect(table.targets(table.task)).toEqual([12]);
    table.answer(10);
    expect(table.caster.effects).toMatchObject([{ name: 'Haste', seconds: 180 }]);
    table.resume('backfire');
    table.answer(10);
    expect(table.last.notes).toEqual(['Every lamp nearby burns green.']);
    expect(table.caster.books.missile).toMatchObject({ spell: { name: 'Ember Dart' }, points: 2 });
  });

  test('a half-rolled drawing, a resistance, and dice that await the GM', () => {
    const table = restored(1);
    table.resume('draw');
    expect(table.targets(table.task)).toEqual([13]);
    table.answer(13);
    expect(names(table.caster.symbols.ready)).toEqual(['Haste', 'Haste']);
    table.resume('release');
    table.answer('success');
    expect(table.caster.effects).toMatchObject([{ name: 'Turn Spirit' }]);
    table.as('Edda');
    table.resume('ritual');
    table.answer('failure');
    expect(table.last.rolls).toMatchObject([{ total: 6, by: 'gm' }]);
  });

  test('home-made spells keep their prices and what they do', () => {
    const spells = Object.values(restored(0).campaign.spells);
    const [moonstep, undertow] = ['Moonstep', 'Undertow'].map((name) => spells.find((spell) => spell.name === name));
    expect([fullCost(moonstep, 1), fullCost(undertow, 1), fullCost(undertow, 3)]).toEqual([18, 24, 36]);
    expect([moonstep, undertow].map(({ form }) => form.effects.map(({ kind }) => kind))).toEqual([
      ['aim', 'lasting'],
      ['resist', 'damage', 'follow-up'],
    ]);
  });
});

describe('what format 1 left behind', () => {
  async function opened(change, folder = '1-evening') {
    const backup = JSON.parse(frozen(`${folder}/backup.json`));
    change(backup.campaigns[0]);
    const table = new Table();
    const { campaigns } = await readBackup(new TextEncoder().encode(JSON.stringify(backup)));
    table.game = restoredGame(campaigns[0], 'restored', 0).game;
    return table;
  }

  test('two casters who held one parchment each have their own', async () => {
    const table = await opened(({ casters }) => {
      const [piece] = casters.flatMap(({ ready }) => ready);
      for (const caster of casters) Object.assign(caster, { ready: [], carried: [piece] });
    });
    const [giver, taker] = Object.values(table.campaign.casters);
    table.act({ type: 'giveParchment', casterId: giver.id, id: giver.symbols.carried[0].id, toId: taker.id });
    const ids = Object.values(table.campaign.casters).flatMap(({ symbols: { carried } }) =>
      carried.map(({ id }) => id),
    );
    expect([ids.length, new Set(ids).size]).toEqual([3, 3]);
  });

  test('a caster imported without their power is told to import the sheet again', async () => {
    const table = await opened(({ casters }) => casters.forEach(({ sheet }) => (sheet.magery = null)), '1');
    const barOn = (name) => {
      const { sheet } = Object.values(table.campaign.casters).find((each) => each.sheet.name === name);
      return worded(castObjections(sheet, blankLibram('book'), 'normal', table.campaign.header.settings)).join();
    };
    expect(barOn('Zoë the Test')).toContain('import the sheet again');
    expect(barOn('Sample caster')).toBe('Only a mage can cast below high mana.');
  });
});

test('a step for every format but the first', () => expect(CHAIN).toHaveLength(FORMAT - 1));

/** The renamings of format 3, as far as the frozen backup needs them. */
function inFormat3(key, value) {
  if (typeof value !== 'object' || !value) return value;
  const { desk, traits, ...rest } = value;
  const { healings, unpassed, ...kept } = rest;
  if (desk) return { ...kept, booksAtHand: desk, repeats: healings };
  const { boost, ...running } = value;
  if (boost === null) return { ...running, holds: [] };
  // No power was picked, and a pick is now the sheet's.
  const { power, ...chosen } = value;
  if (key === 'choices' && power === null) return chosen;

  // Spare points are the caster's now, and a lexicon's difficulty is its symbols'.
  if ('unspentPoints' in value || 'partial' in value)
    return Object.fromEntries(
      Object.entries(value).filter(([field]) => !['unspentPoints', 'budget', 'difficulty'].includes(field)),
    );
  if ('unpassed' in value) return { ...kept, timeLeft: unpassed };
  // Its one task is a ritual, which has no use for the sheet's symbol spells.
  if (key === 'terms') return { ...value, sheet: { ...value.sheet, symbolSpells: [] } };
  if (key === 'path' && traits) return { ...rest, requirements: traits };
  if (value.trait === 'Magery') return { requirement: { kind: 'trait', name: 'Magery', level: value.level } };
  if (value.unknown) return { requirement: { kind: 'question', name: `a${value.unknown.slice(1)}` } };
  return value;
}

const withParcels = (key, value) => (key === '' ? { ...value, parcels: [] } : value);

/** Every word and figure in some data, once for each place where it stands. */
const leavesOf = (value, path = '') =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, each]) => leavesOf(each, Array.isArray(value) ? path : `${path}.${key}`))
    : [[path, value]].filter(() => value && value !== true);

/** What format 4 works out afresh, or no longer needs. */
const NOT_KEPT =
  /\.(recentSpells|subjects|fingerprint|rest|received|does\.effects\.(kind|seconds))$|\.gm\.(?!tasks|effects)/;

/** The loot form now prices a libram, and takes over the pricing page's draft. */
const RENAMED = { 'price-form': 'loot-form' };

/** The words and figures of format 3 data that the same data, upgraded, has fewer of. */
function lostSinceFormat3({ campaigns, libraries, drafts }, read) {
  const held = leavesOf(read).map(([, value]) => value);
  return leavesOf({ campaigns, libraries, drafts }).filter(([path, value]) => {
    const index = NOT_KEPT.test(path) ? Infinity : held.indexOf(RENAMED[value] ?? value);
    if (index >= 0) held.splice(index, 1);
    return index < 0;
  });
}

describe('format 2', () => {
  test('the backup opens with nothing lost', async () => {
    const read = CHAIN[1](JSON.parse(frozen('2/backup.json'), withParcels));
    const old = JSON.parse(frozen('2/backup.json'), inFormat3);
    const isRecordNow = ([key]) => ['loot', 'loot-cards', 'secrets', 'pack'].includes(key[2]);
    const kept = new Set(wordsIn(read.campaigns));
    expect(wordsIn(old.drafts.filter(isRecordNow)).filter((word) => !kept.has(word))).toEqual([]);
    expect(read).toMatchObject({ ...old, drafts: old.drafts.filter((draft) => !isRecordNow(draft)) });
    expect(lostSinceFormat3(read, await readBackup(frozen('2/backup.json')))).toEqual([]);
  });

  test('every code opens, and so do a loop’s parts', () => {
    expect(namesOfCodes('2')).toEqual({
      parchment: 'an unread parchment',
      libram: 'The Red Ledger',
      spell: 'Haste',
      lexicon: 'Qualithar',
      caster: 'Sample caster',
      settings: 'Campaign settings',
      pack: 'The pack of My campaign',
      parts: 'The pack of My campaign',
    });
  });
});

describe('format 3', () => {
  /** The frozen campaign has a rival, Battle mage, and a secret parchment of Strengthen Will. */
  async function upgraded(change) {
    const backup = JSON.parse(frozen('3/backup.json'));
    change(backup.campaigns[0]);
    const { campaigns } = await readBackup(new TextEncoder().encode(JSON.stringify(backup)));
    const { game, journal } = restoredGame(campaigns[0], 'restored', 0);
    return { campaign: game.campaign, journal, shared: outgoingEntries(game.campaign, journal) };
  }
  const withTraits = (name, traits) => (campaign) =>
    Object.assign(campaign.casters.find(({ sheet }) => sheet.name === name).sheet, { traits });

  test('the journal names a caster whose HT rolls change, and not one who only has an ST', async () => {
    const notesFor = async (traits) =>
      (await upgraded(withTraits('Zoë the Test', traits))).journal.find(({ id }) => id === 'format-4')?.notes.join() ??
      '';
    expect(await notesFor(['ST 9', 'Fit'])).toContain('now count in HT rolls: Zoë the Test.');
    expect(await notesFor(['ST 9'])).not.toContain('HT rolls');
  });

  test('the upgrade’s own entry is not shared, since it can name a rival', async () => {
    const { journal, shared } = await upgraded(withTraits('Battle mage', ['Fit']));
    expect(journal.at(-1).notes.join()).toContain('Battle mage');
    expect(shared).not.toContainEqual(journal.at(-1));
  });

  test('an entry is not shared if only a roll’s working names a secret', async () => {
    const isShared = async (label) => {
      const { shared } = await upgraded(({ journal }) =>
        journal[2].rolls[0].target.working.push({ label, value: 1, role: 'modifier', topic: 'forms' }),
      );
      return shared.some(({ number }) => number === 3);
    };
    expect([await isShared('A steady hand'), await isShared('Strengthen Will, on Will')]).toEqual([true, false]);
  });

  test('a followed player gets a card, and stays a caster only with a sheet or something of their own', async () => {
    const tansy = ({ casters }) => casters.find(({ followed }) => followed);
    const after = async (change) => {
      const { campaign } = await upgraded((old) => change(tansy(old), old));
      const [card] = Object.values(campaign.cards);
      return [card.standing.name, card.standing.pools.fp, Boolean(card.sheet), card.id in campaign.casters];
    };
    const strip = (caster, old) => {
      Object.assign(caster.sheet, { magery: null, lexicons: [], spells: [], symbolSpells: [] });
      delete caster.sheet.lastFile;
      Object.assign(caster, {
        ready: [],
        carried: [],
        runes: [],
        loadouts: [],
        purse: null,
        points: { earned: 0, spent: 0 },
      });
      old.librams = old.librams.filter(({ ownerId }) => ownerId !== caster.id);
    };
    expect(await after(strip)).toEqual(['Goodwife Tansy', 13, false, false]);
    expect(await after((caster, old) => (strip(caster, old), (caster.purse = 5)))).toEqual([
      'Goodwife Tansy',
      13,
      false,
      true,
    ]);
    expect(await after((caster) => (caster.sheet.magery = 2))).toEqual(['Goodwife Tansy', 13, true, true]);
  });

  test('each secret becomes a record, and no book still bears its own', async () => {
    const { campaign } = await upgraded(() => undefined);
    const secrets = Object.values(campaign.secrets);
    const [book] = Object.values(campaign.loot).flatMap(({ libram }) => libram ?? []);
    // Two books of a shop, a flawed book and a parchment.
    expect(secrets.map(({ kind }) => kind).sort()).toEqual(['libram', 'libram', 'libram', 'parchment']);
    expect([book.quality, campaign.secrets[book.id].quality]).toEqual(['unknown', 'flawed']);
    expect(Object.keys(campaign.arrivals)).toEqual(['JiEGSESO4FK5z6b3', 'h5XPUXp9KfVarVF5']);
  });

  test('our own book spells do what they do today', async () => {
    const { campaigns } = await readBackup(frozen('3/backup.json'));
    const held = campaigns.flatMap(({ casters, librams }) => [
      ...casters.flatMap(({ sheet }) => sheet.spells),
      ...librams,
    ]);
    const ours = held.map(({ spell }) => spell).filter(({ id }) => id);
    expect(ours.length).toBeGreaterThan(5);
    expect(ours).toEqual(ours.map(({ id }) => GRIMOIRE.spells.find(({ key }) => key === id).spell));
  });
  test('the backup opens with nothing lost', async () => {
    expect(lostSinceFormat3(JSON.parse(frozen('3/backup.json')), await readBackup(frozen('3/backup.json')))).toEqual(
      [],
    );
  });

  test('every code opens, and so do a loop’s parts', () => {
    expect(namesOfCodes('3')).toEqual({
      caster: 'Goodwife Tansy',
      standing: 'Goodwife Tansy’s card',
      parchment: 'an unread parchment',
      libram: 'The Red Ledger',
      spell: 'Haste',
      lexicon: 'Qualithar',
      shop: 'The Blot',
      pack: 'The pack of My campaign',
      parts: 'The pack of My campaign',
    });
  });
});

describe('format 4', () => {
  test('the backup opens with nothing lost', async () => {
    const { campaigns, libraries, drafts } = JSON.parse(frozen('4/backup.json'));
    expect(await readBackup(frozen('4/backup.json'))).toMatchObject({ campaigns, libraries, drafts, setAside: [] });
  });

  test('every code opens, and so do a loop’s parts', () => {
    expect(namesOfCodes('4')).toEqual({
      caster: 'Morwen',
      standing: 'Morwen’s card',
      parchment: 'an unread parchment',
      libram: 'The Red Ledger',
      spell: 'Haste',
      lexicon: 'Qualithar',
      shop: 'The Blot',
      pack: 'The pack of My campaign',
      parts: 'The pack of My campaign',
    });
  });
});
