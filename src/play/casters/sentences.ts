import type { SentenceTable } from '../names';

export const casterSentences = {
  words: ({ text }: { text: string }) => text,
} satisfies SentenceTable;
