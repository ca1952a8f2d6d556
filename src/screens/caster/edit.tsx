import { type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../device/random';
import type { SheetForm } from '../../exchange/import/newer-sheet';
import { blankSheet } from '../../rules/sheet';
import { campaignDraft } from '../../storage/drafts';
import { campaign } from '../../storage/store';
import { createEditing } from '../../ui/form/editing';
import { FormPage } from '../../ui/form/form';
import { SheetFields } from '../../ui/form/sheet-fields';
import { Button } from '../../ui/kit/controls';
import { spellsToAddWith, warningsOf } from '../../ui/magics';
import type { ScreenProps } from '../../ui/shell/addresses';
import { back, home, visit } from '../../ui/shell/router';
import { act, actThen } from '../../ui/table/act';
import { previewed } from '../../ui/table/preview';

export default function EditCaster(props: ScreenProps): JSX.Element {
  const existing = untrack(() => campaign().casters[props.args[0] ?? '']);
  const casterId = existing?.id ?? randomId();
  const handed = untrack(visit).carried?.sheet;
  const editing = createEditing(
    campaignDraft('caster-form', existing?.id),
    () => {
      const { sheet, stones } = campaign().casters[casterId] ?? existing ?? { sheet: blankSheet(), stones: [] };
      return { sheet, stones: stones.map(({ since, gathered, ...details }) => details) };
    },
    handed && { sheet: handed, stones: [] },
  );
  const save = (form: SheetForm): Promise<unknown> =>
    act({ type: 'saveCaster', casterId, ...form, spells: spellsToAddWith(form.sheet) });
  return (
    <FormPage
      title={existing ? `Edit ${existing.sheet.name}` : 'New caster'}
      editing={editing}
      warnings={existing && warningsOf(previewed({ type: 'saveCaster', casterId, ...editing.result() }))}
      onSave={save}
      onDone={existing ? back : home}
    >
      <SheetFields form={editing.value} caster={existing} />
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
