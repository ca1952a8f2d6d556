import { For, type JSX, untrack } from 'solid-js';
import type { Caster } from '../../play/model/caster';
import { campaignDraft } from '../../storage/drafts';
import { campaign } from '../../storage/store';
import { act } from '../../ui/actions/act';
import { previewed } from '../../ui/actions/preview';
import { createEditing } from '../../ui/form/editing';
import { FormPage } from '../../ui/form/form';
import type { SheetSection } from '../../ui/form/sheet-section';
import { unsavedSections } from '../../ui/form/sheet-sections';
import { Section } from '../../ui/kit/blocks';
import { warningsOf } from '../../ui/magics';
import { back, replace, visit } from '../../ui/shell/router';
import { formOf, saving } from './form';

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
