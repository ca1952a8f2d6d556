import { FORMAT } from '../../src/play/history/game';
import { RECORD_KINDS } from '../../src/play/model/campaign';
import { Table } from '../support/table';
import { restoreBackup } from './old-data';

/** Opens home on a game that was set up in memory. */
export async function seat(phone, setUp) {
  const table = new Table();
  setUp(table);
  // The backup is put together here, because the app's own module imports JSON in a way that only a bundler reads.
  const { header, clock } = table.campaign;
  const records = Object.fromEntries(RECORD_KINDS.map((kind) => [kind, Object.values(table.campaign[kind])]));
  const campaigns = [{ header, clock, casterId: table.caster.id, ...records, journal: [] }];
  const backup = { app: 'inkcast', format: FORMAT, madeAt: 0, campaigns, libraries: [], drafts: [], setAside: [] };
  await restoreBackup(phone, JSON.stringify(backup));
  await phone.home();
}

export function keepArmor(table, spell = {}, upkeep = 'keep') {
  table.play(table.know('Armor', 12, { cost: '1', duration: '3 min', maintenance: '1', ...spell }), 10);
  table.act({ type: 'setUpkeep', effectId: table.caster.effects[0].id, upkeep });
}
