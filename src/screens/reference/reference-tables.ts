import type { Scene } from '../../play/model/campaign';
import { type Caster, unwounded } from '../../play/model/caster';
import { byName } from '../../rules/words';
import type { ReferenceRow } from '../../ui/magic-view';
import { magicsIn } from '../../ui/magics';

export interface Reference {
  tables: { title: string; rows: ReferenceRow[] }[];
  lines: number;
  leftOut: number;
}

/** What fits on one sheet of A4 or Letter at the smallest print that can be read. */
const MOST_LINES = 200;

/** The page outlasts the moment, so it is worked out for a rested caster in normal mana, with nothing running. */
function atEase({ caster, campaign }: Scene): Scene {
  const { sheet, stones } = caster;
  const rested: Caster = {
    ...caster,
    fp: sheet.fp,
    hp: sheet.hp,
    er: sheet.er,
    stones: stones.map((stone) => ({ ...stone, charge: stone.capacity })),
    wounds: unwounded(),
    books: { ...caster.books, missile: null },
    effects: [],
    tasks: [],
    answers: [],
    repeats: [],
  };
  const header = { ...campaign.header, mana: 'normal' as const, pinned: 0 };
  return { caster: rested, campaign: { ...campaign, header, gm: {}, casters: { [rested.id]: rested } } };
}

export function referenceOf(now: Scene): Reference {
  const scene = atEase(now);
  const { settings } = scene.campaign.header;
  const reference: Reference = { tables: [], lines: 0, leftOut: 0 };
  for (const [title, candidates] of magicsIn(settings).flatMap((magic) => Object.entries(magic.reference(scene)))) {
    const rows = candidates
      .sort(byName)
      .flatMap(({ lines, row }) => ((reference.lines += lines) > MOST_LINES ? [] : row()));
    reference.leftOut += candidates.length - rows.length;
    if (rows.length) reference.tables.push({ title, rows });
  }
  return reference;
}
