import { For, type JSX, Show, untrack } from 'solid-js';
import type { Field } from '../../../rules/fields';
import { FORM_NAMES, formOf, FORMS, newForm, type SetForm, type SpellForm } from '../../../rules/symbols/forms/table';
import type { PieceKind } from '../../../rules/symbols/points';
import { kindObjections, spelledOutOf, type SymbolSpell } from '../../../rules/symbols/spell';
import { objectionTexts } from '../../../ui/actions/preview';
import { DeclaredField } from '../../../ui/form/declared-field';
import { plain } from '../../../ui/form/editing';
import { FormRule } from '../../../ui/form/form';
import { Fold } from '../../../ui/kit/blocks';
import { type Chip, Chips } from '../../../ui/kit/controls';
import { FreeFormFields } from './free-form';

type FormName = SpellForm['form'];

const COMMON_FORMS: FormName[] = ['bolt', 'blast', 'wall', 'snare', 'boon', 'hex', 'mend', 'seek'];

const FORM_CHIPS: Chip<FormName>[] = [
  ...FORM_NAMES.map((value) => ({ value, label: FORMS[value].label, detail: FORMS[value].hint })),
  { value: 'other', label: 'Other', detail: 'Any trait, with its effects picked by hand' },
];

const chipsFor = (common: boolean): Chip<FormName>[] =>
  FORM_CHIPS.filter(({ value }) => COMMON_FORMS.includes(value) === common);

function SetFormFields(props: { form: SetForm; kind: PieceKind }): JSX.Element {
  const shown = (): string[] => {
    const hidden = formOf(props.form).hides?.(props.form, props.kind) ?? [];
    return Object.keys(formOf(props.form).fields).filter((name) => !hidden.includes(name));
  };
  return (
    <For each={shown()}>
      {(name) => (
        <>
          <DeclaredField field={formOf(props.form).fields[name] as Field} values={props.form} name={name} />
          <FormRule error={formOf(props.form).refuses?.(props.form)[name] || undefined} />
        </>
      )}
    </For>
  );
}

export function FormFields(props: { spell: SymbolSpell }): JSX.Element {
  // A look at another form loses nothing that was set in this one.
  const tried = new Map<SpellForm['form'], SpellForm>();
  const choose = (name: SpellForm['form']): void => {
    const { onArea, besides, ...spelled } = plain(spelledOutOf(props.spell));
    tried.set(props.spell.form.form, plain(props.spell.form));
    props.spell.form = tried.get(name) ?? (name === 'other' ? spelled : newForm(name));
  };
  return (
    <>
      <div class="forms stack">
        <Chips label="Form" chips={chipsFor(true)} value={props.spell.form.form} onChange={choose} />
        <Fold summary="More forms" open={untrack(() => !COMMON_FORMS.includes(props.spell.form.form))}>
          <Chips label="Other forms" chips={chipsFor(false)} value={props.spell.form.form} onChange={choose} />
        </Fold>
      </div>
      <FormRule error={objectionTexts(kindObjections(props.spell))[0]} />
      <Show when={props.spell.form} keyed>
        {(form) =>
          form.form === 'other' ? (
            <FreeFormFields spell={props.spell} form={form} />
          ) : (
            <SetFormFields form={form} kind={props.spell.kind} />
          )
        }
      </Show>
    </>
  );
}
