import { sameName } from '../../rules/words';

/** Whom a spell is on: a caster at the table, someone with a name, or, with neither, just someone. */
export interface Subject {
  casterId: string | null;
  name: string;
}

export const SOMEONE: Subject = { casterId: null, name: '' };

/** Two unnamed subjects may be two people. */
export const sameSubject = (a: Subject, b: Subject): boolean =>
  a.casterId === b.casterId && (a.casterId !== null || (a.name !== '' && sameName(a.name, b.name)));

/** On whom a cast spell is released, and how. */
export interface ReleaseChoices {
  subject: Subject;
  /** To the questions that the spell's effects ask. */
  answers: Record<string, number>;
}
