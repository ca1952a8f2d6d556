import { type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../device/random';
import type { SheetForm } from '../../exchange/newer-sheet';
import { blankSheet } from '../../rules/sheet';
import { campaign } from '../../storage/store';
import { Button } from '../../ui/controls';
import { createEditing } from '../../ui/form/editing';
import { FormPage } from '../../ui/form/form';
import { back, home, type ScreenProps } from '../../ui/router';
import { act, actThen } from '../../ui/act';
import { SheetFields } from '../../ui/sheet-form/sheet-fields';

export default function EditCaster(props: ScreenProps): JSX.Element {
  const existing = untrack(() => campaign().casters[props.args[0] ?? '']);
  const casterId = existing?.id ?? randomId();
  const editing = createEditing<SheetForm>(
    existing ? `caster/${campaign().header.id}/${casterId}` : 'caster/new',
    () => {
      const { sheet, stones } = campaign().casters[casterId] ?? existing ?? { sheet: blankSheet(), stones: [] };
      return { sheet, stones: stones.map(({ since, gathered, ...details }) => details) };
    },
  );
  return (
    <FormPage
      title={existing ? `Edit ${existing.sheet.name}` : 'New caster'}
      editing={editing}
      onSave={(form) => act({ type: 'saveCaster', casterId, ...form })}
      onDone={existing ? back : home}
    >
      <SheetFields form={editing.value} />
      <Show
        when={existing}
        fallback={<small>Parchments, runes and librams are added from home, once this is saved.</small>}
      >
        <Button kind="quiet" onClick={() => actThen({ type: 'deleteCaster', casterId }, home)}>
          Delete this caster (can be undone)
        </Button>
      </Show>
    </FormPage>
  );
}
