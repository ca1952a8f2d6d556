import * as v from 'valibot';
import { OUTCOMES } from '../../rules/dice';

// These bounds are far wider than any form's. They only keep nonsense from hanging a screen.

export const id = v.pipe(
  v.string(),
  v.regex(/^[\w./-]{1,200}$/),
  v.check((text) => !(text in Object.prototype)),
);
export const text = v.pipe(v.string(), v.maxLength(20_000));
export const amount = v.pipe(v.number(), v.minValue(-1e15), v.maxValue(1e15));
export const whole = v.pipe(amount, v.integer());
export const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const level = between(-1000, 1000);
export const flag = v.boolean();
export const maybe = v.nullable;
export const list = v.array;

export const named = { id, name: text };
export const outcome = v.picklist(OUTCOMES);
export const damage = v.object({ dice: between(1, 10_000), adds: whole });
export const keptRoll = v.object({ target: whole, total: maybe(whole), outcome });
