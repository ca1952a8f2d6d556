import type { ListedSpell } from '../../exchange/import/gcs/sorcery';
import { reviewOf, toReview } from '../../exchange/paste/review';
import { campaign } from '../../storage/store';
import { carry } from '../../ui/shell/router';

/** Hands spells to the paste screen, to review. */
export function handToPaste(listed: ListedSpell[], from: 'sheet' | 'library'): void {
  const { lexicons, spells } = campaign();

  const reviews = listed.map(({ listedAs, spell }) => ({
    ...reviewOf(spell, Object.values(lexicons), Object.values(spells)),
    onSheet: from === 'sheet' ? listedAs : '',
  }));
  carry({ toConvert: toReview(reviews) });
}
