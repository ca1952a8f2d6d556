import type { Sheet } from '../sheet';
import { capitalised, fold, titled } from '../words';
import { distanceFor, mayName } from './judge-path';
import { familyOf, lettersOf } from './name-patterns';
import { isMagery, quotaText, requirementText } from './path';
import type { Need, Path } from './path-shape';
import { type BookSpell, grimoireId } from './spell';
import { best, type Branch, FREE, type Item, joined, type Part, type Way, wayOf } from './ways';

export interface LibrarySpell {
  /** The folded name; in the grimoire, the spell's id. */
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

export interface FoundPath {
  path: Path;
  tree: Branch[];
}

/** The Magery that a tree asks for however it is met. */
export function mageryOf(need: Need): number | null {
  const level = (each: Need): number => {
    if ('requirement' in each) return isMagery(each.requirement) ? each.requirement.level : -1;
    if ('all' in each) return each.all.reduce((most, part) => Math.max(most, level(part)), -1);
    return 'any' in each && each.any.length
      ? each.any.reduce((least, part) => Math.min(least, level(part)), Infinity)
      : -1;
  };
  const magery = level(need);
  return magery < 0 ? null : magery;
}

const MOST_WAYS = 32;
const DEEPEST = 64;
const MOST_SPELLS = 1000;
/** Items handled, after which only the best way is followed. Real libraries stay far below it. */
const MOST_WORK = 200_000;
const TANGLED = 'The prerequisites are too tangled to follow to the end. Check the count.';

const looseIndexes = new WeakMap<Catalogue, Catalogue>();

/** A name may differ in its marks, or be one of those that a placeholder row stands for. */
export function rowFor(key: string, catalogue: Catalogue): LibrarySpell | undefined {
  if (catalogue.has(key)) return catalogue.get(key);
  const index =
    looseIndexes.get(catalogue) ??
    new Map(
      [...catalogue].map(([name, row]) => [
        name.includes('@') ? `${lettersOf(familyOf(name))}@` : lettersOf(name),
        row,
      ]),
    );
  looseIndexes.set(catalogue, index);
  return index.get(lettersOf(key)) ?? index.get(`${lettersOf(familyOf(key))}@`);
}

export const spellsIn = (need: Need): string[] =>
  'spell' in need ? [need.spell] : ('all' in need ? need.all : 'any' in need ? need.any : []).flatMap(spellsIn);

const pathOf = (parts: Part[]): Path => ({
  spells: parts.flatMap((part) => ('spell' in part ? part.spell : [])),
  quotas: parts.flatMap((part) => ('quota' in part ? part.quota : [])),
  requirements: parts.flatMap((part) => ('requirement' in part ? part.requirement : [])),
  count: null,
});

/**
 * The ways to one spell. Whole sets are compared, since the best way to each part need not be best for all.
 * Each spell's ways are improved until none changes: walking every route through a circle would take for ever.
 */
class Search {
  readonly problems = new Set<string>();
  private readonly found = new Map<string, Way[]>();
  private readonly distances = new Map<string, number>();
  private readonly catalogue: Catalogue;
  private readonly distanceTo: (path: Path) => number;
  private work = 0;

  constructor(catalogue: Catalogue, distanceTo: (path: Path) => number) {
    this.catalogue = catalogue;
    this.distanceTo = distanceTo;
  }

  waysTo(root: LibrarySpell): Way[] {
    const needs = this.reachedFrom(root);
    // The root is left out, so that no way leads through it.
    const order = this.ordered(root.key, needs).slice(0, -1);
    const stale = new Set(order);
    while (stale.size) {
      for (const key of order) {
        if (!stale.delete(key) || !this.improve(key)) continue;
        for (const other of order) if (needs.get(other)?.has(key)) stale.add(other);
      }
    }
    return this.ways(root.need);
  }

  /** The spells within reach, each with those that it names. */
  private reachedFrom({ key, need }: LibrarySpell): Map<string, Set<string>> {
    const needs = new Map<string, Set<string>>();
    const depths = new Map([[key, 0]]);
    for (const [each, depth] of depths) {
      if (depth > DEEPEST || needs.size > MOST_SPELLS) break;
      const named = new Set(spellsIn(each === key ? need : (rowFor(each, this.catalogue)?.need ?? { all: [] })));
      needs.set(each, named);
      this.found.set(each, []);
      for (const next of named) if (!depths.has(next)) depths.set(next, depth + 1);
    }
    return needs;
  }

  /** Prerequisites first, so that without a circle each spell is worked out once. */
  private ordered(root: string, needs: Map<string, Set<string>>): string[] {
    const [entered, done] = [new Set<string>(), new Set<string>()];
    let circle: string | undefined;
    const visit = (key: string): void => {
      if (done.has(key) || !needs.has(key)) return;
      if (entered.has(key)) return void (circle ??= key);
      entered.add(key);
      needs.get(key)?.forEach(visit);
      done.add(key);
    };
    visit(root);
    if (circle)
      this.problems.add(`${this.nameOf(circle)} is among its own prerequisites; that circle is not followed.`);
    return [...done];
  }

  private nameOf(key: string): string {
    const row = rowFor(key, this.catalogue);
    return row && (row.key === key || !row.key.includes('@')) ? row.spell.name : titled(key);
  }

  private improve(key: string): boolean {
    const row = rowFor(key, this.catalogue);
    if (!row)
      this.problems.add(
        `${titled(key)} is in no library or sheet, so it counts as one spell, and the total is a minimum.`,
      );
    const before = this.found.get(key) ?? [];
    const ways = this.best([...before, ...this.endingIn(key, row ? this.ways(row.need) : [FREE])]);
    this.found.set(key, ways);
    return ways.some((way) => !before.includes(way));
  }

  private endingIn(key: string, ways: Way[]): Way[] {
    const name = this.nameOf(key);
    const [id, item] = [`spell/${name}`, this.item(`spell/${name}`, { spell: name, amount: 1 })];
    return ways
      .filter(({ items }) => !items.has(id))
      .map((way) => {
        this.work += way.items.size;
        return wayOf(new Map(way.items).set(id, item), [{ kind: 'spell', name, branches: way.tree }]);
      });
  }

  private item(id: string, part: Part): Item {
    const key = `${id}/${part.amount}`;
    const distance = this.distances.get(key) ?? this.distanceTo(pathOf([part]));
    this.distances.set(key, distance);
    return { ...part, distance };
  }

  private single(kind: Branch['kind'], id: string, name: string, part: Part): Way[] {
    const key = `${kind}/${id}`;
    return [wayOf(new Map([[key, this.item(key, part)]]), [{ kind, name, branches: [] }])];
  }

  private ways(need: Need): Way[] {
    if ('all' in need) return need.all.reduce((ways: Way[], part) => this.both(ways, this.ways(part)), [FREE]);
    if ('any' in need) return need.any.length ? this.either(need.any.map((part) => this.ways(part))) : [FREE];
    if ('spell' in need) {
      if (!this.found.has(need.spell)) this.problems.add(TANGLED);
      return this.found.get(need.spell) ?? this.endingIn(need.spell, [FREE]);
    }
    if ('quota' in need) {
      const { quota } = need;
      return this.single('quota', `${quota.kind}/${quota.match}`, quotaText(quota), { quota, amount: quota.amount });
    }
    const { requirement } = need;
    if (requirement.kind === 'question')
      this.problems.add(`${capitalised(requirement.name)} could not be worked out, and is left to the GM.`);
    // Two levels of one thing share an id, so that only the higher is kept.
    const id = JSON.stringify({ ...requirement, level: 0 });
    return this.single('requirement', id, requirementText(requirement), { requirement, amount: requirement.level });
  }

  private either(choices: Way[][]): Way[] {
    // Not `flat`, which is slow enough to show in a knot of alternatives.
    return this.best(([] as Way[]).concat(...choices));
  }

  private both(these: Way[], those: Way[]): Way[] {
    const ways = these.flatMap((way) => those.map((other) => joined(way, other)));
    for (const { items } of ways) this.work += items.size;
    return this.best(ways);
  }

  private best(ways: Way[]): Way[] {
    if (this.work > MOST_WORK) this.problems.add(TANGLED);
    return best(ways, this.work > MOST_WORK ? 1 : MOST_WAYS);
  }
}

/** A spell's distinct paths, those nearest to the caster first and then the shortest, and whatever stood in the way. */
export function pathsTo(
  listed: LibrarySpell,
  catalogue: Catalogue,
  sheet?: Sheet,
): { paths: FoundPath[]; problems: string[] } {
  const search = new Search(catalogue, sheet ? distanceFor(sheet, listed.spell) : (): number => 0);
  const isImplied = (part: Part): boolean =>
    'requirement' in part && isMagery(part.requirement) && part.amount <= (listed.spell.magery ?? -1);
  const paths = search.waysTo(listed).map(({ items, tree }): FoundPath => {
    const path = pathOf([...items.values()].filter((item) => !isImplied(item)));
    const isWhole = path.spells.every((name) => {
      const row = rowFor(fold(name), catalogue) ?? catalogue.get(grimoireId(name));
      return row && (!row.spell.id || mayName(listed.spell, row.spell));
    });
    return { path: isWhole ? path : { ...path, doubt: 'minimum' }, tree };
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

/** A sheet that came with trees is a library of its own spells. With `sheetsFirst`, its word stands over a library's. */
export function withSheets(catalogue: Catalogue, sheets: Sheet[], sheetsFirst = false): Catalogue {
  const rows = sheets.flatMap(({ spells }) =>
    spells.flatMap(({ spell, need }) => (need ? { key: fold(spell.name), spell, need } : [])),
  );
  if (!rows.length) return catalogue;
  const own = catalogueOf([{ id: '', name: '', spells: rows }]);
  return new Map(sheetsFirst ? [...catalogue, ...own] : [...own, ...catalogue]);
}

export const rowOf = ({ id, name }: BookSpell, catalogue: Catalogue): LibrarySpell | undefined =>
  catalogue.get(id ?? fold(name));

/** What a typed name means: an imported spell, or else the grimoire's. */
export const rowNamed = (name: string, catalogue: Catalogue): LibrarySpell | undefined =>
  catalogue.get(fold(name)) ?? catalogue.get(grimoireId(name));
