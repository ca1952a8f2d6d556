import type { StoneDetails } from '../../../play/points/sheet-actions';
import type { LastFile } from '../../../rules/sheet';
import { fold, type Named, sameName } from '../../../rules/words';
import { fieldOf, type List, type Merge, mergedList, printsOf } from './three-ways';

/** A stone, under the name that a file lists it by. One that no file lists goes by its id. */
type StoneRow = StoneDetails & { listedAs: string; key: string; isRecorded?: boolean };

const withoutFigures = (name: string): string => fold(name.replace(/\(\d+\)|\d+/g, ''));

/** A name that no record vouches for is the file's if it differs only in its figures. */
const lastNamed = (mine: StoneRow, file: StoneRow): StoneRow | undefined =>
  mine.isRecorded || withoutFigures(mine.name) === withoutFigures(file.name)
    ? { ...mine, name: mine.listedAs || file.name }
    : undefined;

/** With no fingerprints, only a changed name shows that the file's row has changed. */
function ifRelisted(mine: StoneRow, file: StoneRow): StoneRow | undefined {
  const last = lastNamed(mine, file);
  return last && !sameName(last.name, file.listedAs) ? mine : undefined;
}

const STONES: List<StoneRow> = {
  name: 'stone',
  key: ({ key }) => key,
  label: ({ name }) => name,
  text: ({ capacity }) => `a stone of ${capacity}`,
  lacking: 'follows',
  fields: [
    fieldOf('name', 'name', {
      // Files often put the size in the name, so a change there is no reason to lose the player's own.
      blend: (mine, file) => (withoutFigures(mine.listedAs) === withoutFigures(file.name) ? mine : undefined),
      recall: lastNamed,
    }),
    // A size is as likely to have been corrected down as up.
    fieldOf('capacity', 'capacity', { recall: ifRelisted, rank: () => 0 }),
    // Earlier releases took every stone for one that recharges.
    fieldOf('recharges', 'recharges', { recall: (mine) => ({ ...mine, recharges: true }) }),
  ],
};

const asListed = (stone: StoneDetails, listedAs = stone.name): StoneRow => ({
  ...stone,
  listedAs,
  key: fold(listedAs),
});

export const stonePrints = (file: StoneDetails[]): LastFile['rows'] =>
  printsOf(
    STONES,
    file.map((stone) => asListed(stone)),
  );

/** Files have no lasting ids, so the likest are paired first. */
function paired(mine: StoneRow[], file: StoneRow[], isRecorded: boolean): Map<StoneRow, StoneRow> {
  type Likeness = (was: StoneRow, is: StoneRow) => boolean;
  const named: Likeness = (was, is) => sameName(was.listedAs || was.name, is.listedAs);
  const grown: Likeness = (was, is) => Boolean(was.listedAs) && was.capacity < is.capacity;
  const likenesses: Likeness[] = [
    (was, is) => named(was, is) && was.capacity === is.capacity,
    named,
    (was, is) => Boolean(was.listedAs) && was.capacity === is.capacity && was.recharges === is.recharges,
    (was, is) => (isRecorded || grown(was, is)) && withoutFigures(was.listedAs) === withoutFigures(is.listedAs),
    (was, is) => was.capacity === is.capacity && (!was.listedAs || is.recharges),
    (was, is) => isRecorded && grown(was, is) && is.recharges,
  ];
  const pairs = new Map<StoneRow, StoneRow>();
  const unmatched = new Set(mine);
  for (const alike of likenesses)
    for (const is of file.filter((each) => !pairs.has(each))) {
      const was = [...unmatched].find((each) => alike(each, is));
      if (was && unmatched.delete(was)) pairs.set(is, was);
    }
  return pairs;
}

/**
 * A stone keeps its id and its charge. `asRead` are the file's stones before any correction in the preview, and
 * `listed` says which stone each of them became.
 */
export function mergedStones(
  merge: Merge,
  own: StoneDetails[],
  file: StoneDetails[],
  asRead: StoneDetails[],
): { stones: StoneDetails[]; listed: Named[] } {
  const recorded = merge.last?.stones;
  const mine = own.map((stone) => {
    const listedAs = recorded ? recorded.find(({ id }) => id === stone.id)?.name : stone.name;
    const row = asListed(stone, listedAs ?? '');
    return { ...row, key: recorded && listedAs ? row.key : stone.id, isRecorded: Boolean(recorded) };
  });
  const newer = file.map((stone) => asListed(stone, asRead.find(({ id }) => id === stone.id)?.name));
  const pairs = paired(mine, newer, Boolean(recorded));

  // A pair is one row, under the key that the last file gave it.
  const keys = new Map([...pairs].map(([is, was]) => [is, was.key]));

  const taken = new Set(keys.values());
  const rows = mergedList(
    merge,
    STONES,
    mine,
    newer.map((is) => ({ ...is, key: keys.get(is) ?? (taken.has(is.key) ? is.id : is.key) })),
  );
  return {
    stones: rows.map(({ id, name, capacity, charge, recharges }) => ({
      id,
      name,
      capacity,
      charge: Math.min(charge, capacity),
      recharges,
    })),
    listed: newer
      .filter((is) => asRead.some(({ id }) => id === is.id))
      .map((is) => ({ id: (pairs.get(is) ?? is).id, name: is.listedAs }))
      .filter(({ id }) => rows.some((row) => row.id === id)),
  };
}
