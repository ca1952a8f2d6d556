import { sum } from '../working';
import type { Path, Quota } from './path-shape';

export const blankPath = (): Path => ({ spells: [], quotas: [], traits: [], count: null });

export const prerequisiteCount = (path: Path): number =>
  path.count ?? path.spells.length + sum(path.quotas.map((quota) => quota.amount));

export function quotaText({ kind, match, amount }: Quota): string {
  const spells = amount === 1 ? 'spell' : 'spells';
  return {
    college: `any ${amount} ${match} ${spells}`,
    colleges: `spells of ${amount} colleges`,
    any: `any ${amount} ${spells}`,
    name: `any ${amount} “${match}” ${spells}`,
    tag: `any ${amount} ${spells} tagged ${match}`,
  }[kind];
}

export const pathParts = (path: Path): string[] => [...path.spells, ...path.quotas.map(quotaText), ...path.traits];

export const LANGUAGE_GRADES = ['None', 'Broken', 'Accented', 'Native'];

export function traitText(trait: string, level: number): string {
  if (level && /^Language.*(Spoken|Written)$/.test(trait)) return `${trait} (${LANGUAGE_GRADES[level]})`;
  return level || trait === 'Magery' ? `${trait} ${level}` : trait;
}
