import type { SentenceTable } from '../names';

export const symbolSentences = {} satisfies SentenceTable;
