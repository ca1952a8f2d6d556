import { type CastSpell, isHarmful, mayBeOnSelf, type SpellEffect } from '../../rules/effects/table';
import type { Stage } from '../../rules/stage';
import { type Campaign, partyOf, subjectIn } from '../model/campaign';
import { type Actor, asSubject, casterOf } from '../model/caster';
import type { Attempt } from '../model/play';
import { SOMEONE, type Subject, type Targeting } from '../model/subject';

// Whom a spell opens on, and what is remembered of that.

/** The subjects that a spell opens on the first time: its caster, unless it harms or cannot be on them. */
export function firstTargeting(
  actor: Actor,
  { effects, onArea, takesSubjects }: Pick<CastSpell, 'effects' | 'onArea' | 'takesSubjects'>,
): Targeting {
  const caster = casterOf(actor);
  if (onArea || takesSubjects === 'none') return { subjects: [], answers: {} };
  const suitsCaster = caster && takesSubjects === 'one' && !isHarmful(effects) && mayBeOnSelf(effects);
  return { subjects: [suitsCaster ? asSubject(caster) : SOMEONE], answers: {} };
}

/** Last time's subject and range are offered again, but a harmful spell never opens on a friend. */
export function lastingTargeting(
  campaign: Campaign,
  { subjects, answers }: Targeting,
  effects: SpellEffect[],
  stages: Stage[],
): Partial<Targeting> {
  const asked = stages.flatMap(({ asks = [] }) => asks).filter(({ remembered, key }) => remembered && key in answers);
  const isFriend = (subject: Subject): boolean =>
    partyOf(campaign).some(({ id }) => id === subjectIn(campaign, subject).casterId);
  const keepsSubject = subjects.length === 1 && !(isHarmful(effects) && subjects.some(isFriend));
  return {
    answers: Object.fromEntries(asked.map(({ key }) => [key, answers[key] ?? 0])),
    ...(keepsSubject && { subjects }),
  };
}

/** A subject or a range that is changed after the casting is the one that the spell next opens on. */
export function rememberTargeting({ campaign, caster, choices, target }: Attempt<'release'>, stages: Stage[]): void {
  const latest = caster?.answers.findLast(
    ({ about, choices: kept }) => target.spellIds.includes(about) && 'answers' in kept,
  );
  if (latest)
    Object.assign(latest.choices, structuredClone(lastingTargeting(campaign, choices, target.effects, stages)));
}

export const targetingOf = ({ subjects, answers }: Targeting): Targeting => ({ subjects, answers });
