import type { SpellEffect } from '../../effects/table';
import { defaultsOf, type Fields, type ValuesOf } from '../../fields';
import { type Build, MAGICAL, type TypedCost } from '../points';
import { boon, hex } from './afflictions';
import { blast, bolt, snare, wall } from './attacks';
import { clime, guise, knack, scry, sway } from './extras';
import type { FormKind, Setup } from './form';
import { conjure, image, lift, mendForm, seekForm, send, shapeForm, summon, veil } from './powers';

export const FORMS = {
  bolt,
  blast,
  wall,
  snare,
  boon,
  hex,
  mend: mendForm,
  seek: seekForm,
  veil,
  shape: shapeForm,
  conjure,
  image,
  lift,
  send,
  summon,
  knack,
  guise,
  sway,
  scry,
  clime,
};

export type FormName = keyof typeof FORMS;
export const FORM_NAMES = Object.keys(FORMS) as FormName[];

export type SetForm<Name extends FormName = FormName> = {
  [Each in Name]: { form: Each } & ValuesOf<(typeof FORMS)[Each]['fields']>;
}[Name];

/** Any traits and modifiers, with the effects picked by hand. A typed cost wins over the traits' arithmetic. */
export interface FreeForm {
  form: 'other';
  typed: TypedCost | null;
  traits: Build[];
  effects: SpellEffect[];
}

export type SpellForm = SetForm | FreeForm;

/** A form's choices are only ever given to the form that their tag names. */
export const formOf = ({ form }: SetForm): FormKind<Fields> => FORMS[form] as unknown as FormKind<Fields>;

export const newForm = <Name extends FormName>(form: Name, choices: Partial<SetForm<NoInfer<Name>>> = {}): SetForm =>
  ({ form, ...defaultsOf(FORMS[form].fields), ...choices }) as unknown as SetForm;

export type SpelledOut = FreeForm & { onArea: boolean; besides: string[] };

/** A set form spelled out, as the free form would have it. */
export function spelledOut(form: SpellForm, setup: Setup): SpelledOut {
  if (form.form === 'other') return { ...form, onArea: false, besides: [] };
  const { trait, modifiers, effects, onArea = false, besides = [] } = formOf(form).design(form, setup);
  const build: Build = {
    levelling: 'none',
    levelPercent: 0,
    ...trait,
    packaged: true,
    modifiers: [...modifiers.filter((each) => typeof each === 'object'), MAGICAL],
  };
  return {
    form: 'other',
    typed: null,
    traits: [build],
    effects: effects.filter((effect) => effect !== false),
    onArea,
    besides: besides.filter((text) => text !== false),
  };
}
