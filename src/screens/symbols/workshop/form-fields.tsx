import { For, type JSX, Show } from 'solid-js';
import type { Field } from '../../../rules/fields';
import { FORM_NAMES, formOf, FORMS, newForm, type SetForm, type SpellForm } from '../../../rules/symbols/forms/table';
import type { PieceKind } from '../../../rules/symbols/points';
import { kindObjections, spelledOutOf, type SymbolSpell } from '../../../rules/symbols/spell';
import { objectionTexts } from '../../../ui/actions/preview';
import { DeclaredField } from '../../../ui/form/declared-field';
import { plain } from '../../../ui/form/editing';
import { FormRule } from '../../../ui/form/form';
import { Chips } from '../../../ui/kit/controls';
import { FreeFormFields } from './free-form';

const FORM_CHIPS = [
  ...FORM_NAMES.map((value) => ({ value, label: FORMS[value].label })),
  { value: 'other', label: 'Other' } as const,
];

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
      <div class="forms">
        <Chips<SpellForm['form']> label="Form" chips={FORM_CHIPS} value={props.spell.form.form} onChange={choose} />
      </div>
      <small>
        {props.spell.form.form === 'other'
          ? 'Any trait and modifiers, with the effects picked by hand'
          : formOf(props.spell.form).hint}
        .
      </small>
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
