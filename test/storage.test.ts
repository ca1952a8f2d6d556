// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { backupText, readBackup } from '../src/exchange/backup/backup';
import { checkedDraft } from '../src/exchange/schemas/drafts';
import { library } from '../src/exchange/schemas/magic';
import { entry, ledger, step, STORED_SCHEMAS } from '../src/exchange/schemas/records';
import { withTasks } from '../src/play/forecasts/tasks';
import { recordOf } from '../src/play/hand-over/loot';
import { canUndo, FORMAT } from '../src/play/history/game';
import { libramOf } from '../src/play/model/books';
import { planFor } from '../src/play/tasks/remembered';
import { blankBookSpell } from '../src/rules/books/spell';
import { directly, dump, fillUp, install, newPhone, openApp } from './support/app';

beforeEach(newPhone);

const TIRE = { type: 'adjustPool', casterId: 'a', pool: 'fp', by: -1 };

async function withCaster() {
  const app = await openApp();
  await app.perform({ type: 'addSample', casterId: 'a' });
  return app;
}
const throughFile = async (app) => readBackup(new TextEncoder().encode(backupText(await app.gatherBackup())));
const damage = (app) =>
  directly((database) => database.put('records', { id: 'torn' }, [app.ledger().id, 'librams', 'torn']));
const TORN = [{ kind: 'librams', json: '{"id":"torn"}' }];

describe('writing', () => {
  test('a write that the database rejects takes the others with it', async () => {
    const app = await withCaster();
    const before = await dump();
    const written = app.withDatabase((database) =>
      app.allOrNothing(database, ['ledgers', 'aside'], (tx) => {
        app.put(tx, 'aside', TORN[0], 'first');
        tx.objectStore('ledgers')
          .add(app.ledger())
          .catch(() => {});
      }),
    );
    await expect(written).rejects.toBeInstanceOf(app.StorageFailure);
    expect(await dump()).toEqual(before);
  });

  test('an action that does not fit is neither stored nor shown, and "Try again" makes it once', async () => {
    const app = await withCaster();
    const before = await dump();
    const makeRoom = fillUp('ledgers');
    const saved = app.perform(TIRE);
    await vi.waitFor(() =>
      expect(app.trouble()).toMatchObject({ kind: 'unsaved', cause: 'The phone’s storage is full.' }),
    );
    expect([app.caster().fp, await dump()]).toEqual([11, before]);
    makeRoom();
    app.trouble().retry();
    await saved;
    expect([app.trouble(), (await openApp()).caster().fp]).toEqual([undefined, 10]);
  });

  test('an exception in a handler is a fault of the app, and the next action is saved', async () => {
    const app = await withCaster();
    expect(await app.perform({ type: 'saveCaster', casterId: 'a' })).toBeNull();
    expect(app.trouble().kind).toBe('fault');
    await app.perform(TIRE);
    expect(app.caster().fp).toBe(10);
  });

  test('what could not be read back is refused', async () => {
    const app = await withCaster();
    const before = await dump();
    expect((await app.perform({ type: 'pin', modifier: NaN })).refused).toEqual({ is: 'past-limits', field: 'pinned' });
    expect(await dump()).toEqual(before);
  });

  test('a window that is out of date writes nothing, and catches up', async () => {
    const [first, second] = [await withCaster(), await openApp()];
    await first.perform(TIRE);
    const before = await dump();
    expect((await second.perform({ ...TIRE, by: -5 })).refused).toEqual({ is: 'other-window' });
    expect([second.caster().fp, await dump()]).toEqual([10, before]);
    await second.perform({ ...TIRE, by: -5 });
    expect([second.caster().fp, second.ledger().revision]).toEqual([5, 3]);
  });

  test('a commit that has already landed counts as saved, once', async () => {
    const app = await withCaster();
    const commit = await app.perform(TIRE);
    const before = await dump();
    const { writeCommit } = await import('../src/storage/records');
    expect(await app.withDatabase((database) => writeCommit(database, commit))).toBe(true);
    expect(await dump()).toEqual(before);
  });
});

describe('a damaged record', () => {
  test('is played without, and set aside once however often it is read, backed up and restored', async () => {
    await damage(await withCaster());
    const app = await openApp();
    expect([app.foundUnreadable(), app.caster().id, app.campaign().librams.torn]).toEqual([true, 'a', undefined]);
    expect((await openApp()).foundUnreadable()).toBe(false);
    for (const replace of [false, true]) await app.restore(await throughFile(app), replace);
    expect((await dump()).stores.aside.map(([, value]) => value)).toEqual(TORN);
  });

  test('with storage full, still lets the app open and export, and is copied before the next save', async () => {
    await damage(await withCaster());
    const makeRoom = fillUp('aside');
    const app = await openApp();
    expect([app.trouble(), (await throughFile(app)).setAside, (await dump()).stores.aside]).toEqual([
      undefined,
      TORN,
      [],
    ]);
    makeRoom();
    await app.perform(TIRE);
    expect((await dump()).stores.aside).toHaveLength(1);
  });
});

describe('a caster’s damaged part', () => {
  const spoiled = async (part, value) => {
    const app = await withCaster();
    await app.perform(TIRE);
    await directly((database) => database.put('records', value, [app.ledger().id, 'casters', 'a', part]));
    return openApp();
  };

  test.each([
    ['symbols', { id: 'a', symbols: 'scribbles' }, 10, 0],
    ['tasks', 'scribbles', 10, 1],
    ['state', { fp: 'scribbles' }, 11, 1],
  ])('%s is set aside, and the caster plays on', async (part, value, fp, ready) => {
    const app = await spoiled(part, value);
    expect([app.caster().sheet.iq, app.caster().fp, app.caster().symbols.ready.length]).toEqual([13, fp, ready]);
    expect(await app.readSetAside()).toEqual([{ kind: `casters/${part}`, json: expect.stringContaining('scribbles') }]);
    await app.perform(TIRE);
    expect((await openApp()).caster().fp).toBe(fp - 1);
  });

  test('sheet sets the whole caster aside, and undo brings back no half of one', async () => {
    const app = await spoiled('sheet', 'scribbles');
    await app.undo();
    expect(app.campaign().casters).toEqual({});
    expect(JSON.parse((await app.readSetAside())[0].json)).toMatchObject({ sheet: 'scribbles', fp: 10 });
  });
});

test('a removed caster leaves no part behind, and undo brings back them all', async () => {
  const app = await withCaster();
  const caster = app.caster();
  await app.perform({ type: 'deleteCaster', casterId: 'a' });
  expect((await dump()).stores.records.filter(([key]) => key[1] === 'casters')).toEqual([]);
  await app.undo();
  expect((await openApp()).caster()).toEqual(caster);
});

test('with 300 known spells and 100 remembered answers, 1 FP writes at most 10 kB, in mid-ritual too', async () => {
  const app = await withCaster();
  const spells = Array.from({ length: 300 }, (_, index) => ({
    id: `known${index}`,
    level: 12,
    spell: { ...blankBookSpell(), name: `Spell ${index}`, cost: '0', time: '1 sec' },
    path: null,
  }));
  const backup = await throughFile(app);
  const [caster] = backup.campaigns[0].casters;
  caster.sheet.spells = spells;
  caster.answers = spells
    .slice(0, 100)
    .map(({ id }) => ({ kind: 'memory', about: id, fingerprint: 1, choices: { radius: 2, yards: 3 } }));
  await app.restore(backup, true);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const bytesOf = async (action) => {
    put.mockClear();
    expect(await app.perform(action)).toHaveProperty('game');
    return JSON.stringify(put.mock.calls).length;
  };
  expect(await bytesOf(TIRE)).toBeLessThan(10_000);
  const plan = planFor(withTasks(app.scene()), 'ritual', caster.books.atHand[0], {});
  await app.perform({ type: 'begin', casterId: 'a', taskId: 'ritual', plan, seconds: 0 });
  expect(await bytesOf(TIRE)).toBeLessThan(10_000);
  const { fp, tasks, sheet } = (await openApp()).caster();
  expect([fp, tasks.length, sheet.spells.length]).toEqual([9, 1, 300]);
});

describe('drafts', () => {
  const drafts = (app) => [app.phoneDraft('theme'), app.campaignDraft('backed-up'), app.casterDraft('loadout')];
  const values = (app) => drafts(app).map((draft) => draft.get());
  async function withDrafts() {
    const app = await withCaster();
    drafts(app).forEach((draft, index) => draft.set(['dark', 7, 'road'][index]));
    await app.perform(TIRE);
    return app;
  }

  test('belong to the phone, the campaign or the caster, and survive a reload', async () => {
    await withDrafts();
    const app = await openApp();
    expect(values(app)).toEqual(['dark', 7, 'road']);
    await app.perform({ type: 'addSample', casterId: 'b' });
    expect(values(app)).toEqual(['dark', 7, undefined]);
    await app.createCampaign('Another');
    await app.perform({ type: 'addSample', casterId: 'a' });
    expect(values(app)).toEqual(['dark', undefined, undefined]);
  });

  test('go with their campaign when it is deleted', async () => {
    const app = await withDrafts();
    const [, own] = drafts(app);
    await app.deleteCampaign(app.ledger().id);
    expect([own.get(), (await dump()).stores.drafts.map(([, value]) => value)]).toEqual([undefined, ['dark']]);
  });

  test('are not shown when they fail their schema', async () => {
    const [, { key }] = drafts(await withDrafts());
    await directly((database) => database.put('drafts', 'seven', key));
    expect(values(await openApp())).toEqual(['dark', undefined, 'road']);
  });
});

describe('a restore', () => {
  test('opens an equal campaign, puts the old one away, and can be undone', async () => {
    const app = await withCaster();
    const [backup, saved] = [await throughFile(app), app.campaign()];
    await app.perform(TIRE);
    await app.restore(backup, true);
    const { id } = app.ledger();
    expect(app.campaign()).toEqual({ ...saved, header: { ...saved.header, id } });
    expect([await app.listCampaigns(), await app.listCampaigns(true)]).toMatchObject([
      [{ id }],
      [{ id: saved.header.id }],
    ]);
    await app.undoRestore();
    expect([app.ledger().id, app.caster().fp]).toEqual([saved.header.id, 10]);
  });

  test('brings the drafts, under the campaign’s new id, and leaves this phone’s own preferences alone', async () => {
    const app = await withCaster();
    const card = { kind: 'libram', libram: libramOf(Object.values(app.campaign().librams)[0]) };
    const choices = (after) => ({ after, kind: 'check', targetId: '', choices: {} });
    await app.perform({ type: 'makeLibramLoot', libram: card.libram, secret: false });
    app.casterDraft('choices').set([choices('earlier'), choices(app.ledger().last.id)]);
    app.phoneDraft('theme').set('dark');
    app.phoneDraft('ring-when-locked').set(true);
    const [backup, { id }] = [await throughFile(app), app.ledger()];
    app.phoneDraft('theme').set('light');
    app.phoneDraft('ring-when-locked').set(undefined);
    await app.restore(backup, true);
    expect(app.ledger().id).not.toBe(id);
    expect([Object.values(app.campaign().loot), app.casterDraft('choices').get()]).toEqual([
      [{ ...recordOf(card), serial: 1 }],
      [choices(null)],
    ]);
    expect([app.phoneDraft('theme').get(), app.phoneDraft('ring-when-locked').get()]).toEqual(['light', true]);
  });

  test.each([
    ['nothing', null, 0],
    ['one restored campaign', 1, 1],
    ['the campaign that was here before', 2, 0],
  ])('is undone with no play lost, when %s has been played since', async (_, played, restoredLeft) => {
    const app = await withCaster();
    const own = await throughFile(app);
    const [campaign] = own.campaigns;
    const twin = { ...campaign, header: { ...campaign.header, id: 'twin' } };
    await app.restore(
      { ...own, campaigns: [campaign, twin], libraries: [{ id: 'lamps', name: 'Lamps', spells: [] }] },
      false,
    );
    const ids = (await app.listCampaigns()).map(({ id }) => id);
    if (played !== null) {
      await app.openCampaign(ids[played]);
      await app.perform(TIRE);
      await app.openCampaign(ids[0]);
    }
    await app.undoRestore();
    expect((await app.listCampaigns()).map(({ id }) => id).sort()).toEqual(
      [ids[2], ...ids.slice(1, 1 + restoredLeft)].sort(),
    );
    expect(await directly((database) => database.count('libraries'))).toBe(1);
  });

  test('puts campaigns away, and the next backup still holds them', async () => {
    const app = await withCaster();
    await app.restore(await throughFile(app), true);
    const backup = await throughFile(app);
    expect(backup.campaigns.map(({ putAway }) => putAway)).toEqual([undefined, true]);
    await app.restore(backup, false);
    expect([(await app.listCampaigns()).length, (await app.listCampaigns(true)).length]).toEqual([2, 2]);
  });

  test('that fails at its last write changes nothing', async () => {
    const app = await withCaster();
    const [backup, before] = [await throughFile(app), await dump()];
    fillUp('drafts');
    await expect(app.restore(backup, true)).rejects.toThrow('storage is full');
    expect(await dump()).toEqual(before);
  });
});

describe('the upgrade of an evening in format 1', () => {
  const old = JSON.parse(readFileSync('test/frozen/1-evening/database.json', 'utf8'));
  beforeEach(() => install(old));

  test('keeps every record, entry, step and draft readable, but the one that was damaged', async () => {
    const app = await openApp();
    const { version, stores } = await dump();
    const schemas = { ledgers: ledger, journal: entry, steps: step, libraries: library, ...STORED_SCHEMAS };
    const unreadable = ['ledgers', 'records', 'journal', 'steps', 'libraries'].flatMap((name) => {
      const keysIn = (rows) => rows.map(([key]) => [key].flat().slice(0, 3));
      expect(keysIn(stores[name])).toEqual(expect.arrayContaining(keysIn(old.stores[name])));
      return stores[name].filter(([key, value]) => !v.is(schemas[name] ?? schemas[key[1]], value));
    });
    expect([version, app.trouble()]).toEqual([FORMAT, undefined]);
    expect(unreadable.map(([key]) => key.at(-1))).toEqual(['damaged']);
    expect(stores.aside).toHaveLength(1);
    expect(stores.drafts.filter(([key, value]) => checkedDraft(key[2], value) === undefined)).toEqual([]);
    const typed = (drafts) => new Set(JSON.stringify(drafts).match(/Draft \p{L}+|Ilse the Unsaved/gu));
    expect([
      typed([stores.drafts, stores.records.filter(([key]) => key[1] === 'loot'), stores.journal]),
      typed(old.stores.drafts).size,
    ]).toEqual([typed(old.stores.drafts), 12]);
  });

  test('names, once, the settings that were never saved, and play goes on after that entry', async () => {
    await openApp();
    const app = await openApp();
    await app.perform({ ...TIRE, casterId: app.caster().id });
    const journal = await app.readJournal(app.ledger().id, 1, app.ledger().entries);
    // The old 35, the upgrade's, what happened under the timer that was left running, and the action.
    expect(journal.map(({ number }) => number)).toEqual(Array.from({ length: 38 }, (_, index) => index + 1));
    expect(journal.filter((each) => JSON.stringify(each).includes('Draft Road'))).toMatchObject([{ number: 36 }]);
    expect(app.campaign().header.name).toBe('Lantern Road');
  });

  test('can be undone to its beginning', async () => {
    const app = await openApp();
    expect(Object.keys(app.campaign().casters)).toHaveLength(3);
    while (canUndo(app.ledger())) expect(await app.undo()).toHaveProperty('game');
    expect(app.campaign().casters).toEqual({});
  });

  test('that fails leaves the old data as it was, and it can still be exported', async () => {
    const makeRoom = fillUp('aside');
    const app = await openApp();
    expect([app.trouble().kind, await dump()]).toEqual(['unopened', old]);
    expect((await throughFile(app)).campaigns.map((each) => each.header.name)).toEqual(['Lantern Road', 'Winter']);
    makeRoom();
    expect((await openApp()).caster().sheet.name).toBe('Ilse');
  });
});

test('home’s first read gives a missing setting the default that the full read gives it', async () => {
  const app = await withCaster();
  const { symbolMagic, ...settings } = app.settings();
  const header = { ...app.campaign().header, settings };
  await directly((database) => database.put('records', header, [app.ledger().id, 'header', 'header']));
  const { readHomeRecords } = await import('../src/storage/home-records');
  const { campaign } = await app.withDatabase(readHomeRecords);
  const whole = (await openApp()).campaign();
  expect([campaign.header, campaign.casters]).toEqual([whole.header, whole.casters]);
  expect(campaign.header.settings.symbolMagic).toBe(true);
});

describe.each(['1', '1-evening', '2', '3'])('the database in frozen/%s', (folder) => {
  const old = JSON.parse(readFileSync(`test/frozen/${folder}/database.json`, 'utf8'));
  beforeEach(() => install(old));

  const learning = ({ iq, magery, empowerment, talent, spells, symbolSpells, lexicons }) => [
    [iq, magery, empowerment, talent, symbolSpells],
    spells.map(({ spell, level }) => [spell.name, level]),
    lexicons.map(({ name, drawing, symbols }) => [name, drawing, symbols.map(({ name, level }) => [name, level])]),
  ];

  test('is upgraded with no level changed and nothing unlearned', async () => {
    const app = await openApp();
    // From format 3 a caster is stored in parts, so the backup made beside the database says who was there.
    const casters = JSON.parse(readFileSync(`test/frozen/${folder}/backup.json`, 'utf8')).campaigns.flatMap(
      ({ header, casters }) => casters.map((caster) => [header.id, caster]),
    );
    expect(casters.length).toBeGreaterThan(0);
    for (const [campaignId, { id, sheet, fp }] of casters) {
      const { campaign } = await app.readGame(campaignId);
      expect([learning(campaign.casters[id].sheet), campaign.casters[id].fp]).toEqual([learning(sheet), fp]);
    }
  });

  test('is undone past the upgrade, and redone to where it was', async () => {
    const app = await openApp();
    const casters = async () => (await app.readGame(app.ledger().id)).campaign.casters;
    await app.perform({ ...TIRE, casterId: Object.keys(await casters())[0] });
    const [before, { done, oldest }] = [await casters(), app.ledger()];
    expect(done - oldest).toBeGreaterThan(1);
    while (canUndo(app.ledger())) expect(await app.undo()).toHaveProperty('game');
    while (app.ledger().done < done) expect(await app.redo()).toHaveProperty('game');
    expect(await casters()).toEqual(before);
  });

  test('stays as it was when the upgrade fails', async () => {
    fillUp('ledgers');
    expect([(await openApp()).trouble().kind, await dump()]).toEqual(['unopened', old]);
  });
});

test('a newer database is left alone', async () => {
  const newer = { version: FORMAT + 1, stores: { ledgers: [['x', { id: 'x' }]] } };
  await install(newer);
  expect([(await openApp()).trouble().kind, await dump()]).toEqual(['newer', newer]);
});

test('undoing a step of format 2 leaves a modifier that was set after it', async () => {
  const database = JSON.parse(readFileSync('test/frozen/2/database.json', 'utf8'));
  for (const [, { tasks = [] }] of database.stores.records) for (const { choices } of tasks) choices.gm.modifier = -2;
  await install(database);
  const app = await openApp();
  await app.undo();
  expect([app.caster().fp, app.caster().tasks[0].choices.gm.modifier]).toEqual([6, -2]);
});

test('a database of format 2 opens whole, with its drafts and its undo history', async () => {
  await install(JSON.parse(readFileSync('test/frozen/2/database.json', 'utf8')));
  const app = await openApp();
  const {
    fp,
    tasks,
    symbols: { carried },
  } = app.caster();
  expect([fp, tasks[0].choices.extraEnergy, carried.at(-1).unread]).toEqual([5, 2, true]);
  expect(app.campaign().header.houseRules).toBe('Runes fade in the rain.');
  expect(Object.values(app.campaign().secrets).flatMap(({ quality }) => quality ?? [])).toEqual(['flawed']);
  expect(app.casterDraft('libram-form').get().value.spell.name).toBe('Draft Folio');
  await app.undo();
  expect([app.caster().fp, await app.readSetAside()]).toEqual([6, []]);
});

test('a database of format 4 opens whole, with its draft and its undo history', async () => {
  await install(JSON.parse(readFileSync('test/frozen/4/database.json', 'utf8')));
  const app = await openApp();
  expect([app.caster().fp, app.caster().hp]).toEqual([5, 8]);
  expect(Object.values(app.campaign().cards).map(({ standing }) => [standing.name, standing.pools.fp])).toContainEqual([
    'Morwen',
    9,
  ]);
  expect(app.campaignDraft('new-caster').get().value.sheet.name).toBe('Half a name');
  await app.undo();
  expect([app.caster().hp, (await dump()).stores.aside]).toEqual([10, []]);
});
