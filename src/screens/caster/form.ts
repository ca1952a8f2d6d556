import type { SheetForm } from '../../exchange/import/newer-sheet';
import type { Action } from '../../play/actions';
import type { Caster } from '../../play/model/caster';
import { fingerprint } from '../../rules/words';
import { campaignDraft } from '../../storage/drafts';
import type { SheetSection } from '../../ui/form/sheet-section';
import { sheetSections } from '../../ui/form/sheet-sections';
import { spellsToAddWith } from '../../ui/magics';

export const formOf = ({ sheet, stones }: Pick<Caster, 'sheet' | 'stones'>): SheetForm => ({
  sheet,
  stones: stones.map(({ since, gathered, ...details }) => details),
});

/** The sections in which a caster's draft holds edits that are not saved. */
export function unsavedSections(casterId: string): SheetSection[] {
  const draft = campaignDraft('caster-form', casterId).get();
  const part = ({ sheet, stones }: SheetForm, { holds }: SheetSection): number =>
    fingerprint(holds.map((field) => (field === 'stones' ? stones : sheet[field])));
  return draft ? sheetSections().filter((section) => part(draft.from, section) !== part(draft.value, section)) : [];
}

export const saving = (casterId: string, { sheet, stones }: SheetForm): Extract<Action, { type: 'saveCaster' }> => ({
  type: 'saveCaster',
  casterId,
  sheet,
  stones,
  spells: spellsToAddWith(sheet),
});
