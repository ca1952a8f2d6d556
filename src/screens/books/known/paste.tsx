import { createMemo, type JSX } from 'solid-js';
import { type KnownPreview, previewKnownSpells } from '../../../exchange/paste/known-spells';
import { count } from '../../../rules/words';
import { casterDraft } from '../../../storage/drafts';
import { caster } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { createCatalogue } from '../../../ui/books/reader';
import { createEditing, plain } from '../../../ui/form/editing';
import { FormPage } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { back } from '../../../ui/shell/router';
import { KnownList } from '../known-list';

export default function PasteKnown(): JSX.Element {
  const editing = createEditing(casterDraft('known-list'), () => ({ text: '' }));
  const spells = createCatalogue();
  const preview = createMemo(() => previewKnownSpells(editing.value.text, caster().sheet, spells()));
  const added = (): KnownPreview['added'] => preview().added;
  return (
    <FormPage
      title="Paste known spells"
      editing={editing}
      saveLabel={added().length ? `Add ${count(added().length, 'spell')}` : 'Add'}
      onSave={() => act({ type: 'addKnownSpells', casterId: caster().id, spells: plain(added()) })}
      onDone={back}
    >
      <KnownList required preview={preview()} {...bind(editing.value, 'text')} />
    </FormPage>
  );
}
