import type { Quota, Requirement } from './path-shape';

export interface Branch {
  kind: 'spell' | 'quota' | 'requirement';
  name: string;
  branches: Branch[];
}

export type Part = { amount: number } & ({ spell: string } | { quota: Quota } | { requirement: Requirement });
export type Item = Part & { distance: number };

/** One way to meet a need. A spell's own prerequisites come before it among the items. */
export interface Way {
  items: Map<string, Item>;
  tree: Branch[];
  /** How far the caster is from it. */
  distance: number;
  size: number;
  /** Less for a way that asks for only part of what another does. */
  weight: number;
}

export function wayOf(items: Way['items'], tree: Branch[]): Way {
  const way = { items, tree, distance: 0, size: 0, weight: 0 };
  for (const item of items.values()) {
    way.distance += item.distance;
    way.size += 'requirement' in item ? 0 : item.amount;
    way.weight += item.amount + 1;
  }
  return way;
}

export const FREE = wayOf(new Map(), []);

export function joined(a: Way, b: Way): Way {
  if (a === FREE || b === FREE) return a === FREE ? b : a;
  const items = new Map(a.items);
  for (const [key, item] of b.items) if ((items.get(key)?.amount ?? -1) < item.amount) items.set(key, item);
  return wayOf(items, [...a.tree, ...b.tree]);
}

function within(small: Way, large: Way): boolean {
  for (const [key, { amount }] of small.items) if ((large.items.get(key)?.amount ?? -1) < amount) return false;
  return true;
}

/** The nearest and then the shortest, without any that asks for all that another does and more. */
export function best(ways: Way[], most: number): Way[] {
  const kept: Way[] = [];
  for (const way of ways.toSorted((a, b) => a.distance - b.distance || a.size - b.size || a.weight - b.weight)) {
    if (kept.length === most) break;
    if (!kept.some((other) => within(other, way))) kept.push(way);
  }
  return kept;
}
