import * as v from 'valibot';
import { grouped } from '../rules/words';

/** Input that cannot be used. The message names the cause and the way out, for the player. */
export class Unreadable extends Error {}

export const messageOf = (error: unknown): string =>
  error instanceof Unreadable ? error.message : `That could not be read (${String(error)}). Nothing has changed.`;

export function parsed<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = v.getDotPath(issue) ?? 'its start';
  throw new Unreadable(
    issue.type === 'max_length'
      ? `This ${what} is past a limit: “${where}” is ${grouped(Number(issue.received))} long, and the most is ${grouped(Number(issue.requirement))}.`
      : `This ${what} is damaged at “${where}”. Get a fresh copy of it.`,
  );
}
