import { type JSX, untrack } from 'solid-js';
import { randomId } from '../../device/random';
import { blankLibram, type Libram } from '../../rules/libram';
import { campaign, caster } from '../../storage/store';
import { Fold } from '../../ui/controls';

import { createEditing, FormPage } from '../../ui/form/form';
import { back } from '../../ui/router';
import { act } from '../act';
import type { ScreenProps } from '../routes';
import { BookFields, WriterSkillField } from './book-fields';
import { CountField, PathFields } from './path-fields';
import { PathChooser } from './paths';
import { SpellSearch } from './spell-search';
import { CostFields, SpellDetails } from './spell-fields';

export default function EditLibram(props: ScreenProps): JSX.Element {
  const existing = untrack(() => campaign().librams[props.args[0] ?? '']);
  const id = existing?.id ?? randomId();
  const editing = createEditing<Libram>(`libram/${existing?.id ?? 'new'}`, existing ?? blankLibram(''));
  const libram = editing.value;
  return (
    <FormPage
      title={existing ? `Edit ${existing.spell.name}` : 'Add a libram'}
      editing={editing}
      onDone={back}
      onSave={(value) => act({ type: 'saveLibram', casterId: caster().id, libram: { ...value, id } })}
    >
      <SpellSearch into={libram} required />
      <CostFields spell={libram.spell} required={!libram.spell.printed} />
      <WriterSkillField libram={libram} />
      <PathChooser libram={libram} />
      <Fold summary="More about the spell">
        <SpellDetails spell={libram.spell} />
      </Fold>
      <Fold summary="Prerequisite path">
        <PathFields path={libram.path} />
        <CountField path={libram.path} />
      </Fold>
      <Fold summary="Language, quality and materials">
        <BookFields libram={libram} />
      </Fold>
    </FormPage>
  );
}
