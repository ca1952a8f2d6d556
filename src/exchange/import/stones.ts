import type { StoneDetails } from '../../play/casters/actions';
import { fold, type Named, sameName } from '../../rules/words';
import type { ImportedStone, ImportRemarks } from './imported';

const MOST_OF_A_KIND = 50;

/** A row of equipment may stand for several stones, or for none. */
export function stonesInRow(
  stone: ImportedStone,
  quantity: number | null,
  { leftOut }: ImportRemarks,
): ImportedStone[] {
  const owned = Math.floor(quantity ?? 1);
  if (owned < 1) leftOut.push(`${stone.name}, whose quantity is ${owned}.`);
  if (owned > MOST_OF_A_KIND) leftOut.push(`${stone.name}: all but ${MOST_OF_A_KIND} of the ${owned}.`);
  return Array.from({ length: Math.min(owned, MOST_OF_A_KIND) }, () => stone);
}

/** In whole points, and numbered where they share a name. They get their ids when they are saved. */
export const stonesOf = (stones: ImportedStone[]): StoneDetails[] =>
  stones.map(({ name, capacity, charge }, index) => {
    const earlier = stones.slice(0, index).filter((other) => sameName(other.name, name)).length;
    return {
      id: `new-${index}`,
      name: earlier ? `${name} (${earlier + 1})` : name,
      capacity: Math.max(1, Math.floor(capacity)),
      charge: Math.max(0, Math.floor(Math.min(charge, capacity))),
      recharges: true,
    };
  });

const withoutFigures = (name: string): string => fold(name.replace(/\(\d+\)|\d+/g, ''));

/**
 * The file's stones in its order, then the caster's others. Files have no lasting ids, so the likest are paired first.
 * `lastFile` has the stones that the last import brought, under that file's names.
 */
export function mergedStones(old: StoneDetails[], newer: StoneDetails[], lastFile?: Named[]): StoneDetails[] {
  const listedAs = (stone: StoneDetails): string | undefined =>
    lastFile ? lastFile.find(({ id }) => id === stone.id)?.name : stone.name;
  const pairs = new Map<StoneDetails, StoneDetails>();
  const unmatched = new Set(old);
  const named = (was: StoneDetails, is: StoneDetails): boolean => sameName(listedAs(was) ?? was.name, is.name);
  const grown = (was: StoneDetails, is: StoneDetails): boolean => Boolean(listedAs(was)) && was.capacity < is.capacity;
  const likenesses: (typeof named)[] = [
    (was, is) => named(was, is) && was.capacity === is.capacity,
    named,
    (was, is) => Boolean(listedAs(was)) && was.capacity === is.capacity,
    (was, is) => grown(was, is) && withoutFigures(listedAs(was) ?? '') === withoutFigures(is.name),
    (was, is) => was.capacity === is.capacity,
    (was, is) => Boolean(lastFile) && grown(was, is),
  ];
  for (const alike of likenesses)
    for (const is of newer.filter((each) => !pairs.has(each))) {
      const was = [...unmatched].find((each) => alike(each, is));
      if (was && unmatched.delete(was)) pairs.set(is, was);
    }
  const stones = newer.map((is) => {
    const was = pairs.get(is);
    if (!was) return is;
    // A name that the player gave stays.
    const name = listedAs(was) === was.name ? is.name : was.name;
    return { ...was, name, capacity: is.capacity, charge: Math.min(was.charge, is.capacity) };
  });
  return [...stones, ...unmatched];
}
