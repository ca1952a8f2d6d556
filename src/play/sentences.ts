import { bookSentences } from './books/sentences';
import { casterSentences } from './casters/sentences';
import { handOverSentences } from './hand-over/sentences';
import type { Names } from './names';
import { partySentences } from './party/sentences';
import { pointSentences } from './points/sentences';
import { symbolSentences } from './symbols/sentences';
import { taskSentences } from './tasks/sentences';
import { timeSentences } from './time/sentences';

// The one place where facts become words.

export const SENTENCE_TABLES = [
  casterSentences,
  pointSentences,
  timeSentences,
  taskSentences,
  handOverSentences,
  partySentences,
  symbolSentences,
  bookSentences,
];

export const SENTENCES = {
  ...casterSentences,
  ...pointSentences,
  ...timeSentences,
  ...taskSentences,
  ...handOverSentences,
  ...partySentences,
  ...symbolSentences,
  ...bookSentences,
};

type Sentences = typeof SENTENCES;
export type FactKey = keyof Sentences;

type FiguresOf<Key extends FactKey> =
  Parameters<Sentences[Key]> extends [infer Figures, ...unknown[]] ? Figures : unknown;

/** One thing that happened. Its figures are those that its sentence takes. */
export type Fact<Key extends FactKey = FactKey> = { [Each in Key]: { is: Each } & FiguresOf<Each> }[Key];

/** A fact is only ever given to the sentence that its key names. */
export const sentenceOf = (fact: Fact, names: Names): string =>
  (SENTENCES[fact.is] as (figures: Fact, names: Names) => string)(fact, names);

export const sentencesOf = (facts: Fact[], names: Names): string[] =>
  facts.map((fact) => sentenceOf(fact, names)).filter(Boolean);
