import type { ListedSpell } from '../../exchange/import/gcs/sorcery';
import { reviewOf, toReview } from '../../exchange/paste/review';
import { campaignDraft } from '../../storage/drafts';
import { campaign } from '../../storage/store';

/** Leaves spells for the paste screen to review. Any text that was typed there stays. */
export function handToPaste(listed: ListedSpell[], from: 'sheet' | 'library'): void {
  const { lexicons, spells } = campaign();
  const draft = campaignDraft('paste-form');
  const reviews = listed.map(({ listedAs, spell }) => ({
    ...reviewOf(spell, Object.values(lexicons), Object.values(spells)),
    onSheet: from === 'sheet' ? listedAs : '',
  }));
  draft.set({
    from: { text: '', reviews: [], offered: [] },
    value: { text: draft.get()?.value.text ?? '', ...toReview(reviews) },
  });
}
