import { backupText, savedCampaign } from '../../src/exchange/backup/backup';
import { Table } from '../support/table';
import { restoreBackup } from './old-data';

/** Opens home on a game that was set up in memory. */
export async function seat(phone, setUp) {
  const table = new Table();
  setUp(table);
  const campaigns = [savedCampaign(table.game, [], table.now)];
  await restoreBackup(phone, backupText({ madeAt: 0, campaigns, libraries: [], drafts: [], setAside: [] }));
  await phone.home();
}

export function keepArmor(table, spell = {}, upkeep = 'keep') {
  table.play(table.know('Armor', 12, { cost: '1', duration: '3 min', maintenance: '1', ...spell }), 10);
  table.act({ type: 'setUpkeep', effectId: table.caster.effects[0].id, upkeep });
}
