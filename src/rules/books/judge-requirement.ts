import { type Skill, SKILL_NAMES, SKILLS } from '../abilities';
import type { Sheet } from '../sheet';
import { fold } from '../words';
import { sum } from '../working';
import { literacyIn } from './languages';
import { nameTest } from './name-patterns';
import { isMagery } from './path';
import type { Requirement } from './path-shape';
import { powersOf } from './power';
import { nameAndLevel } from './typed-requirement';

/** `ask` is for what a sheet cannot show. */
export type Verdict = 'met' | 'missing' | 'ask';

const atLeast = (own: number, level: number): Verdict => (own >= level ? 'met' : 'missing');

/** The player's own list of traits is in their words. */
export const traitsOf = (sheet: Sheet): { name: string; level: number }[] => [
  ...sheet.traits.map(nameAndLevel),
  ...powersOf(sheet),
];

export const isPowerName = (name: string): boolean => /magery|investiture/i.test(name);
/** A path may give a skill without saying that it is one, but no advantage is asked for at such a level. */
const LEAST_SKILL = 10;

/** A sheet lists ST and the like among its traits, if at all. */
function judgeAttributes(sheet: Sheet, names: string[], level: number): Verdict {
  const { iq, dx, ht, will, per, fp, hp } = sheet;
  const scores = new Map([
    ...traitsOf(sheet).map((own) => [fold(own.name), own.level] as const),
    ...Object.entries({ iq, dx, ht, will, per, fp, hp }),
  ]);
  const own = names.flatMap((name) => scores.get(fold(name)) ?? []);
  return own.length < names.length ? 'ask' : atLeast(sum(own), level);
}

/** A sheet lists only how languages are read, and need not list the caster's own. */
function judgeLanguage(sheet: Sheet, { name: named, use, level }: Extract<Requirement, { kind: 'language' }>): Verdict {
  const least = [-Infinity, -Infinity, sheet.iq - 1][level] ?? Infinity;
  const isListed = (trait: string): boolean => fold(trait).startsWith(`language: ${fold(named)}`);
  if (!use && !level && sheet.traits.some(isListed)) return 'met';
  const candidates = sheet.languages.filter(({ name }) => nameTest(`${named}…`)(name));
  const reads = candidates.some(({ name }) => {
    const reading = literacyIn(sheet, name);
    return reading === 'own' || (reading !== 'none' && reading >= least);
  });
  if (reads) return 'met';
  if (use === 'written') return named || !sheet.literate ? 'missing' : 'ask';
  return named && !candidates.length ? 'missing' : 'ask';
}

function skillLevels({ skills, lexicons }: Sheet, fits: (name: string) => boolean): number[] {
  const isIt = (skill: Skill): boolean => fits(SKILL_NAMES[skill]) || fits(`Artist (${SKILL_NAMES[skill]})`);
  return [
    ...SKILLS.filter(isIt).flatMap((skill) => skills[skill] ?? []),
    ...lexicons.filter(({ name }) => fits(`Symbol Drawing (${name})`)).map(({ drawing }) => drawing),
  ];
}

/** The caster's levels in whatever bears the name, be it a trait or a skill. */
function levelsIn(sheet: Sheet, name: string): number[] {
  const fits = nameTest(name.replace(/:$/, '…'));
  return [
    ...traitsOf(sheet)
      .filter((own) => fits(own.name))
      // An advantage with no number is its first level.
      .map((own) => own.level || (isPowerName(own.name) ? 0 : 1)),
    ...skillLevels(sheet, fits),
  ];
}

export function judgeRequirement(sheet: Sheet, requirement: Requirement): Verdict {
  const { level } = requirement;
  if (isMagery(requirement)) return atLeast(sheet.magery ?? -1, level);
  if (requirement.kind === 'question') return 'ask';
  if (requirement.kind === 'attributes') return judgeAttributes(sheet, requirement.names, level);
  if (requirement.kind === 'language') return judgeLanguage(sheet, requirement);
  const levels = levelsIn(sheet, requirement.name);
  if (levels.length) return atLeast(Math.max(...levels), level);
  return requirement.kind === 'skill' || level >= LEAST_SKILL ? 'ask' : 'missing';
}
