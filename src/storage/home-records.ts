import type { ShelvedLibram } from '../play/belongings';
import { byId, type Header } from '../play/campaign';
import type { Caster } from '../play/caster';
import { casterAt } from '../play/clock';
import { FORMAT, type Game } from '../play/game';
import { type Database, keysUnder, type LedgerRow, NewerData } from './database';
import { rememberDraft } from './drafts';

export const inPlay = (rows: LedgerRow[]): LedgerRow[] =>
  rows.filter((row) => !row.replaced).sort((a, b) => b.openedAt - a.openedAt);

const FEW_LIBRAMS = 8;
const HOME_DRAFTS = ['theme', 'resume'];

/** Reads only what home shows. Null when that is not there to be had, and the full load must decide. */
export async function readHomeRecords(database: Database): Promise<Game | null> {
  const tx = database.transaction(['ledgers', 'records', 'drafts']);
  const records = tx.objectStore('records');
  const [rows, ...drafts] = await Promise.all([
    tx.objectStore('ledgers').getAll(),
    ...HOME_DRAFTS.map((key) => tx.objectStore('drafts').get(key)),
  ]);
  if (rows.some(({ format }) => format > FORMAT)) throw new NewerData();
  HOME_DRAFTS.forEach((key, index) => rememberDraft(key, drafts[index]));
  const [row] = inPlay(rows);
  if (row?.format !== FORMAT) return null;
  const { format: _, clock, ...ledger } = row;
  const [header, caster, some] = (await Promise.all([
    records.get([row.id, 'header', 'header']),
    records.get([row.id, 'casters', row.casterId ?? '']),
    // Most campaigns have only a few books, and asking for them now saves a trip to the database.
    records.getAll(keysUnder(row.id, 'librams'), FEW_LIBRAMS),
  ])) as [Header | undefined, Caster | undefined, ShelvedLibram[]];
  if (!header || !caster) return null;
  const others = await Promise.all(
    caster.desk
      .filter((id) => !some.some((libram) => libram.id === id))
      .map((id) => records.get([row.id, 'librams', id])),
  );
  const librams = byId([...some, ...(others.filter(Boolean) as ShelvedLibram[])]);
  // A record too damaged even for this throws here, and so waits for the full load, which sets it aside.
  casterAt(caster, clock, header);
  return {
    ledger,
    campaign: { header, clock, casters: byId([caster]), librams, writings: {}, spells: {}, lexicons: {} },
  };
}
