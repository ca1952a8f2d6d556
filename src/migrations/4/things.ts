// A parchment or a libram now has a revision, and its secret is a record of its own.
import { allConverted } from '../saved-data';
import type { HeldCampaign } from '../saved-data';
import type { Around } from '../converters';
import type { Converters4 } from './format-3';

type Fields = Record<string, unknown>;

interface Thing3 {
  id: string;
  spell: Fields;
  passes?: number;
  secret?: boolean;
  formerHolders?: string[];
  unread?: boolean;
  title?: string;
  quality?: string;
  writerSkill?: number | null;
}

interface Change3 {
  kind: string;
  id: string;
  before: Fields | null;
  after: Fields | null;
}

interface Keyed extends Fields {
  id: string;
}

const distinct = (records: Keyed[]): Keyed[] => [...new Map(records.map((each) => [each.id, each])).values()];

/** The secret things in a caster, a piece of loot, a libram or a book being written. */
function secretsIn(record: unknown): Keyed[] {
  const { ready, carried, parchment, libram } = Object(record) as Fields;
  const things = [record, ready, carried, parchment, libram].flat() as (Thing3 | undefined)[];
  return things.flatMap((thing): Keyed[] => {
    if (!thing?.secret || !thing.spell || thing.unread || thing.quality === 'unknown') return [];
    const { id, title, quality, writerSkill, spell } = thing;
    if (quality) return [{ kind: 'libram', id, title, spell: spell.name, quality, writerSkill }];
    return [
      { kind: 'parchment', id, spell: { id: spell.id, name: spell.name, level: spell.level, symbols: spell.symbols } },
    ];
  });
}

/** A second copy of a thing had an id of its own, and shared the first one's secret. */
function twinSecrets(secrets: Keyed[], { librams }: HeldCampaign): Keyed[] {
  return (librams as (Thing3 | null)[]).flatMap((book) => {
    const [original, twin] = String(book?.id).split('.twin-');
    const secret = twin && secrets.find(({ id }) => id === original);
    return secret && book ? [{ ...secret, id: book.id }] : [];
  });
}

function appraised(appraisal: Fields | null, { shops = [] }: { shops?: { books?: Thing3[] }[] }): Keyed | null {
  const book = shops.flatMap((shop) => shop?.books ?? []).find(({ id }) => id === appraisal?.id);
  return appraisal && { kind: 'libram', writerSkill: book?.writerSkill ?? null, ...(appraisal as Keyed) };
}

/** The header listed each hand-over as `id/passes/giver`, and each purchase as `id/bought`. */
function arrivalsIn(header: unknown): Keyed[] {
  const { received = [] } = Object(header) as { received?: string[] };
  const all = received.map((key) => key.split('/')).map(([id = '', passes]) => ({ id, revision: Number(passes) || 0 }));
  return distinct(all.sort((a, b) => a.revision - b.revision));
}

function changesBetween(kind: string, before: Keyed[], after: Keyed[]): Change3[] {
  const find = (records: Keyed[], id: string): Keyed | null => records.find((each) => each.id === id) ?? null;
  return distinct([...before, ...after])
    .map(({ id }) => ({ kind, id, before: find(before, id), after: find(after, id) }))
    .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after));
}

/** The steps that made a secret, or gave one up. */
const SECRET_STEP = /^((Keep|Give up) a secret|(Make|Roll) a \w+ as loot)$/;

function step4(step: { entry: { title: string }; changes: Change3[] }, held: object): object {
  const secrets = (side: 'before' | 'after'): Keyed[] => step.changes.flatMap((change) => secretsIn(change[side]));
  const changes = step.changes.flatMap((change): Change3[] => {
    const { kind, id, before, after } = change;
    if (kind === 'appraisals')
      return [{ kind: 'secrets', id, before: appraised(before, held), after: appraised(after, held) }];
    return [change, ...(kind === 'header' ? changesBetween('arrivals', arrivalsIn(before), arrivalsIn(after)) : [])];
  });
  if (SECRET_STEP.test(step.entry.title))
    changes.push(...changesBetween('secrets', secrets('before'), secrets('after')));
  return { ...step, changes };
}

function withRecords({ appraisals = [], ...held }: HeldCampaign & { appraisals?: Fields[]; loot?: unknown[] }): object {
  // A caster's copy comes last, since it is the one that edits reached.
  const holders = [...(held.loot ?? []), ...held.writings, ...held.casters, ...held.librams];
  const secrets = [
    ...appraisals.flatMap((each) => appraised(each, held as object) ?? []),
    ...holders.flatMap(secretsIn),
  ];
  return {
    ...held,
    secrets: distinct([...twinSecrets(secrets, held), ...secrets]),
    arrivals: arrivalsIn(held.header),
    ...(held.steps && { steps: allConverted(held.steps, (step: never) => step4(step, held)) }),
  };
}

function thing4(old: Thing3): object {
  const { passes, secret, formerHolders, ...thing } = old;
  // A damaged one stays as it is, to match the copy that was set aside.
  if (passes === undefined) return old;
  return { ...thing, revision: passes, ...(secret && thing.quality && { quality: 'unknown' }) };
}

/** A book that was bought has changed hands once. */
function libram4(libram: Thing3, { header }: Around): object {
  const isBought = (Object(header) as { received?: string[] }).received?.includes(`${libram.id}/bought`);
  return thing4(isBought && 'ownerId' in libram ? { ...libram, passes: (libram.passes ?? 0) || 1 } : libram);
}

/** A ritual under way must go on with the book that is on the shelf. */
function task4(task: { kind: string; target: Thing3 }, { librams }: Around): object {
  const book = task.kind === 'ritual' && (librams as (Thing3 | null)[]).find((each) => each?.id === task.target.id);
  return book && book.secret ? { ...task, target: { ...task.target, quality: 'unknown' } } : task;
}

export const things4: Converters4 = {
  beforeAll: (data) => ({ ...data, campaigns: allConverted(data.campaigns, withRecords) as HeldCampaign[] }),
  parchment: thing4,
  libram: libram4,
  task: task4,
  header: ({ received, ...header }: Fields) => header,
};
