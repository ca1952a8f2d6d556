import { titled } from '../words';
import { quotaText } from './path';
import type { Path, Quota } from './path-shape';
import type { BookSpell } from './spell';

/** A spell's prerequisites, as a tree. `spell` is a folded name. */
export type Need =
  | { all: Need[] }
  | { any: Need[] }
  | { spell: string }
  | { quota: Quota }
  | { trait: string; level: number }
  | { unknown: string };

export interface LibrarySpell {
  /** The folded name. */
  key: string;
  spell: BookSpell;
  need: Need;
}

export interface Library {
  /** Its file's name, folded: a newer copy replaces the older. */
  id: string;
  name: string;
  spells: LibrarySpell[];
}

export type Catalogue = Map<string, LibrarySpell>;

export interface Branch {
  kind: 'spell' | 'quota' | 'trait';
  name: string;
  branches: Branch[];
}

export interface FoundPath {
  path: Path;
  tree: Branch[];
}

/** The Magery that a tree asks for however it is met. */
export function mageryOf(need: Need): number | null {
  const level = (each: Need): number => {
    if ('trait' in each) return each.trait === 'Magery' ? each.level : -1;
    if ('all' in each) return each.all.reduce((most, part) => Math.max(most, level(part)), -1);
    return 'any' in each && each.any.length
      ? each.any.reduce((least, part) => Math.min(least, level(part)), Infinity)
      : -1;
  };
  const magery = level(need);
  return magery < 0 ? null : magery;
}

type Item = { amount: number } & ({ spell: string } | { quota: Quota } | { trait: string });

/** One way to meet a need. A spell's own prerequisites come before it among the items. */
interface Way {
  items: Map<string, Item>;
  size: number;
  tree: Branch[];
}

const FREE: Way = { items: new Map(), size: 0, tree: [] };
const MOST_WAYS = 32;
const DEEPEST = 64;
/** Items handled, after which only the shortest way is followed. Real libraries stay far below it. */
const MOST_WORK = 200_000;

const wayOf = (items: Way['items'], tree: Branch[]): Way => {
  let size = 0;
  for (const item of items.values()) size += 'trait' in item ? 0 : item.amount;
  return { items, size, tree };
};

const single = (key: string, item: Item, kind: Branch['kind'], name: string): Way =>
  wayOf(new Map([[key, item]]), [{ kind, name, branches: [] }]);

function joined(a: Way, b: Way): Way {
  if (a === FREE || b === FREE) return a === FREE ? b : a;
  const items = new Map(a.items);
  for (const [key, item] of b.items) if ((items.get(key)?.amount ?? -1) < item.amount) items.set(key, item);
  return wayOf(items, [...a.tree, ...b.tree]);
}

function within(small: Way, large: Way): boolean {
  for (const [key, { amount }] of small.items) if ((large.items.get(key)?.amount ?? -1) < amount) return false;
  return true;
}

const traitText = (trait: string, level: number): string => (level || trait === 'Magery' ? `${trait} ${level}` : trait);

/** Walks the trees of one spell. Whole sets are compared, since the best way to each part need not be best for all. */
class Search {
  readonly problems = new Set<string>();
  private readonly done = new Map<string, Way[]>();
  private readonly open = new Set<string>();
  private readonly catalogue: Catalogue;
  private circles = 0;
  private work = 0;

  constructor(catalogue: Catalogue, key: string) {
    this.catalogue = catalogue;
    this.open.add(key);
  }

  ways(need: Need): Way[] {
    if ('all' in need) {
      return need.all.reduce(
        (ways: Way[], part) => {
          const more = this.ways(part);
          return this.minimal(ways.flatMap((way) => more.map((each) => joined(way, each))));
        },
        [FREE],
      );
    }
    if ('any' in need) return need.any.length ? this.minimal(need.any.flatMap((part) => this.ways(part))) : [FREE];
    if ('spell' in need) return this.done.get(need.spell) ?? this.waysTo(need.spell);
    if ('quota' in need) {
      const { quota } = need;
      return [single(`quota/${quota.kind}/${quota.match}`, { quota, amount: quota.amount }, 'quota', quotaText(quota))];
    }
    if ('trait' in need)
      return [
        single(
          `trait/${need.trait}`,
          { trait: need.trait, amount: need.level },
          'trait',
          traitText(need.trait, need.level),
        ),
      ];
    this.problems.add(`${need.unknown} could not be worked out, and is left to the GM.`);
    return [FREE];
  }

  private waysTo(key: string): Way[] {
    const found = this.catalogue.get(key);
    const name = found?.spell.name ?? titled(key);
    if (this.open.has(key)) {
      this.circles++;
      this.problems.add(`${name} is among its own prerequisites; that circle is not followed.`);
      return [];
    }
    const tooFar = this.open.size > DEEPEST || this.work > MOST_WORK;
    if (!found)
      this.problems.add(`${name} is in no imported library, so it counts as one spell with no prerequisites.`);
    if (tooFar) this.problems.add('The prerequisites are too tangled to follow to the end. Check the count.');
    const circles = this.circles;
    this.open.add(key);
    const ways = (found && !tooFar ? this.ways(found.need) : [FREE]).map((way) =>
      wayOf(new Map(way.items).set(`spell/${key}`, { spell: name, amount: 1 }), [
        { kind: 'spell', name, branches: way.tree },
      ]),
    );
    this.open.delete(key);
    // An answer that ran into a circle holds only for the way by which it was reached.
    if (circles === this.circles) this.done.set(key, ways);
    return ways;
  }

  /** The shortest first, without any that asks for all that another does and more. */
  private minimal(ways: Way[]): Way[] {
    this.work += ways.reduce((work, way) => work + way.items.size, 1);
    if (ways.length < 2) return ways;
    const weight = (way: Way): number => [...way.items.values()].reduce((total, item) => total + item.amount + 1, 0);
    const kept: Way[] = [];
    const most = this.work > MOST_WORK ? 1 : MOST_WAYS;
    for (const way of ways.sort((a, b) => a.size - b.size || weight(a) - weight(b))) {
      if (kept.length < most && !kept.some((other) => within(other, way))) kept.push(way);
    }
    return kept;
  }
}

/** A spell's distinct paths, shortest first, and whatever stood in the way of finding them. */
export function pathsTo(
  { key, spell, need }: LibrarySpell,
  catalogue: Catalogue,
): { paths: FoundPath[]; problems: string[] } {
  const search = new Search(catalogue, key);
  const paths = search.ways(need).map(({ items, tree }): FoundPath => {
    const all = [...items.values()];
    const traits = all.flatMap((item) =>
      'trait' in item && !(item.trait === 'Magery' && item.amount <= (spell.magery ?? -1))
        ? traitText(item.trait, item.amount)
        : [],
    );
    const path = {
      spells: all.flatMap((item) => ('spell' in item ? item.spell : [])),
      quotas: all.flatMap((item) => ('quota' in item ? item.quota : [])),
      traits,
      count: null,
    };
    return { path, tree };
  });
  return { paths, problems: [...search.problems] };
}

/** Where a name is in several libraries, the first has it. */
export function catalogueOf(libraries: Library[]): Catalogue {
  const catalogue: Catalogue = new Map();
  for (const { spells } of libraries)
    for (const each of spells) if (!catalogue.has(each.key)) catalogue.set(each.key, each);
  return catalogue;
}
