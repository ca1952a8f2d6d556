import type { Sheet } from '../sheet';
import { count, fold } from '../words';
import { sum } from '../working';
import { isPowerName, judgeRequirement, traitsOf, type Verdict } from './judge-requirement';
import { nameTest } from './name-patterns';
import { isUnlisted, quotaText, requirementName } from './path';
import type { Path, Quota, Requirement } from './path-shape';
import { asMageFor } from './power';
import { type BookSpell, bookSpellId } from './spell';

// The one judge of prerequisites, for the sheet, the shelf and the scriptorium.

export interface Finding {
  verdict: Verdict;
  text: string;
  /** How many spells it would take to meet it. */
  short: number;
  requirement?: Requirement;
}

/** Words such as "spell to be opposed", where a name should be. */
const DESCRIPTION = /^(any|an?|one) |\b(to be|appropriate|relevant)\b/;

function judgeSpell(name: string, known: BookSpell[]): Finding {
  const fits = nameTest(name);
  // A library may also put a college or a tag there.
  const kind = fold(name).replace(/^(any|an?|one) | spell$/g, '');
  const met =
    known.some((spell) => fits(spell.name)) ||
    (kind !== fold(name) || /^(air|earth|fire|water)$/.test(kind)
      ? known.some(({ colleges, tags }) => [...colleges, ...tags].some((each) => fold(each) === kind))
      : false);
  return { verdict: met ? 'met' : DESCRIPTION.test(fold(name)) ? 'ask' : 'missing', text: name, short: 1 };
}

/** How many spells count, and how many more might, having come without a college or tags. */
export function quotaProgress({ kind, match }: Quota, known: BookSpell[]): [number, number] {
  const fits = nameTest(`…${match}…`);
  const those = (test: (spell: BookSpell) => boolean): number => known.filter(test).length;
  const unplaced = those(({ colleges }) => !colleges.length);
  switch (kind) {
    case 'any':
      return [known.length, 0];
    case 'name':
      return [those(({ name }) => fits(name)), 0];
    case 'tag':
      return [those(({ colleges, tags }) => [...tags, ...colleges].some(fits)), those(({ tags }) => !tags.length)];
    case 'college':
      return [those(({ colleges }) => colleges.some(fits)), unplaced];
    case 'colleges':
      return [new Set(known.flatMap((spell) => spell.colleges.map(fold))).size, unplaced];
  }
}

function judgeQuota(quota: Quota, known: BookSpell[]): Finding {
  const [has, maybe] = quotaProgress(quota, known);
  const short = quota.amount - has;
  return {
    verdict: short <= 0 ? 'met' : short <= maybe ? 'ask' : 'missing',
    text: `${quotaText(quota)} (has ${has})`,
    short,
  };
}

const unlisted = (path: Path): Finding => ({
  verdict: 'ask',
  text: `its ${path.count ? count(path.count, 'prerequisite') : 'prerequisites'}`,
  short: 0,
});

/** A path names spells of its own book: the grimoire's, or the published ones. One that was typed in may name either. */
export const mayName = (goal: BookSpell, other: BookSpell): boolean =>
  goal.id ? Boolean(other.id) : !other.id || goal.imported === null;

export function judgeFor(sheet: Sheet, goal: BookSpell): (path: Path) => Finding[] {
  const id = bookSpellId(goal);
  const known = sheet.spells.map(({ spell }) => spell).filter((spell) => bookSpellId(spell) !== id);
  const nameable = known.filter((spell) => mayName(goal, spell));
  const names = new Set(nameable.map(({ name }) => fold(name)));
  return (path) => [
    ...(isUnlisted(path) ? [unlisted(path)] : []),
    ...path.spells.map((text): Finding =>
      names.has(fold(text)) ? { verdict: 'met', text, short: 0 } : judgeSpell(text, nameable),
    ),
    ...path.quotas.map((quota) => judgeQuota(quota, known)),
    ...path.requirements.map((requirement) => ({
      verdict: judgeRequirement(sheet, requirement),
      text: requirementName(requirement),
      short: 0,
      requirement,
    })),
  ];
}

/** Each part of a path, in order. A spell never counts towards itself. `sheet` is as `asMageFor` gives it. */
export const judgePath = (sheet: Sheet, path: Path, goal: BookSpell): Finding[] => judgeFor(sheet, goal)(path);

export const partsThatAre = (verdict: Verdict, findings: Finding[]): string[] =>
  findings.filter((each) => each.verdict === verdict).map(({ text }) => text);

// Any number of spells is nearer than an advantage, and any advantage than another kind of magic.
const FAR = { question: 1, spell: 100, trait: 1e6, power: 1e9 };

/** How far this caster is from a path to the spell; 0 when they surely qualify. */
export function distanceFor(sheet: Sheet, spell: BookSpell): (path: Path) => number {
  const judge = judgeFor(asMageFor(sheet, spell), spell);
  const held = traitsOf(sheet).map(({ name }) => name);
  const distance = ({ verdict, short, requirement }: Finding): number => {
    if (verdict !== 'missing') return verdict === 'ask' ? FAR.question : 0;
    if (short) return short * FAR.spell;
    const name = requirement?.kind === 'trait' ? requirement.name : '';
    return isPowerName(name) && !held.some(nameTest(name)) ? FAR.power : FAR.trait;
  };
  return (path) => sum(judge(path).map(distance));
}
