import { SKILL_NAMES } from '../abilities';
import { type Advance, withSkillsRaised } from '../advances';
import type { Settings } from '../settings';
import type { MemorisedSpell, Sheet } from '../sheet';
import { nextSkillLevel } from '../skill-points';
import { spellBase } from './known-level';
import { MAGERY } from './power';

// What earned points buy of book magic.

const HIGHEST_MAGERY = 30;
const HIGHEST_SPELL = 60;

/** 4th edition begins at Magery 0 for 5 points, and 3rd at Magery 1 for 15. */
export function mageryAdvance(sheet: Sheet, { edition }: Settings): Advance {
  const first = edition === '3' ? { level: 1, points: 15 } : { level: 0, points: 5 };
  const next = sheet.magery === null ? first : { level: sheet.magery + 1, points: 10 };
  const raised = withSkillsRaised(sheet, next.level ? ['recoverEnergy'] : []);
  return { ...next, name: MAGERY, highest: HIGHEST_MAGERY, sheet: { ...raised, magery: next.level } };
}

export function knownSpellAdvance(sheet: Sheet, known: MemorisedSpell, { edition }: Settings): Advance {
  const { spell } = known;
  const { level, points } = nextSkillLevel(known.level, spellBase(sheet, spell), spell.veryHard ? 'very hard' : 'hard');
  const spells = sheet.spells.map((each) => (each === known ? { ...known, level } : each));
  // The sheet's Recover Energy is this same spell.
  const rests = SKILL_NAMES.recoverEnergy === spell.name;
  return {
    name: spell.name,
    level,
    // In 3rd edition no level of a Hard spell costs more than 2.
    points: edition === '3' && !spell.veryHard ? Math.min(points, 2) : points,
    highest: HIGHEST_SPELL,
    sheet: { ...withSkillsRaised(sheet, rests ? ['recoverEnergy'] : []), spells },
  };
}
