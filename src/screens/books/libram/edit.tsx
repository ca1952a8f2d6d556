import { type JSX, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import { blankLibram, type Libram } from '../../../rules/books/libram';
import { campaign, caster } from '../../../storage/store';
import { Fold } from '../../../ui/blocks';
import { createEditing } from '../../../ui/form/editing';
import { FormPage } from '../../../ui/form/form';
import { back, type ScreenProps } from '../../../ui/router';
import { act } from '../../../ui/act';
import { BookFields, WriterSkillField } from '../book-fields';
import { ContentsFields } from '../contents-fields';

export default function EditLibram(props: ScreenProps): JSX.Element {
  const existing = untrack(() => campaign().librams[props.args[0] ?? '']);
  const id = existing?.id ?? randomId();
  const editing = createEditing<Libram>(
    `libram/${existing?.id ?? 'new'}`,
    () => campaign().librams[id] ?? existing ?? blankLibram(''),
  );
  const libram = editing.value;
  return (
    <FormPage
      title={existing ? `Edit ${existing.spell.name}` : 'Add a libram'}
      editing={editing}
      onDone={back}
      onSave={(value) => act({ type: 'saveLibram', casterId: caster().id, libram: { ...value, id } })}
    >
      <ContentsFields libram={libram}>
        <WriterSkillField libram={libram} />
      </ContentsFields>
      <Fold summary="Language, quality and materials">
        <BookFields libram={libram} />
      </Fold>
    </FormPage>
  );
}
