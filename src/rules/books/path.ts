import { capitalised } from '../words';
import { sum } from '../working';
import type { Path, Quota, Requirement } from './path-shape';
import { MAGERY } from './power';

export const blankPath = (): Path => ({ spells: [], quotas: [], requirements: [], count: null });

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

export const pathParts = (path: Path): string[] => [
  ...path.spells,
  ...path.quotas.map(quotaText),
  ...path.requirements.map(requirementText),
];

export const LANGUAGE_GRADES = ['', 'Broken', 'Accented', 'Native'];

export const isMagery = (requirement: Requirement): boolean =>
  requirement.kind === 'trait' && requirement.name === MAGERY;

/** As part of a sentence. */
export function requirementName(requirement: Requirement): string {
  const level = requirement.level || isMagery(requirement) ? ` ${requirement.level}` : '';
  switch (requirement.kind) {
    case 'trait':
    case 'question':
      return `${requirement.name}${level}`;
    case 'skill':
      return `${requirement.name} skill${level}`;
    case 'attributes':
      return `${requirement.names.join('+')}${level}`;
    case 'language': {
      const grade = LANGUAGE_GRADES[requirement.level];
      const details = [requirement.name, capitalised(requirement.use ?? ''), grade && `(${grade})`].filter(Boolean);
      return details.length ? `Language: ${details.join(' ')}` : 'Language';
    }
  }
}

/** As it stands in a list, and as a player would type it. */
export const requirementText = (requirement: Requirement): string =>
  `${requirementName(requirement)}${requirement.kind === 'question' ? '?' : ''}`;
