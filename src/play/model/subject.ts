import type { Question } from '../../rules/stage';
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

/** On whom a spell lands, and how. It is asked before the spell is paid for, and can be changed until it has landed. */
export interface Targeting {
  subjects: Subject[];
  /** To the questions that the spell's effects ask. */
  answers: Record<string, number>;
}

/** Where the answer to a question lies. Each subject after the first has their own to some. */
export const answerKey = ({ key, perSubject }: Pick<Question, 'key' | 'perSubject'>, index: number): string =>
  perSubject && index ? `${key}/${index}` : key;
