import * as v from 'valibot';
import {
  byId,
  type Campaign,
  type Header,
  RECORD_KINDS,
  type RecordKind,
  type Records,
} from '../../play/model/campaign';
import { seatIn } from '../../play/model/actors';
import { FORMAT, type Game, newLedger } from '../../play/history/game';
import type { JournalEntry } from '../../play/model/journal';
import { migrated } from '../../migrations/chain';
import type { SavedData } from '../../migrations/saved-data';
import { liveClock } from '../../play/time/live';
import type { Library } from '../../rules/books/prerequisites';
import { sum } from '../../rules/working';
import { holdsCode } from '../codes/message';
import { DEEPEST_BACKUP, jsonOf, textOf } from '../documents';
import { jsonKind, markupKind, refusalOf } from '../file-kinds';
import type { Progress } from '../progress';
import { type CasterDrafts, checkedDraft, type DraftKey } from '../schemas/drafts';
import { library } from '../schemas/magic';
import { entry, header, RECORD_SCHEMAS } from '../schemas/records';
import { amount, id, list, maybe, shape, text, whole } from '../schemas/values';
import { parsed, Unreadable } from '../unreadable';
import { type SetAside, setAsideSchema } from './set-aside';

export type SavedCampaign = {
  header: Header;
  clock: number;
  casterId: string | null;
  journal: JournalEntry[];
  /** A restore had put it away, and so it arrives put away. */
  putAway?: true;
} & {
  [Kind in RecordKind]: Records[Kind][];
};

export interface Backup {
  madeAt: number;
  campaigns: SavedCampaign[];
  libraries: Library[];
  drafts: [DraftKey, unknown][];
  setAside: SetAside[];
}

// Far above an import's limits: whatever the app can hold must be restorable.
export const LARGEST_BACKUP_MB = 256;

const ENTRIES_AT_A_TIME = 1000;

/** A kind of record that is newer than the backup has none in it. */
const tables = Object.fromEntries(
  RECORD_KINDS.map((kind) => [kind, v.optional(list(RECORD_SCHEMAS[kind]), [])]),
) as unknown as { [Kind in RecordKind]: v.GenericSchema<unknown, Records[Kind][]> };

/** Journals are checked afterwards, a stretch at a time. */
const backupSchema = shape<Backup>()(
  v.object({
    madeAt: amount,
    campaigns: list(
      v.object({
        header,
        clock: whole,
        casterId: maybe(id),
        putAway: v.exactOptional(v.literal(true)),
        journal: v.custom<JournalEntry[]>(Array.isArray),
        ...tables,
      }),
    ),
    libraries: list(library),
    drafts: list(v.tuple([v.tuple([text, text, text, text]), v.unknown()])),
    setAside: list(setAsideSchema),
  }),
);

export function savedCampaign({ campaign, ledger }: Game, journal: JournalEntry[], now: number): SavedCampaign {
  const records = Object.fromEntries(
    RECORD_KINDS.map((kind) => [kind, Object.values<Records[RecordKind]>(campaign[kind])]),
  );
  return {
    header: campaign.header,
    clock: liveClock(campaign.clock, ledger.live, now),
    casterId: ledger.casterId,
    ...records,
    journal,
  } as SavedCampaign;
}

/** These speak of this phone's own backups and timer, and would be untrue on another. */
const LEFT_BEHIND = ['restored', 'backed-up', 'time-shown'];

/** The readable drafts of the phone and of these games. A backup has no undo history, so only the latest choices count. */
export function savedDrafts(drafts: Backup['drafts'], games: Game[]): Backup['drafts'] {
  return drafts.flatMap(([key, stored]): Backup['drafts'] => {
    const [campaignId, , kind] = key;
    const ledger = games.find(({ ledger }) => ledger.id === campaignId)?.ledger;
    const value = checkedDraft(kind, stored);
    if (value === undefined || LEFT_BEHIND.includes(kind) || (campaignId && !ledger)) return [];
    if (kind !== 'choices') return [[key, value]];
    const latest = (value as CasterDrafts['choices']).filter(({ after }) => after === (ledger?.last?.id ?? null));
    return [[key, latest.map((each) => ({ ...each, after: null }))]];
  });
}

/** A saved campaign under a new id, so that it can stand beside the one that it was made from. */
export function restoredGame(
  saved: SavedCampaign,
  newId: string,
  openedAt: number,
): { game: Game; journal: JournalEntry[] } {
  const tables = Object.fromEntries(RECORD_KINDS.map((kind) => [kind, byId<Records[RecordKind]>(saved[kind])]));
  const campaign = { ...tables, header: { ...saved.header, id: newId }, clock: saved.clock } as Campaign;
  const casterId = seatIn(campaign, saved.casterId);
  return {
    game: { campaign, ledger: { ...newLedger(newId, openedAt), revision: 1, casterId, entries: saved.journal.length } },
    journal: saved.journal.map((each, index) => ({ ...each, number: index + 1 })),
  };
}

export const backupText = (backup: Backup): string => JSON.stringify({ app: 'inkcast', format: FORMAT, ...backup });

export const entriesIn = ({ campaigns }: Backup): number => sum(campaigns.map(({ journal }) => journal.length));

async function checkJournals(backup: Backup, progress: Progress): Promise<void> {
  let checked = 0;
  for (const { journal } of backup.campaigns)
    for (const [index, each] of journal.entries()) {
      journal[index] = parsed(entry, each, `backup’s journal entry ${index + 1}`);
      if (checked++ % ENTRIES_AT_A_TIME === 0) await progress(checked / entriesIn(backup));
    }
}

export async function readBackup(bytes: Uint8Array, progress: Progress = () => undefined): Promise<Backup> {
  const file = textOf(bytes, LARGEST_BACKUP_MB);
  // One that was sent as a message may have a greeting before it.
  const content = file.startsWith('{') ? file : file.slice(Math.max(0, file.search(/\{\s*"app":\s*"inkcast"/)));
  await progress(0);
  const json = content.startsWith('{') ? jsonOf(content, DEEPEST_BACKUP) : null;
  if (!v.is(v.object({ app: v.literal('inkcast'), format: v.number() }), json)) {
    const kind = json ? jsonKind(json) : holdsCode(content) ? 'code' : markupKind(content);
    const advice = kind && kind !== 'backup' ? refusalOf(kind).message : 'Choose the file that “Download” saved.';
    throw new Unreadable(`That is not an Inkcast backup. ${advice}`);
  }
  if (json.format > FORMAT)
    throw new Unreadable('This backup is from a newer Inkcast. Go online, accept the update, and try it again.');
  const backup = parsed(backupSchema, migrated(json.format, json as Partial<SavedData>), 'backup');
  await checkJournals(backup, progress);
  return backup;
}
