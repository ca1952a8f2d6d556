import * as v from 'valibot';
import { byId, type Campaign, type Header, RECORD_KINDS, type RecordKind, type Records } from '../play/campaign';
import { FORMAT, type Game, newLedger } from '../play/game';
import type { Entry } from '../play/journal';
import { liveClock } from '../play/live';
import { migrated } from '../play/migrations/chain';
import type { Holdings } from '../play/migrations/holdings';
import type { Library } from '../rules/books/prerequisites';
import { jsonOf, textOf } from './documents';
import { library } from './schemas/magic';
import { entry, header, RECORD_SCHEMAS } from './schemas/records';
import { amount, id, list, maybe, shape, whole } from './schemas/values';
import { type SetAside, setAsideSchema } from './set-aside';
import { parsed, Unreadable } from './unreadable';

export type SavedCampaign = { header: Header; clock: number; casterId: string | null; journal: Entry[] } & {
  [Kind in RecordKind]: Records[Kind][];
};

export interface Backup {
  madeAt: number;
  campaigns: SavedCampaign[];
  libraries: Library[];
  setAside: SetAside[];
}

// Both far above an import's limits: whatever the app can hold must be restorable.
export const LARGEST_BACKUP_MB = 256;
const DEEPEST_BACKUP = 256;

const backupSchema = shape<Backup>()(
  v.object({
    madeAt: amount,
    campaigns: list(
      v.object({
        header,
        clock: whole,
        casterId: maybe(id),
        journal: list(entry),
        casters: list(RECORD_SCHEMAS.casters),
        librams: list(RECORD_SCHEMAS.librams),
        writings: list(RECORD_SCHEMAS.writings),
        spells: list(RECORD_SCHEMAS.spells),
        lexicons: list(RECORD_SCHEMAS.lexicons),
      }),
    ),
    libraries: list(library),
    setAside: list(setAsideSchema),
  }),
);

export function savedCampaign({ campaign, ledger }: Game, journal: Entry[], now: number): SavedCampaign {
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

/** A saved campaign under a new id, so that it can stand beside the one that it was made from. */
export function restoredGame(saved: SavedCampaign, newId: string, openedAt: number): { game: Game; journal: Entry[] } {
  const tables = Object.fromEntries(RECORD_KINDS.map((kind) => [kind, byId<Records[RecordKind]>(saved[kind])]));
  const campaign = { ...tables, header: { ...saved.header, id: newId }, clock: saved.clock } as Campaign;
  const casterId = (saved.casters.find((caster) => caster.id === saved.casterId) ?? saved.casters[0])?.id ?? null;
  return {
    game: { campaign, ledger: { ...newLedger(newId, openedAt), revision: 1, casterId, entries: saved.journal.length } },
    journal: saved.journal.map((each, index) => ({ ...each, number: index + 1 })),
  };
}

export const backupText = (backup: Backup): string => JSON.stringify({ app: 'inkcast', format: FORMAT, ...backup });

export function readBackup(bytes: Uint8Array): Backup {
  const text = textOf(bytes, LARGEST_BACKUP_MB);
  const json = text.startsWith('{') ? jsonOf(text, DEEPEST_BACKUP) : null;
  if (!v.is(v.object({ app: v.literal('inkcast'), format: v.number() }), json)) {
    throw new Unreadable(
      'This is not an Inkcast backup. A character or a spell library goes under Import, and a code under Receive.',
    );
  }
  if (json.format > FORMAT)
    throw new Unreadable('This backup is from a newer Inkcast. Go online, accept the update, and try it again.');
  return parsed(backupSchema, migrated(json.format, json as Partial<Holdings>), 'backup');
}
