import { type Action, preview } from '../../play/actions';
import type { Campaign } from '../../play/campaign';
import { namesIn } from '../../play/names';
import { type Fact, sentencesOf } from '../../play/sentences';
import { campaign } from '../../storage/store';

/** What an action would come to now, for a screen to show. */
export interface Previewed {
  refused?: string;
  /** Empty where it is refused. */
  facts: Fact[];
  seconds: number;
  /** The campaign as it would then stand. */
  after: Campaign;
  /** The journal's words for some of the facts, or for all. */
  words: (facts?: Fact[]) => string[];
}

export function previewed(action: Action): Previewed {
  const before = campaign();
  const applied = preview(before, action);
  if ('refused' in applied) return { ...applied, facts: [], seconds: 0, after: before, words: () => [] };
  const { campaign: after, outcome } = applied;
  const words = (facts = outcome.facts): string[] => sentencesOf(facts, namesIn(after, before));
  return { facts: outcome.facts, seconds: outcome.seconds, after, words };
}

/** The words for some facts of an action that has been taken. */
export const wordsFor = (facts: Fact[]): string[] => sentencesOf(facts, namesIn(campaign()));
