/** Input that cannot be used. The message names the cause and the way out, for the player. */
export class Unreadable extends Error {}

export const messageOf = (error: unknown): string =>
  error instanceof Unreadable ? error.message : `That could not be read (${String(error)}). Nothing has changed.`;
