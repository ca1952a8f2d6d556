import type { Roll } from './history/journal';
import type { Fact, FactKey } from './sentences';

// What an action came to, as numbers, ids and keys. Sentences are made from it, and are never read back.

export interface Outcome {
  /** In whose name it is journalled. */
  casterId: string | null;
  taskId: string | null;
  title: Fact;
  facts: Fact[];
  /** The one of `facts` to read aloud, where one says what came of it all. */
  headline: Fact | null;
  rolls: Roll[];
  /** How far it moved the game clock. */
  seconds: number;
}

export const factsOf = <Key extends FactKey>({ facts }: Pick<Outcome, 'facts'>, key: Key): Fact<Key>[] =>
  facts.filter(({ is }) => is === key) as unknown as Fact<Key>[];
