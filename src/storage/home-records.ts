import type { ShelvedLibram } from '../play/model/books';
import { byId, emptyTables, type Header } from '../play/model/campaign';
import { type Caster, newCaster } from '../play/model/caster';
import { FORMAT, type Game } from '../play/history/game';
import { casterAt } from '../play/time/clock';
import { withDefaults } from '../rules/fields';
import { SETTINGS } from '../rules/settings';
import { readCasters } from './caster-records';
import { NewerData } from './database';
import { campaignDraft, phoneDraft, showDraft } from './drafts';
import { type Database, inPlay, keysUnder } from './schema';

const FEW_LIBRAMS = 8;

/** Reads only what home shows. Undefined on a new phone. Null where that will not do, and the full load must decide. */
export async function readHomeRecords(database: Database): Promise<Game | null | undefined> {
  const tx = database.transaction(['ledgers', 'records', 'drafts']);
  const records = tx.objectStore('records');
  const { key } = phoneDraft('theme');
  const [rows, theme] = await Promise.all([tx.objectStore('ledgers').getAll(), tx.objectStore('drafts').get(key)]);
  if (rows.some(({ format }) => format > FORMAT)) throw new NewerData();
  showDraft(key, theme);
  const [row] = inPlay(rows);
  if (row?.format !== FORMAT) return row && null;
  const { format: _, clock, ...ledger } = row;
  const resume = campaignDraft('resume', '', row.id);
  const [saved, caster, some, offer] = (await Promise.all([
    records.get([row.id, 'header', 'header']),
    readCasters(records, row.id, row.casterId ?? '').then(([own]) => own),
    // Most campaigns have only a few books, and asking for them now saves a trip to the database.
    records.getAll(keysUnder(row.id, 'librams'), FEW_LIBRAMS),
    tx.objectStore('drafts').get(resume.key),
  ])) as [Header | undefined, Caster | undefined, ShelvedLibram[], unknown];
  showDraft(resume.key, offer);
  if (!saved || !caster || !Object.keys(newCaster('', caster.sheet)).every((field) => field in caster)) return null;
  const header = { ...saved, settings: withDefaults(SETTINGS, saved.settings) };
  const others = await Promise.all(
    caster.books.atHand
      .filter((id) => !some.some((libram) => libram.id === id))
      .map((id) => records.get([row.id, 'librams', id])),
  );
  const librams = byId([...some, ...(others.filter(Boolean) as ShelvedLibram[])]);
  // A record too damaged even for this throws here, and so waits for the full load, which sets it aside.
  casterAt(caster, clock, header);
  return {
    ledger,
    campaign: { ...emptyTables(), header, clock, casters: byId([caster]), librams },
  };
}
