import type { SentenceTable } from '../names';

export const handOverSentences = {} satisfies SentenceTable;
