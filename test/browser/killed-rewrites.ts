import { readFileSync } from 'node:fs';
import { FORMAT } from '../../src/play/history/game';
import { tapSoon } from './luck';
import { frozen, limitStorage, openApp, OUTSIDE, plant } from './old-data';
import { expect } from './phone';

const versionOf = (phone) => phone.database(({ ledgers }) => ledgers.transaction.db.version);
const playedPart = ({ ledgers, records, journal, steps, libraries }) => ({
  ledgers,
  records,
  journal,
  steps,
  libraries,
});

/** Needs the clock held: a timer that had run out would be saved after the upgrade, as an action of its own. */
export const duringUpgradesOf = (release) => async (phone, luck) => {
  const old = frozen(release);
  await plant(phone, old);
  const began = Date.now();
  await openApp(phone);
  await phone.atHome();
  luck.aimAt(Date.now() - began);
  const upgraded = playedPart(await phone.dump());
  return async (hazard) => {
    await plant(phone, old);
    if (hazard === 'full storage') {
      await phone.kill(OUTSIDE);
      await limitStorage(phone, 1000);
    }
    if (hazard === 'a second tab') phone.window().catch(() => undefined);
    await phone.page.goto(phone.site.url, { waitUntil: 'commit' });
    await luck.wait();
    if (hazard === 'a dropped connection') await phone.page.evaluate(() => window.dropConnections());
    const shown = await phone.role('group', 'At the table').isVisible();
    await phone.kill(OUTSIDE);

    const [version, stored] = [await versionOf(phone), await phone.dump()];
    if (version === old.version && !shown) expect(stored).toEqual(old.stores);
    else expect([version, playedPart(stored)]).toEqual([FORMAT, upgraded]);
    return shown ? 'shown' : version === old.version ? 'did not land' : 'landed';
  };
};

const ENTRIES = 1500;

export async function duringRestores(phone, luck) {
  const backup = JSON.parse(readFileSync('test/frozen/1/backup.json', 'utf8'));
  const [{ journal }] = backup.campaigns;
  backup.campaigns[0].journal = Array.from({ length: ENTRIES }, (_, index) => journal[index % journal.length]);
  await phone.tap('Try a sample caster');
  await phone.atHome();
  const own = await phone.dump();
  const sizes = () =>
    phone.database(async (stores, ask) => ({
      ...Object.fromEntries(
        await Promise.all(
          ['ledgers', 'records', 'journal', 'libraries'].map(async (name) => [name, await ask(stores[name].count())]),
        ),
      ),
      putAway: (await ask(stores.ledgers.getAll())).filter(({ replaced }) => replaced).length,
    }));
  const before = await sizes();
  const [{ casters, librams, writings, spells, lexicons }] = backup.campaigns;
  const parts = own.records.filter(([key]) => key[1] === 'casters').length;
  const records = before.records + 1 + casters.length * parts + [librams, writings, spells, lexicons].flat().length;
  return async (hazard) => {
    await plant(phone, { version: FORMAT, stores: own });
    if (hazard === 'full storage') {
      await phone.kill(OUTSIDE);
      await limitStorage(phone, 100_000);
    }
    if (hazard === 'a second tab') await phone.window();
    await phone.page.bringToFront();
    await openApp(phone, 'backup');
    await phone.upload('Choose a backup', JSON.stringify(backup), 'backup.json');
    const putAway = luck.below(2);
    await tapSoon(phone.role('button', putAway ? 'Replace mine' : 'Add beside mine'));
    if (hazard === 'a dropped connection')
      await phone.page.evaluate((ms) => void setTimeout(window.dropConnections, ms), luck.below(300));
    await luck.wait();
    const shown = await phone.page.getByText(/^Restored/).isVisible();
    await phone.kill(OUTSIDE);

    const found = await sizes();
    const landed = shown || found.ledgers === 2;
    expect(found).toEqual(landed ? { ledgers: 2, records, journal: 1 + ENTRIES, libraries: 1, putAway } : before);
    return shown ? 'shown' : landed ? 'landed' : 'did not land';
  };
}
