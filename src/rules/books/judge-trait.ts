import { type Sheet, type Skill, SKILL_NAMES, SKILLS } from '../sheet';
import { fold } from '../words';
import { sum } from '../working';
import { literacyIn } from './languages';
import { nameTest } from './name-patterns';
import { powersOf } from './power';

/** `ask` is for what a sheet cannot show. */
export type Verdict = 'met' | 'missing' | 'ask';

export function nameAndLevel(text: string): { name: string; level: number } {
  const [, name = '', level = '0'] = /^(.*?)(?: (\d+)\+?)?$/.exec(fold(text)) ?? [];
  return { name, level: Number(level) };
}

const ATTRIBUTE =
  /^(st|dx|iq|ht|will|per|fp|hp|vision|hearing|touch|taste.smell|dodge|fright.check|basic.(speed|move))$/;
/** A path may give a skill without saying that it is one, but no advantage is asked for at such a level. */
const LEAST_SKILL = 10;

function judgeAttributes({ iq, dx, will, per, fp, hp }: Sheet, names: string[], level: number): Verdict {
  const scores = new Map(Object.entries({ iq, dx, will, per, fp, hp }));
  if (!names.every((name) => scores.has(name))) return 'ask';
  return sum(names.map((name) => scores.get(name) ?? 0)) >= level ? 'met' : 'missing';
}

/** A sheet lists only how languages are read, and need not list the caster's own. */
function judgeLanguage(sheet: Sheet, text: string): Verdict {
  const named = text.replace(/\b(languages?|spoken|written|native|accented|broken)\b|@[^@]*@|[^\p{L} ]/gu, '').trim();
  const least = text.includes('native') ? Infinity : text.includes('accented') ? sheet.iq - 1 : -Infinity;
  const candidates = sheet.languages.filter(({ name }) => nameTest(`${named}…`)(name));
  const reads = candidates.some(({ name }) => {
    const reading = literacyIn(sheet, name);
    return reading === 'own' || (reading !== 'none' && reading >= least);
  });
  if (reads) return 'met';
  if (text.includes('written')) return named || !sheet.literate ? 'missing' : 'ask';
  return named && !candidates.length ? 'missing' : 'ask';
}

function skillLevels({ skills, lexicons }: Sheet, fits: (name: string) => boolean): number[] {
  const isIt = (skill: Skill): boolean => fits(SKILL_NAMES[skill]) || fits(`Artist (${SKILL_NAMES[skill]})`);
  return [
    ...SKILLS.filter(isIt).flatMap((skill) => skills[skill] ?? []),
    ...lexicons.filter(({ name }) => fits(`Symbol Drawing (${name})`)).map(({ drawing }) => drawing),
  ];
}

/** One of a path's `traits`. */
export function judgeTrait(sheet: Sheet, trait: string): Verdict {
  if (trait.endsWith('?')) return 'ask';
  const { name, level } = nameAndLevel(trait);
  if (name === 'magery') return (sheet.magery ?? -1) >= level ? 'met' : 'missing';
  const attributes = name.split('+').map((each) => each.trim());
  const byScore = attributes.every((each) => ATTRIBUTE.test(each)) && judgeAttributes(sheet, attributes, level);
  if (byScore === 'met' || byScore === 'missing') return byScore;

  const fits = nameTest(name.replace(/ skill$/, '').replace(/:$/, '…'));
  const levels = [
    ...[...sheet.traits.map(nameAndLevel), ...powersOf(sheet)]
      .filter((own) => fits(own.name))
      // An advantage with no number is its first level.
      .map((own) => own.level || (/magery|investiture/i.test(own.name) ? 0 : 1)),
    ...skillLevels(sheet, fits),
  ];
  if (levels.some((own) => own >= level)) return 'met';
  if (/^((native|accented|broken) )?languages?($|[:.]| ?\(| spoken| written)/.test(name))
    return judgeLanguage(sheet, name);
  return !levels.length && (byScore || name.endsWith(' skill') || level >= LEAST_SKILL) ? 'ask' : 'missing';
}
