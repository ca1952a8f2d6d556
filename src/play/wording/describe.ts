import type { Fact, Facts } from '../model/facts';
import { bookSentences } from './books';
import { casterSentences } from './casters';
import { handOverSentences } from './hand-over';
import type { Names, Sentences } from './names';
import { pointSentences } from './points';
import { symbolSentences } from './symbols';
import { taskSentences } from './tasks';
import { timeSentences } from './time';

// The one place where facts become words.

export const SENTENCES: Sentences<Facts> = {
  ...casterSentences,
  ...pointSentences,
  ...timeSentences,
  ...taskSentences,
  ...handOverSentences,
  ...symbolSentences,
  ...bookSentences,
};

/** A fact is only ever given to the sentence that its key names. */
export const describeFact = (fact: Fact, names: Names): string =>
  (SENTENCES[fact.is] as (figures: Fact, names: Names) => string)(fact, names);

export const describeFacts = (facts: Fact[], names: Names): string[] =>
  facts.map((fact) => describeFact(fact, names)).filter(Boolean);
