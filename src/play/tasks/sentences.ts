import type { SentenceTable } from '../names';

export const taskSentences = {} satisfies SentenceTable;
