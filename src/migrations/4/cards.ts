// The GM's phone used to keep a copy of each player, which followed their codes. Each player now has a card.
import { allConverted } from '../saved-data';
import type { HeldCampaign } from '../saved-data';
import { fingerprint, listed } from '../helpers';
import type { Converters4 } from './format-3';

type Fields = Record<string, unknown>;

interface Mention {
  name: string;
  left: number | null;
  kept?: true;
  id?: string;
}

interface Piece3 {
  id: string;
  spell: { name: string; level?: number };
  passes?: number;
  unread?: boolean;
  ownerId?: string;
}

interface Caster3 {
  id: string;
  sheet: Record<'iq' | 'will' | 'per' | 'dx' | 'ht' | 'fp' | 'hp' | 'er', number> & {
    name: string;
    magery: number | null;
    lexicons: unknown[];
    spells: unknown[];
    lastFile?: unknown;
  };
  followed: { knownAs: string[]; shownAt: number; listed: { lists: Record<string, Mention[]> } | null } | null;
  fp: number;
  hp: number;
  er: number;
  stones: { name: string; capacity: number; charge: number }[];
  rest: unknown;
  wounds: { fall: string | null };
  ready: Piece3[];
  carried: Piece3[];
  runes: Piece3[];
  loadouts: unknown[];
  studies: unknown[];
  tasks: { title: string; timed: boolean; endsAt: number }[];
  effects: { name: string; endsAt: number }[];
  missile: unknown;
  purse: number | null;
  points: { earned: number };
}

interface Change3 {
  kind: string;
  id: string;
  before: Fields | null;
  after: Fields | null;
}

const clockOf = ({ ledger, clock }: HeldCampaign): number =>
  Number((ledger as Fields | undefined)?.clock ?? clock) || 0;

const ownedBy = (id: string, records: unknown[]): Piece3[] =>
  (records as (Piece3 | null)[]).filter((each): each is Piece3 => each?.ownerId === id);

const hasSheet = ({ sheet }: Caster3): boolean =>
  sheet.magery !== null || sheet.lexicons.length > 0 || sheet.spells.length > 0 || Boolean(sheet.lastFile);

function holdsAnything(caster: Caster3, { librams, writings }: HeldCampaign): boolean {
  const { id, ready, carried, runes, loadouts, studies, tasks, effects, missile, purse, points } = caster;
  const lists = [ready, carried, runes, loadouts, studies, tasks, effects, ownedBy(id, [...librams, ...writings])];
  return lists.some(({ length }) => length) || Boolean(missile) || purse !== null || points.earned > 0;
}

const pieceMention = ({ id, spell: { name, level = 1 }, passes, unread }: Piece3): Mention => ({
  name: unread ? 'Unread' : level > 1 ? `${name} ${level}` : name,
  left: null,
  ...(passes ? { id } : {}),
});

/** Longer than this, a spell has no set end. */
const A_CENTURY = 100 * 365 * 86_400;

function ownLists(caster: Caster3, clock: number): Record<string, Mention[]> {
  const left = (endsAt: number): number | null => (endsAt - clock > A_CENTURY ? null : Math.max(0, endsAt - clock));
  return {
    tasks: caster.tasks.map(({ title, timed, endsAt }) => ({ name: title, left: timed ? left(endsAt) : null })),
    effects: caster.effects.map(({ name, endsAt }) => ({ name, left: left(endsAt) })),
    ready: caster.ready.map(pieceMention),
    runes: caster.runes.map(pieceMention),
    carried: caster.carried.map(pieceMention),
  };
}

/** A rest and an upkeep are words on a card. The old codes listed no librams. */
const lists4 = ({ tasks = [], effects = [], ...lists }: Record<string, Mention[]>, rest: unknown): object => ({
  librams: [],
  ...lists,
  tasks: [...tasks, ...(rest ? [{ name: 'Resting', left: null }] : [])],
  effects: effects.map(({ name, left, kept }) => (kept ? { name: `${name} (kept up)`, left: null } : { name, left })),
});

function cardOf(caster: Caster3, held: HeldCampaign): object | null {
  const { id, sheet, followed, fp, hp, er } = caster;
  if (!followed) return null;
  const { name, iq, will, per, dx, ht } = sheet;
  const lists = followed.listed?.lists ?? ownLists(caster, clockOf(held));
  return {
    id,
    standing: {
      kind: 'standing',
      id: followed.knownAs.at(-1) ?? id,
      name,
      shownAt: followed.shownAt,
      attributes: { iq, will, per, dx, ht },
      pools: { fp, hp, er },
      full: { fp: sheet.fp, hp: sheet.hp, er: sheet.er },
      stones: caster.stones.map(({ name, capacity, charge }) => ({ name, capacity, charge })),
      fall: caster.wounds.fall,
      lists: lists4({ ...lists, librams: ownedBy(id, held.librams).map(pieceMention) }, caster.rest),
    },
    sheet: hasSheet(caster) ? sheet : null,
  };
}

function withCards(held: HeldCampaign): object {
  const followed = (held.casters as (Caster3 | null)[]).filter((each): each is Caster3 => Boolean(each?.followed));
  const gone = followed.filter((each) => !hasSheet(each) && !holdsAnything(each, held));

  /** Undoing a step must put a card back as it was, and must not bring back a part of a caster who is gone. */
  function changes4(change: Change3): Change3[] {
    const caster = change.kind === 'casters' && followed.find(({ id }) => id === change.id);
    if (!caster) return [change];
    const [before = null, after = null] = [change.before, change.after].map(
      (parts) => parts && (cardOf({ ...caster, ...parts }, held) as Fields | null),
    );
    const isRead = fingerprint([change.before?.followed]) !== fingerprint([change.after?.followed]);
    return [
      ...(gone.includes(caster) ? [] : [change]),
      ...(isRead || gone.includes(caster) ? [{ kind: 'cards', id: change.id, before, after }] : []),
    ];
  }

  return {
    ...held,
    casters: held.casters.filter((each) => !gone.includes(each as Caster3)),
    cards: followed.map((each) => cardOf(each, held)),
    ...(held.steps && {
      steps: allConverted(held.steps, (step: { changes: Change3[] }) => ({
        ...step,
        changes: step.changes.flatMap(changes4),
      })),
    }),
  };
}

export const cards4: Converters4 = {
  beforeAll: (data) => ({ ...data, campaigns: allConverted(data.campaigns, withCards) as HeldCampaign[] }),
  caster: ({ followed, ...caster }: Fields) => caster,
  parcel: (parcel: Fields) =>
    parcel.kind === 'standing'
      ? { ...parcel, lists: lists4(parcel.lists as Record<string, Mention[]>, parcel.rest) }
      : parcel,
  notes(around) {
    const { cards = [], casters } = around as unknown as { cards?: unknown[]; casters: (Caster3 | null)[] };
    const staying = casters.flatMap((each) => (each?.followed ? each.sheet.name : []));
    const notes = ['Each caster who came from another phone now has a card on the GM’s desk.'];
    if (staying.length) notes.push(`${listed(staying)} can still be played on this phone too.`);
    return cards.length ? notes : [];
  },
};
