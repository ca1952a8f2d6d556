import { type JSX, untrack } from 'solid-js';
import { randomId } from '../../device/random';
import { blankLibram, type Libram } from '../../rules/libram';
import { campaign, caster } from '../../storage/store';
import { Fold } from '../../ui/controls';
import { bind, OptionalNumber, TextField } from '../../ui/form/fields';
import { createEditing, FormPage } from '../../ui/form/form';
import { back } from '../../ui/router';
import { act } from '../act';
import type { ScreenProps } from '../routes';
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
      <TextField label="Spell" required {...bind(libram.spell, 'name')} />
      <CostFields spell={libram.spell} required={!libram.spell.printed} />
      <OptionalNumber
        label="Writer’s skill"
        placeholder="The GM’s secret"
        hint="Left empty, the GM calls each outcome."
        min={1}
        max={50}
        {...bind(libram, 'writerSkill')}
      />
      <Fold summary="More about the spell">
        <SpellDetails spell={libram.spell} />
      </Fold>
    </FormPage>
  );
}
