import type { Choices } from '../../play/model/task';
import { planFor } from '../../play/tasks/remembered';
import { planState } from '../../play/tasks/state';
import { blankSheet } from '../../rules/sheet';
import { chanceOfAll } from '../../rules/stage';
import { asDrawnBy } from '../../rules/symbols/offer';
import type { Inscription, SymbolSpell } from '../../rules/symbols/spell';
import { campaign, currentCaster, settings } from '../../storage/store';
import { taskScene } from '../actions/preview';
import { carry, go } from '../shell/router';

/** The spell at the level, and with the trigger, that this phone's caster would draw it. */
export const asOffered = (spell: SymbolSpell): Inscription =>
  asDrawnBy(currentCaster()?.sheet ?? blankSheet(), spell, settings());

const choicesFor = (spell: SymbolSpell): Partial<Choices<'draw'>> =>
  campaign().spells[spell.id] ? {} : { unlisted: spell };

/** The chance that the whole piece comes out, as its wizard would open. */
export function chanceOfDrawing(spell: SymbolSpell): number {
  const plan = planFor(taskScene(), 'draw', spell.id, choicesFor(spell));
  return chanceOfAll((plan && planState(taskScene(), plan))?.remaining ?? []);
}

export function startDrawing(spell: SymbolSpell): void {
  if (!campaign().spells[spell.id]) carry({ choices: choicesFor(spell) });
  go(spell.kind === 'rune' ? 'rune' : 'draw', spell.id);
}
