import { converted, type HeldCampaign, type Migration, type SavedData } from './saved-data';

// A step says how one record of a kind changes. This file finds every such record, wherever it lies.

/** The old records around the one being converted, as yet unchecked. Outside any campaign the lists are empty. */
export interface Around extends HeldCampaign {
  id: string;
  clock: number;
  /** That campaign's own. */
  drafts: [key: string[], value: unknown][];
}

/** Where records lie in a value: it is one of a kind, or its fields hold some. A list holds one in each item. */
export type Shape<Kind extends string> =
  Kind | { [field: string]: Shape<Kind> } | ((value: never) => Shape<Kind> | undefined);

type Outermost = 'campaign' | 'library' | 'parcel' | 'draft';

/** For each kind of record in one format, the records that it holds. */
export type Nesting<Kind extends string> = Record<Kind | Outermost, Shape<Kind | Outermost>>;

/** A converter gets a record whose inner records are converted already. One that throws leaves it as it was. */
export type Converters<Kind extends string> = {
  [Each in Kind | Outermost]?: (record: never, around: Around) => unknown;
} & {
  /** What the player must be told of a campaign's upgrade. All of it goes into one journal entry. */
  notes?: (around: Around) => string[];
  /** For what no one record can say. The first sees all the data in the old format, and the second in the new. */
  beforeAll?: (data: SavedData) => SavedData;
  afterAll?: (data: SavedData) => SavedData;
};

type Fields = Record<string, unknown>;
const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const NOWHERE: Around = {
  id: '',
  clock: 0,
  header: undefined,
  casters: [],
  librams: [],
  writings: [],
  spells: [],
  lexicons: [],
  drafts: [],
};

function aroundOf(held: HeldCampaign, drafts: SavedData['drafts']): Around {
  const { header, ledger, clock } = fieldsOf(held);
  const id = String(fieldsOf(ledger).id ?? fieldsOf(header).id);
  return {
    ...NOWHERE,
    ...held,
    id,
    clock: Number(fieldsOf(ledger).clock ?? clock) || 0,
    drafts: listOf(drafts).filter((draft) => listOf(listOf(draft)[0])[0] === id) as Around['drafts'],
  };
}

/** The entry is no undo step: an upgrade cannot be taken back. */
function withEntry(held: HeldCampaign, id: string, clock: number, notes: string[]): HeldCampaign {
  if (!notes.length || !Array.isArray(held.journal)) return held;
  const [ledger, last] = [fieldsOf(held.ledger), fieldsOf(held.journal.at(-1))];
  const number = Math.max(held.journal.length, Number(last.number) || 0, Number(ledger.entries) || 0) + 1;
  const entry = {
    id,
    number,
    at: Number(last.at ?? ledger.openedAt) || 0,
    clock,
    seconds: 0,
    casterId: null,
    casterName: '',
    taskId: null,
    title: 'Inkcast was updated',
    rolls: [],
    notes,
    reroll: false,
    fate: 'stands',
  };
  return {
    ...held,
    journal: [...held.journal, entry],
    ...(isObject(held.ledger) && { ledger: { ...ledger, entries: number } }),
  };
}

/** The step to a format, from the old format's nesting and sets of converters, which are applied in order. */
export function stepTo<Kind extends string>(
  format: number,
  nesting: Nesting<Kind>,
  sets: Converters<Kind>[],
): Migration {
  type Any = Kind | Outermost;

  /** What no converter changes stays the same object, and so is not written again. */
  function walk(value: unknown, shape: Shape<Any> | undefined, around: Around): unknown {
    if (!shape || !isObject(value)) return value;
    if (Array.isArray(value)) {
      const items = value.map((item) => converted(item, () => walk(item, shape, around)));
      return items.some((item, index) => item !== value[index]) ? items : value;
    }
    if (typeof shape === 'function') return walk(value, shape(value as never), around);
    if (typeof shape === 'string')
      return sets.reduce<unknown>(
        (record, { [shape]: convert }) => (convert ? converted(record, (old: never) => convert(old, around)) : record),
        walk(value, nesting[shape], around),
      );
    const changed = Object.entries(shape)
      .map(([field, inner]) => [field, walk(value[field], inner, around)] as const)
      .filter(([field, inner]) => inner !== value[field]);
    return changed.length ? { ...value, ...Object.fromEntries(changed) } : value;
  }

  const hooked = (data: SavedData, hook: 'beforeAll' | 'afterAll'): SavedData =>
    sets.reduce((all, { [hook]: change }) => (change ? (converted(all, change) as SavedData) : all), data);

  function campaign(held: HeldCampaign, around: Around): unknown {
    const notes = sets.flatMap((set) => converted([], () => set.notes?.(around) ?? []) as string[]);
    return walk(withEntry(held, `format-${format}`, around.clock, notes), 'campaign', around);
  }

  /** A caster's code brings its own books and spells. */
  function parcel(old: unknown): unknown {
    const { caster, ...own } = fieldsOf(old);
    return walk(old, 'parcel', caster ? { ...NOWHERE, ...own, casters: [caster] } : NOWHERE);
  }

  function step(given: SavedData): SavedData {
    const data = hooked(given, 'beforeAll');
    const arounds = data.campaigns.map((held) => aroundOf(held, data.drafts));
    const draft = ([key, value]: [string[], unknown]): unknown => {
      const around = arounds.find(({ id }) => id === key[0]) ?? NOWHERE;
      const next = walk({ key, value }, 'draft', around) as { key: unknown; value: unknown } | null;
      return next && [next.key, next.value];
    };
    const all = {
      ...data,
      campaigns: data.campaigns.map((held, index) => converted(held, () => campaign(held, arounds[index] ?? NOWHERE))),
      libraries: walk(data.libraries, 'library', NOWHERE),
      parcels: data.parcels.map((each) => converted(each, parcel)),
      drafts: data.drafts.map((each) => converted(each, draft)).filter((each) => each !== null),
    };
    return hooked(all as SavedData, 'afterAll');
  }

  return <Held extends HeldCampaign>(data: SavedData<Held>) => converted(data, step) as SavedData<Held>;
}
