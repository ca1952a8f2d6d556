import type { SentenceTable } from '../names';

export const bookSentences = {} satisfies SentenceTable;
