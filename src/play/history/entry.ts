import type { Applied, Stamp } from '../actions';
import { type Campaign, fightOf, readingOf } from '../campaign';
import { namesIn } from '../names';
import { sentenceOf, sentencesOf } from '../sentences';
import type { JournalEntry } from './journal';

/** An outcome as the journal keeps it: in words, so that no later change of rule can rewrite the past. */
export function entryOf(before: Campaign, { campaign, outcome }: Applied, stamp: Stamp, number: number): JournalEntry {
  const { casterId, taskId, title, facts, headline, rolls, seconds } = outcome;
  const names = namesIn(campaign, before);
  return {
    id: stamp.id,
    number,
    at: stamp.now,
    clock: readingOf(campaign),
    fight: fightOf(campaign),
    seconds,
    casterId,
    casterName: casterId === null ? '' : names.caster(casterId),
    taskId,
    title: sentenceOf(title, names),
    rolls,
    notes: sentencesOf(facts, names),
    ...(headline && { headline: sentenceOf(headline, names) }),
    reroll: false,
    fate: 'stands',
  };
}
