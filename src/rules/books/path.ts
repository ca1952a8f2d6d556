import { capitalised, count } from '../words';
import { sum } from '../working';
import type { Path, Quota, Requirement } from './path-shape';
import { MAGERY } from './power';

export const blankPath = (): Path => ({ spells: [], quotas: [], requirements: [], count: null });

export const unknownPath = (): Path => ({ ...blankPath(), doubt: 'unknown' });

export const listedCount = ({ spells, quotas }: Path): number =>
  spells.length + sum(quotas.map(({ amount }) => amount));

/** Null while nothing has told it. */
export const prerequisiteCount = (path: Path): number | null =>
  path.count ?? (path.doubt === 'unknown' && !pathParts(path).length ? null : listedCount(path));

/** It has spells, or may have, and names none of them. */
export const isUnlisted = (path: Path): boolean => !listedCount(path) && prerequisiteCount(path) !== 0;

export const isUnchosen = (path: Path): boolean =>
  path.doubt === 'unchosen' && path.count === null && !pathParts(path).length;

export const isMinimum = ({ doubt, count }: Path): boolean => doubt === 'minimum' && count === null;

/** Such as "at least 3 prerequisites". */
export function countText(path: Path): string {
  const total = prerequisiteCount(path);
  return total === null
    ? 'prerequisites not known'
    : `${isMinimum(path) ? 'at least ' : ''}${count(total, 'prerequisite')}`;
}

/** The path in a line. */
export function pathText(path: Path): string {
  const parts = pathParts(path).join(', ');
  if (isUnlisted(path))
    return [capitalised(countText(path)), path.count && 'not named', parts].filter(Boolean).join(', ');
  if (!parts) return isUnchosen(path) ? 'None were entered' : 'No prerequisites';
  return isMinimum(path) ? `At least ${parts}` : parts;
}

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
