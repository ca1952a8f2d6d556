import { attackLine, type Skill, SKILL_NAMES, SPECIALTIES, type Specialty } from './abilities';
import type { Settings } from './settings';
import { calligraphyName, type Sheet } from './sheet';
import { type Difficulty, nextSkillLevel } from './skill-points';

// What earned points buy outside either magic, at 4th edition's prices.

/** One more level of something on a sheet. */
export interface Advance {
  name: string;
  level: number;
  /** The most that a sheet can hold of it. */
  highest: number;
  points: number;
  /** The sheet with it bought. */
  sheet: Sheet;
}

export const HIGHEST_LEVEL = 50;
const HIGHEST_POOL = 1000;

const STATS = {
  fp: { name: 'FP', points: 3, highest: HIGHEST_POOL },
  er: { name: 'Energy Reserve', points: 3, highest: HIGHEST_POOL },
  hp: { name: 'HP', points: 2, highest: HIGHEST_POOL },
  will: { name: 'Will', points: 5, highest: HIGHEST_LEVEL },
  per: { name: 'Per', points: 5, highest: HIGHEST_LEVEL },
  ht: { name: 'HT', points: 10, highest: HIGHEST_LEVEL },
  dx: { name: 'DX', points: 20, highest: HIGHEST_LEVEL },
  iq: { name: 'IQ', points: 20, highest: HIGHEST_LEVEL },
};
type Stat = keyof typeof STATS;

/** Recover Energy is a spell, and is bought as one. */
const SKILL_BASES = {
  beam: ['dx', 'easy'],
  breath: ['dx', 'easy'],
  gaze: ['dx', 'easy'],
  projectile: ['dx', 'easy'],
  writing: ['iq', 'average'],
  teaching: ['iq', 'average'],
  calligraphy: ['iq', 'hard'],
} satisfies Partial<Record<Skill, ['dx' | 'iq', Difficulty]>>;
type BoughtSkill = keyof typeof SKILL_BASES;
const BOUGHT_SKILLS = Object.keys(SKILL_BASES) as BoughtSkill[];

export type Ability = Stat | BoughtSkill;
export const ABILITIES: Ability[] = [...(Object.keys(STATS) as Stat[]), ...BOUGHT_SKILLS];

const isStat = (ability: Ability): ability is Stat => ability in STATS;
const isSpecialty = (skill: Skill): skill is Specialty => skill in SPECIALTIES;

export const abilityName = (ability: Ability, settings: Settings): string =>
  isStat(ability) ? STATS[ability].name : skillLabel(ability, settings);
export const abilityLevel = (sheet: Sheet, ability: Ability): number | null =>
  isStat(ability) ? sheet[ability] : sheet.skills[ability];

const oneUp = (level: number): number => Math.max(level, Math.min(level + 1, HIGHEST_LEVEL));

export function withSkillsRaised(sheet: Sheet, raised: Skill[]): Sheet {
  const skills = { ...sheet.skills };
  for (const skill of raised) skills[skill] &&= oneUp(skills[skill]);
  return { ...sheet, skills };
}

const basedOn = (attribute: Stat): Skill[] => BOUGHT_SKILLS.filter((skill) => SKILL_BASES[skill][0] === attribute);

/** Whatever is based on an attribute keeps its points, and so rises with it. */
function following(sheet: Sheet, stat: Stat): Sheet {
  if (stat === 'ht') return { ...sheet, fp: Math.min(sheet.fp + 1, HIGHEST_POOL) };
  if (stat !== 'iq') return withSkillsRaised(sheet, basedOn(stat));
  return {
    ...withSkillsRaised(sheet, [...basedOn(stat), 'recoverEnergy']),
    will: oneUp(sheet.will),
    per: oneUp(sheet.per),
    languages: sheet.languages.map(({ name, level }) => ({
      name,
      level: typeof level === 'number' ? oneUp(level) : level,
    })),
    lexicons: sheet.lexicons.map((known) => ({
      ...known,
      drawing: oneUp(known.drawing),
      symbols: known.symbols.map((symbol) => ({ ...symbol, level: oneUp(symbol.level) })),
    })),
  };
}

export function abilityAdvance(sheet: Sheet, ability: Ability, settings: Settings): Advance {
  if (isStat(ability)) {
    const level = sheet[ability] + 1;
    return { ...STATS[ability], level, sheet: { ...following(sheet, ability), [ability]: level } };
  }
  const [attribute, difficulty] = SKILL_BASES[ability];
  // An Innate Attack is bought up from its default, where another specialty gives a better one.
  const from = isSpecialty(ability) ? attackLine(sheet, ability).value : sheet.skills[ability];
  const next = nextSkillLevel(from, sheet[attribute], difficulty);
  return {
    ...next,
    name: abilityName(ability, settings),
    highest: HIGHEST_LEVEL,
    sheet: { ...sheet, skills: { ...sheet.skills, [ability]: next.level } },
  };
}

export const skillLabel = (skill: Skill, settings: Settings): string =>
  skill === 'calligraphy' ? calligraphyName(settings) : SKILL_NAMES[skill];
