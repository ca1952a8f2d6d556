import { titled } from '../words';
import { quotaText, requirementText } from './path';
import type { Need } from './path-shape';
import { type Catalogue, type LibrarySpell, rowFor, spellsIn } from './prerequisites';

// A college drawn as a tree. Prerequisites cross and rejoin, so a spell hangs from the last of its own that it names.

export interface Bough {
  row: LibrarySpell;
  boughs: Bough[];
}

/** `rows` are in an order in which they can be learned. */
export function treeOf(rows: LibrarySpell[]): Bough[] {
  const parentOf = ({ need }: LibrarySpell): LibrarySpell | undefined =>
    rows.findLast(({ key }) => spellsIn(need).includes(key));
  const under = (parent?: LibrarySpell): Bough[] =>
    rows.filter((row) => parentOf(row) === parent).map((row) => ({ row, boughs: under(row) }));
  return under();
}

/** What a spell itself asks for, such as "Magery 1 · Cart Rut · Turned Signpost or Spit and Shake". */
export function needText(need: Need, catalogue: Catalogue, nested = false): string {
  if ('spell' in need) return rowFor(need.spell, catalogue)?.spell.name ?? titled(need.spell);
  if ('quota' in need) return quotaText(need.quota);
  if ('requirement' in need) return requirementText(need.requirement);
  if ('any' in need) return need.any.map((part) => needText(part, catalogue, true)).join(' or ');
  const parts = need.all.map((part) => needText(part, catalogue, nested)).filter(Boolean);
  return nested && parts.length > 1 ? `(${parts.join(' · ')})` : parts.join(' · ');
}
