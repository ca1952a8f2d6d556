import { effectKindOf } from '../../rules/effects/table';
import type { Applied, Stamp } from '../actions';
import { secretIds } from '../hand-over/secrets';
import { GM } from '../model/actors';
import { type Campaign, fightOf, readingOf, rivalsOf } from '../model/campaign';
import { type Fact, type FactKey, factsOf, type Outcome } from '../model/facts';
import type { JournalEntry } from '../model/journal';
import { describeFact, describeFacts } from '../wording/describe';
import { namesIn } from '../wording/names';

const HARMS: FactKey[] = ['reeling', 'major-wound', 'failing', 'death-rolls', 'falls', 'overdrawn'];

const isHarm = (fact: Fact): boolean => HARMS.includes(fact.is) || (fact.is === 'fatigue' && fact.fatigue !== 'fresh');

/** Well within what a record's text may be, so that no action fails on the length of its own note. */
const LONGEST_SENTENCE = 10_000;
const clipped = (text: string): string =>
  text.length > LONGEST_SENTENCE ? `${text.slice(0, LONGEST_SENTENCE)}…` : text;

/** Whether an outcome is about what is the GM's own: a secret, a rival, a place's rune, or a spell of either. */
function isPrivate({ concerns, facts }: Outcome, ...campaigns: Campaign[]): boolean {
  const own = campaigns.flatMap((campaign) => {
    const actors = [...rivalsOf(campaign), ...Object.values(campaign.gm)];
    return [
      GM,
      ...secretIds(campaign),
      ...actors.flatMap(({ id, effects }) => [id, ...effects.map((each) => each.id)]),
    ];
  });
  return facts.some(({ is }) => is === 'placed-rune-armed') || concerns.some((id) => own.includes(id));
}

/** An outcome as the journal keeps it: in words, so that no later change of rule can rewrite the past. */
export function entryOf(before: Campaign, { campaign, outcome }: Applied, stamp: Stamp, number: number): JournalEntry {
  const { casterId, taskId, title, facts, headline, rolls, seconds } = outcome;
  const names = namesIn(campaign, before);
  const forced = factsOf(outcome, 'forced').length > 0;
  const dangers = describeFacts(
    facts.filter((fact) => isHarm(fact) || (forced && fact === headline)),
    names,
  );
  const keyFigure =
    headline?.is === 'effect' && effectKindOf(headline.effect).keyFigure?.(headline.figures, headline.effect);
  const payments = factsOf(outcome, 'paid').map((fact) => ({ payment: fact.payment, note: describeFact(fact, names) }));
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
    title: clipped(describeFact(title, names)),
    rolls,
    notes: describeFacts(facts, names).map(clipped),
    ...(headline && { headline: clipped(describeFact(headline, names)) }),
    ...(keyFigure && { keyFigure }),
    ...(payments.length > 0 && { payments }),
    ...(dangers.length > 0 && { dangers: dangers.map(clipped) }),
    concerns: outcome.concerns,
    readers: isPrivate(outcome, before, campaign) ? 'gm' : outcome.readers,
    reroll: false,
    fate: 'stands',
  };
}
