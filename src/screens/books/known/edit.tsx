import { createEffect, type JSX, on, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import { levelAtOnePoint } from '../../../rules/books/learning';
import { blankBookSpell } from '../../../rules/books/spell';
import { casterDraft } from '../../../storage/drafts';
import { caster } from '../../../storage/store';
import { createEditing } from '../../../ui/form/editing';
import { NumberField } from '../../../ui/form/fields';
import { FormPage } from '../../../ui/form/form';
import { bind } from '../../../ui/form/typed-field';
import { Fold } from '../../../ui/kit/blocks';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { back } from '../../../ui/shell/router';
import { act } from '../../../ui/actions/act';
import { CostFields, OutcomeFields, SpellDetails } from '../spell-fields';
import { SpellSearch } from '../spell-search';
import { LearnedBy } from './learned-by';

export default function EditKnown(props: ScreenProps): JSX.Element {
  const { id: casterId, sheet } = untrack(caster);
  const existing = untrack(() => sheet.spells.find(({ id }) => id === props.args[0]));
  const id = existing?.id ?? randomId();

  const editing = createEditing(
    casterDraft('known-form', existing?.id),
    () =>
      caster().sheet.spells.find((known) => known.id === id) ??
      existing ?? { id: 'new', level: levelAtOnePoint(sheet, blankBookSpell()), spell: blankBookSpell(), path: null },
  );
  const known = editing.value;
  // A new spell is offered at one point, whichever spell it turns out to be, until its level is set by hand.
  createEffect(
    on(
      () => levelAtOnePoint(sheet, known.spell),
      (offer, last) => {
        if (!existing && known.level === last) known.level = offer;
      },
    ),
  );
  return (
    <FormPage
      title={existing ? `Edit ${existing.spell.name}` : 'Add a known spell'}
      editing={editing}
      onDone={back}
      onSave={(value) => act({ type: 'saveMemorised', casterId, known: { ...value, id } })}
    >
      <SpellSearch
        into={known}
        required
        onRename={() => {
          known.path = null;
          delete known.need;
        }}
      />
      <NumberField label="Skill" min={-10} max={60} {...bind(known, 'level')} />
      <CostFields spell={known.spell} required={false} />
      <OutcomeFields spell={known.spell} />
      <Fold summary="More about the spell">
        <SpellDetails spell={known.spell} />
      </Fold>
      <LearnedBy known={known} />
    </FormPage>
  );
}
