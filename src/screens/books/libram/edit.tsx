import { type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import { untoldLibram } from '../../../rules/books/libram';
import { casterDraft } from '../../../storage/drafts';
import { campaign, caster } from '../../../storage/store';
import { createEditing } from '../../../ui/form/editing';
import { FormPage } from '../../../ui/form/form';
import { Fold, Notes } from '../../../ui/kit/blocks';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { back } from '../../../ui/shell/router';
import { act } from '../../../ui/table/act';
import { BookFields, WriterSkillField } from '../book-fields';
import { ContentsFields } from '../contents-fields';

export default function EditLibram(props: ScreenProps): JSX.Element {
  const existing = untrack(() => campaign().librams[props.args[0] ?? '']);
  const id = existing?.id ?? randomId();
  const editing = createEditing(
    casterDraft('libram-form', existing?.id),
    () => campaign().librams[id] ?? existing ?? untoldLibram(),
  );
  const libram = editing.value;
  return (
    <FormPage
      title={existing ? `Edit ${existing.spell.name}` : 'Add a libram'}
      editing={editing}
      onDone={back}
      onSave={(value) => act({ type: 'saveLibram', casterId: caster().id, libram: { ...value, id } })}
    >
      <Show when={caster().tasks.some(({ kind, targetId }) => kind === 'ritual' && targetId === id)}>
        <Notes
          kind="warning"
          notes={['A ritual from this book is under way. Changing what is in it will break the ritual.']}
        />
      </Show>
      <ContentsFields libram={libram}>
        <WriterSkillField libram={libram} />
      </ContentsFields>
      <Fold summary="Title, language, quality and materials">
        <BookFields libram={libram} />
      </Fold>
    </FormPage>
  );
}
