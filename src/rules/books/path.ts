import { knownSpell, type Sheet } from '../sheet';
import { fold } from '../words';
import { sum } from '../working';
import type { Path, Quota } from './path-shape';
import type { BookSpell } from './spell';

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
  }[kind];
}

export const pathParts = (path: Path): string[] => [...path.spells, ...path.quotas.map(quotaText), ...path.traits];

function quotaProgress({ kind, match }: Quota, known: BookSpell[]): number {
  const matches = (text: string): boolean => fold(text).includes(fold(match));
  switch (kind) {
    case 'any':
      return known.length;
    case 'name':
      return known.filter((spell) => matches(spell.name)).length;
    case 'college':
      return known.filter((spell) => spell.colleges.some(matches)).length;
    case 'colleges':
      return new Set(known.flatMap((spell) => spell.colleges.map(fold))).size;
  }
}

function hasTrait(sheet: Sheet, trait: string): boolean {
  const split = (text: string): [string, number] => {
    const [, name = '', level = '0'] = /^(.*?)(?: (\d+)\+?)?$/.exec(fold(text)) ?? [];
    return [name, Number(level)];
  };
  const [name, level] = split(trait);
  const scores = new Map([
    ['iq', sheet.iq],
    ['dx', sheet.dx],
    ['will', sheet.will],
    ['magery', sheet.magery ?? -1],
  ]);
  const score = scores.get(name);
  if (score !== undefined) return score >= level;
  return sheet.traits
    .map(split)
    .some(([own, ownLevel]) => (own === name || own.startsWith(`${name} (`)) && ownLevel >= level);
}

/** What the caster lacks of a path, in words. A spell never counts towards its own quotas. */
export function missingFrom(sheet: Sheet, path: Path, spellName: string): string[] {
  const others = (): BookSpell[] =>
    sheet.spells.map(({ spell }) => spell).filter(({ name }) => fold(name) !== fold(spellName));
  return [
    ...path.spells.filter((name) => !knownSpell(sheet, name)),
    ...path.quotas.flatMap((quota) => {
      const has = quotaProgress(quota, others());
      return has < quota.amount ? [`${quotaText(quota)} (has ${has})`] : [];
    }),
    ...path.traits.filter((trait) => !hasTrait(sheet, trait)),
  ];
}
