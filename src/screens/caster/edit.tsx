import { For, type JSX, untrack } from 'solid-js';
import { randomId } from '../../device/random';
import type { Caster } from '../../play/model/caster';
import { blankSheet } from '../../rules/sheet';
import { sum } from '../../rules/working';
import { campaignDraft } from '../../storage/drafts';
import { campaign } from '../../storage/store';
import { createEditing } from '../../ui/form/editing';
import { FormPage } from '../../ui/form/form';
import type { SheetSection } from '../../ui/form/sheet-section';
import { SheetFields } from '../../ui/form/sheet-sections';
import { bind } from '../../ui/form/typed-field';
import { Section } from '../../ui/kit/blocks';
import { MAGICS, warningsOf } from '../../ui/magics';
import { back, home, replace, visit } from '../../ui/shell/router';
import { act } from '../../ui/actions/act';
import { previewed } from '../../ui/actions/preview';
import { type CasterForm, formOf, saving, unsavedSections } from './form';

export function NewCaster(): JSX.Element {
  const casterId = randomId();
  const { sheet, budget = null } = untrack(visit).carried ?? {};
  const editing = createEditing(
    campaignDraft('caster-form'),
    () => formOf({ sheet: blankSheet(), stones: [] }),
    sheet && { sheet, stones: [], budget },
  );
  const save = (form: CasterForm): Promise<unknown> => {
    const used = sum(MAGICS.map(({ pointsIn }) => pointsIn?.(form.sheet) ?? 0));
    return act({ ...saving(casterId, form), pointsOver: Math.max(0, (form.budget ?? 0) - used) });
  };
  return (
    <FormPage title="New caster" editing={editing} onSave={save} onDone={home}>
      <SheetFields form={editing.value} budget={bind(editing.value, 'budget')} />
      <small>Parchments, runes and librams are added from home, once this is saved.</small>
    </FormPage>
  );
}

/** One section's fields. Edits left unsaved in another section come along, so that Save and Cancel touch nothing unseen. */
export function EditSection(props: { caster: Caster; section: SheetSection }): JSX.Element {
  const opened = untrack(() => props.caster);
  const { id } = opened;
  const sections = untrack(() => [...new Set([props.section, ...unsavedSections(id)])]);
  const editing = createEditing(campaignDraft('caster-form', id), () => formOf(campaign().casters[id] ?? opened));
  return (
    <FormPage
      title={`Edit ${opened.sheet.name}`}
      editing={editing}
      warnings={warningsOf(previewed(saving(id, editing.result())))}
      onSave={(form) => act(saving(id, form))}
      onDone={() => (visit().depth ? back() : replace('caster', id))}
    >
      <For each={sections}>
        {({ title, Fields }) => (
          <Section title={title}>
            <Fields form={editing.value} caster={opened} />
          </Section>
        )}
      </For>
      <small>An edit corrects the sheet, and neither spends nor refunds points. They are spent under Downtime.</small>
    </FormPage>
  );
}
