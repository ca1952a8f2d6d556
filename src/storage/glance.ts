import { byId, type Header, type ShelvedLibram } from '../play/campaign';
import type { Caster } from '../play/caster';
import { casterAt } from '../play/clock';
import { FORMAT, type Game } from '../play/game';
import { type Database, type LedgerRow, NewerData } from './database';

export const inPlay = (rows: LedgerRow[]): LedgerRow[] =>
  rows.filter((row) => !row.replaced).sort((a, b) => b.openedAt - a.openedAt);

export interface Glance {
  game: Game;
  resume: unknown;
}

/** Reads only what home shows. Null when that is not there to be had, and the full load must decide. */
export async function readGlance(database: Database): Promise<Glance | null> {
  const tx = database.transaction(['ledgers', 'records', 'drafts']);
  const records = tx.objectStore('records');
  const rows = await tx.objectStore('ledgers').getAll();
  if (rows.some(({ format }) => format > FORMAT)) throw new NewerData();
  const [row] = inPlay(rows);
  if (row?.format !== FORMAT) return null;
  const { format: _, clock, ...ledger } = row;
  const [header, caster, resume] = (await Promise.all([
    records.get([row.id, 'header', 'header']),
    records.get([row.id, 'casters', row.casterId ?? '']),
    tx.objectStore('drafts').get('resume'),
  ])) as [Header?, Caster?, unknown?];
  if (!header || !Array.isArray(caster?.desk)) return null;
  const desk = (await Promise.all(caster.desk.map((id) => records.get([row.id, 'librams', id])))) as (
    ShelvedLibram | undefined
  )[];
  const librams = byId(desk.filter((libram) => libram !== undefined));
  // A record too damaged even for this must wait for the full load, which sets it aside.
  casterAt(caster, clock, header);
  return {
    resume,
    game: {
      ledger,
      campaign: { header, clock, casters: byId([caster]), librams, writings: {}, spells: {}, lexicons: {} },
    },
  };
}
