import * as v from 'valibot';
import { OUTCOMES } from '../../rules/dice';
import type { Field, Fields } from '../../rules/fields';

// These bounds are far wider than any form's. They only keep nonsense from hanging a screen.

export const id = v.pipe(
  v.string(),
  v.regex(/^[\w./-]{1,200}$/),
  v.check((text) => !(text in Object.prototype)),
);
export const LONGEST_TEXT = 20_000;
export const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
export const amount = v.pipe(v.number(), v.minValue(-1e15), v.maxValue(1e15));
export const whole = v.pipe(amount, v.integer());
export const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const level = between(-1000, 1000);
export const flag = v.boolean();
export const maybe = v.nullable;
export const list = v.array;

type Same<A, B> = [A] extends [B] ? ([B] extends [A] ? true : false) : false;

/** Ties a schema to its type. It does not compile unless each accepts all that the other does. */
export const shape =
  <T>() =>
  <Schema extends v.GenericSchema>(
    schema: Schema & (Same<v.InferOutput<Schema>, T> extends true ? unknown : { differsFrom: T }),
  ): v.GenericSchema<unknown, T> =>
    schema as v.GenericSchema<unknown, T>;

export function fieldSchema(declared: Field): v.GenericSchema {
  switch (declared.type) {
    case 'toggle':
      return flag;
    case 'text':
      return text;
    case 'choice':
      return v.picklist(Object.keys(declared.options));
    case 'amount': {
      const { min, max, unit } = declared;
      const number = unit === 'fraction' ? v.pipe(v.number(), v.minValue(min), v.maxValue(max)) : between(min, max);
      return declared.default === null ? maybe(number) : number;
    }
  }
}

/** A field that the data is too old to have takes its default, so adding one needs no migration. */
export const fieldEntries = (fields: Fields): v.ObjectEntries =>
  Object.fromEntries(Object.entries(fields).map(([key, each]) => [key, v.optional(fieldSchema(each), each.default)]));
export const named = { id, name: text };
export const outcome = v.picklist(OUTCOMES);
export const damage = v.object({ dice: between(1, 10_000), adds: whole });
export const keptRoll = v.object({ target: whole, total: maybe(whole), outcome });
