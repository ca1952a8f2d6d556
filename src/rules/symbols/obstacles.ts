import { findEffect } from '../effects/table';
import type { Settings } from '../settings';
import type { Sheet } from '../sheet';
import { listed } from '../words';
import { empowermentObjections, repertoireObjections } from './budget';
import { hardcoreReach, standingOf } from './improvisation';
import { empowermentNeeded, isLearnable } from './points';
import { symbolObjections, unknownSymbols } from './skills';
import { designOf, fullCost, type Inscription, kindObjections, type SymbolSpell } from './spell';

/** A rule that stands in the way of drawing a spell: in full for its wizard, and in brief for a list. */
export interface Obstacle {
  text: string;
  brief: string;
}

/** `listed` is the spell as the campaign lists it. */
export function obstaclesToDrawing(
  sheet: Sheet,
  spell: Inscription,
  listedAs: SymbolSpell,
  settings: Settings,
): Obstacle[] {
  const standing = standingOf(sheet, spell, listedAs, settings);
  const highest = findEffect(designOf(spell).effects, 'damage') && settings.highestDamageLevel;
  const cost = fullCost(spell, spell.level);
  const beyond = isLearnable(cost, sheet.empowerment) ? '' : `needs Empowerment ${empowermentNeeded(cost)}`;
  const briefly = (texts: string[], brief: string): Obstacle[] => texts.map((text) => ({ text, brief }));
  const unreached = `Not known, and its full cost of ${cost} is past the ${hardcoreReach(sheet, settings)} that improvisation reaches.`;
  return [
    ...briefly(symbolObjections(sheet, spell), `lacks ${listed(unknownSymbols(sheet, spell))}`),
    ...briefly(kindObjections(spell), 'cannot be a rune'),
    ...briefly(repertoireObjections(spell, settings), 'not in this campaign'),
    ...briefly(standing === 'known' ? empowermentObjections(sheet, spell, spell.level) : [], beyond),
    ...briefly(standing === 'out-of-reach' ? [unreached] : [], beyond),
    ...briefly(
      highest && spell.level > highest ? [`This campaign’s highest level for it is ${highest}.`] : [],
      `level ${highest} at most`,
    ),
  ];
}
