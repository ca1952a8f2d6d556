import { findEffect } from '../effects/table';
import type { RuleObjection } from '../objections';
import type { Settings } from '../settings';
import type { Sheet } from '../sheet';
import { empowermentObjections, repertoireObjections } from './budget';
import { hardcore, hardcoreReach, knownLevel, knownTrigger, type SpellStanding, standingOf } from './improvisation';
import { empowermentNeeded, isLearnable } from './points';
import { symbolObjections } from './skills';
import { designOf, fullCost, type Inscription, isLevelled, kindObjections, type SymbolSpell } from './spell';

// The level at which a spell is put before a caster. Its sentence is true from level 1 on.

const HIGHEST_LEVEL = 50;

/** The last of an unbroken run of levels that fit, within the campaign's limit on damage. At least 1. */
function highestLevel(spell: SymbolSpell, settings: Settings, fits: (level: number) => boolean): number {
  if (!isLevelled(spell)) return 1;
  const limit =
    (settings.highestDamageLevel && findEffect(designOf(spell).effects, 'damage') && settings.highestDamageLevel) ||
    HIGHEST_LEVEL;
  let level = 1;
  while (level < limit && fits(level + 1)) level++;
  return level;
}

/** The best level that costs no more in odds or energy to improvise than level 1 does. */
function levelToImprovise(sheet: Sheet, spell: SymbolSpell, settings: Settings): number {
  const easeAt = (level: number): SpellStanding | number => {
    const standing = standingOf(sheet, { ...spell, level }, spell, settings);
    return standing === 'hardcore' ? hardcore(sheet, { ...spell, level }, 0, settings).target.value : standing;
  };
  const ease = easeAt(1);
  return ease === 'out-of-reach' ? 1 : highestLevel(spell, settings, (level) => easeAt(level) === ease);
}

/** The spell as this caster would draw it: as they learned it, or else at the best level to improvise. */
export const asDrawnBy = (sheet: Sheet, spell: SymbolSpell, settings: Settings): Inscription => ({
  ...spell,
  level: knownLevel(sheet, spell) || levelToImprovise(sheet, spell, settings),
  trigger: knownTrigger(sheet, spell),
});

/** The rules that stand in the way of drawing a spell. `listed` is the spell as the campaign lists it. */
export function drawingObjections(
  sheet: Sheet,
  spell: Inscription,
  listed: SymbolSpell,
  settings: Settings,
): RuleObjection[] {
  const standing = standingOf(sheet, spell, listed, settings);
  const highest = findEffect(designOf(spell).effects, 'damage') && settings.highestDamageLevel;
  const cost = fullCost(spell, spell.level);
  const needed = isLearnable(cost, sheet.empowerment) ? null : empowermentNeeded(cost);
  const unreached: RuleObjection = { is: 'past-improvising', cost, reach: hardcoreReach(sheet, settings), needed };
  return [
    ...symbolObjections(sheet, spell),
    ...kindObjections(spell),
    ...repertoireObjections(spell, settings),
    ...(standing === 'known' ? empowermentObjections(sheet, spell, spell.level) : []),
    ...(standing === 'out-of-reach' ? [unreached] : []),
    ...(highest && spell.level > highest ? [{ is: 'above-highest-level', highest } as const] : []),
  ];
}
