import * as v from 'valibot';

/** Input that cannot be used. The message names the cause and the way out, for the player. */
export class Unreadable extends Error {}

export const messageOf = (error: unknown): string =>
  error instanceof Unreadable ? error.message : `That could not be read (${String(error)}). Nothing has changed.`;

export function parsed<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new Unreadable(
    `This ${what} is damaged at “${v.getDotPath(result.issues[0]) ?? 'its start'}”. Get a fresh copy of it.`,
  );
}
