import { figuresOf } from '../../../play/books/figures';
import type { CastingChoices } from '../../../play/model/books';
import type { Scene } from '../../../play/model/campaign';
import type { FrozenFigures } from '../../../play/model/task';
import { amountsOf, costOf, stepsOf } from '../../../rules/books/cost';
import type { BookSpell } from '../../../rules/books/spell';
import { levelAt } from '../../../rules/books/timing';

const MOST_CHIPS = 12;

const ROUND_AMOUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, 200, 500, 1000];

/** The amounts that the wizard shows as chips. */
export function offeredAmounts(terms: Scene & FrozenFigures, spell: BookSpell, choices: CastingChoices): number[] {
  const { magery } = figuresOf(terms, spell, choices);
  const steps = stepsOf(spell, magery, terms.settings);
  // A cost that gives no figure at all could be of any size.
  if (costOf(spell).kind === 'unread' && steps?.first === 1)
    return ROUND_AMOUNTS.filter((amount) => amount <= steps.last);
  const buysMore = (amount: number): boolean =>
    !steps || !spell.per || amount === steps.first || levelAt(spell, amount) > levelAt(spell, amount - steps.step);
  return amountsOf(spell, magery, terms.settings, MOST_CHIPS).filter(buysMore);
}
