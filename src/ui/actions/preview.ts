import { type Action, preview, TASKS } from '../../play/actions';
import type { Campaign } from '../../play/model/campaign';
import type { Fact } from '../../play/model/facts';
import type { Objection } from '../../play/model/objections';
import type { TaskScene } from '../../play/model/play';
import { describeFacts } from '../../play/wording/describe';
import { namesIn } from '../../play/wording/names';
import { describeObjection } from '../../play/wording/objections';
import { actor, campaign } from '../../storage/store';

/** What an action would come to now, for a screen to show. */
export interface Previewed {
  /** Why it would be refused, in words. */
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
  if ('refused' in applied)
    return { refused: objectionText(applied.refused), facts: [], seconds: 0, after: before, words: () => [] };
  const { campaign: after, outcome } = applied;
  const words = (facts = outcome.facts): string[] => describeFacts(facts, namesIn(after, before));
  return { facts: outcome.facts, seconds: outcome.seconds, after, words };
}

/** The words for some facts of an action that has been taken. */
export const wordsFor = (facts: Fact[]): string[] => describeFacts(facts, namesIn(campaign()));

export const objectionText = (objection: Objection): string => describeObjection(objection, namesIn(campaign()));
export const objectionTexts = (objections: Objection[]): string[] => objections.map(objectionText);

/** Whoever is acting, for looking ahead at their tasks. */
export const taskScene = (): TaskScene => ({ campaign: campaign(), actor: actor(), kinds: TASKS });
