import type { SentenceTable } from '../names';

export const timeSentences = {} satisfies SentenceTable;
