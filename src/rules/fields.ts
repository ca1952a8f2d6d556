// A value that a player sets, declared once. Its type, its schema and its place in a form all follow from this.

type Unit = 'fraction' | 'seconds' | 'steps';

interface About {
  label: string;
  hint?: string;
  /** The app sets it, and no form shows it. */
  internal?: true;
}
export interface Toggle extends About {
  type: 'toggle';
  default: boolean;
}
export interface Amount<T> extends About {
  type: 'amount';
  /** With a null default, it may be left empty. */
  default: T;
  min: number;
  max: number;
  /** With "steps" it is set by a stepper, and otherwise typed. */
  unit?: Unit;
}
export interface Choice<T> extends About {
  type: 'choice';
  default: T;
  options: Record<string, string>;
}
export interface Words extends About {
  type: 'text';
  default: string;
}
export type Field = Toggle | Amount<number | null> | Choice<string> | Words;
export type Fields = Record<string, Field>;
export type ValuesOf<Declared extends Fields> = { [Key in keyof Declared]: Declared[Key]['default'] };

type Bounds = [min: number, max: number, unit?: Unit];

export const field = {
  flag: (label: string): Toggle => ({ type: 'toggle', default: false, label, internal: true }),
  toggle: (value: boolean, label: string, hint?: string): Toggle => ({ type: 'toggle', default: value, label, hint }),
  amount: (value: number, [min, max, unit]: Bounds, label: string, hint?: string): Amount<number> => ({
    type: 'amount',
    default: value,
    min,
    max,
    unit,
    label,
    hint,
  }),
  optional: ([min, max, unit]: Bounds, label: string, hint?: string): Amount<number | null> => ({
    type: 'amount',
    default: null,
    min,
    max,
    unit,
    label,
    hint,
  }),
  choice: <T extends string>(
    value: NoInfer<T>,
    options: Record<T, string>,
    label: string,
    hint?: string,
  ): Choice<T> => ({ type: 'choice', default: value, options, label, hint }),
  text: (value: string, label: string, hint?: string): Words => ({ type: 'text', default: value, label, hint }),
};

const defaults = new WeakMap<Fields, unknown>();

/** Kept once made: pricing any spell asks for several. */
export function defaultsOf<Declared extends Fields>(fields: Declared): Readonly<ValuesOf<Declared>> {
  if (!defaults.has(fields))
    defaults.set(fields, Object.fromEntries(Object.entries(fields).map(([key, each]) => [key, each.default])));
  return defaults.get(fields) as ValuesOf<Declared>;
}

/** Values saved before a field was declared lack it, and it takes its default. So adding one needs no migration. */
export const withDefaults = <Declared extends Fields>(fields: Declared, saved: object): ValuesOf<Declared> => ({
  ...defaultsOf(fields),
  ...saved,
});
