import type { Settings } from '../settings';
import type { Sheet } from '../sheet';
import { base, type Figure, figure, modifier } from '../working';
import { empowermentCost } from './points';
import { skillsFor, talentLine } from './skills';
import { fullCost, type Inscription, type SymbolSpell } from './spell';
import { sameTrigger, tidyTrigger } from './triggers';

export type SpellStanding = 'known' | 'improvised' | 'hardcore' | 'out-of-reach';

export const knownLevel = (sheet: Sheet, spell: SymbolSpell): number =>
  sheet.symbolSpells.find((known) => known.id === spell.id)?.level ?? 0;

/** The trigger that a rune was learned with, or else the one that it suggests. */
export const knownTrigger = (sheet: Sheet, spell: SymbolSpell): string =>
  sheet.symbolSpells.find((known) => known.id === spell.id)?.trigger ?? spell.trigger;

/** A sheet's known spells, with this one at a level and, if it is a rune, with a trigger. Level 0 takes it off. */
export function withKnown(
  sheet: Sheet,
  spell: SymbolSpell,
  level: number,
  trigger = knownTrigger(sheet, spell),
): Sheet['symbolSpells'] {
  const words = spell.kind === 'rune' && !sameTrigger(trigger, spell.trigger) && tidyTrigger(trigger);
  const known = { id: spell.id, level, ...(words && { trigger: words }) };
  return [...sheet.symbolSpells.filter(({ id }) => id !== spell.id), ...(level ? [known] : [])];
}

export const hardcoreReach = (sheet: Sheet, settings: Settings): number =>
  Math.floor((empowermentCost(sheet.empowerment) * settings.hardcoreReach) / 100);

/** `listed` is the spell as the campaign lists it. With another trigger than was learned, it is another spell. */
export function standingOf(sheet: Sheet, spell: Inscription, listed: SymbolSpell, settings: Settings): SpellStanding {
  if (knownLevel(sheet, listed) >= spell.level && sameTrigger(spell.trigger, knownTrigger(sheet, listed)))
    return 'known';
  const cost = fullCost(spell, spell.level);
  if (sheet.empowerment === 0) return 'out-of-reach';
  if (cost <= sheet.empowerment * settings.improvisePerLevel) return 'improvised';
  return cost <= hardcoreReach(sheet, settings) ? 'hardcore' : 'out-of-reach';
}

export interface Hardcore {
  target: Figure;
  fp: number;
  /** More extra FP than this buy nothing. */
  usefulExtraFp: number;
}

export function hardcore(sheet: Sheet, spell: Inscription, extraFp: number, settings: Settings): Hardcore {
  const skills = skillsFor(sheet, spell);
  const willBased = skills.drawing - sheet.iq + sheet.will;
  const cost = fullCost(spell, spell.level);
  const paid = empowermentCost(sheet.empowerment);
  const quarters = [settings.hardcoreQuarter, settings.hardcoreHalf, settings.hardcoreThreeQuarters];
  const penalty = quarters.find((_, index) => cost * 4 <= paid * (index + 1)) ?? settings.hardcoreWhole;
  const room = Math.max(0, settings.hardcoreBest - penalty);
  const usefulExtraFp = settings.hardcoreOffset ? Math.ceil(room / settings.hardcoreOffset) : 0;
  const extra = Math.min(extraFp, usefulExtraFp);
  const target = figure(
    willBased > sheet.will
      ? base('Will-based Symbol Drawing', willBased, 'improvising')
      : base('Will', sheet.will, 'improvising'),
    talentLine(skills),
    modifier(`Full cost ${cost} of Empowerment’s ${paid} (check your book)`, penalty, 'improvising'),
    modifier('Extra energy', Math.min(room, extra * settings.hardcoreOffset), 'improvising'),
  );
  return { target, fp: settings.hardcoreFp + extra, usefulExtraFp };
}
