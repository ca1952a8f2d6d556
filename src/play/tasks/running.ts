import type { Lasting } from '../../rules/effects/effect';
import { briefOf, effectsNow, heldEffects, heldText, type SpellEffect } from '../../rules/effects/table';
import type { Campaign } from '../model/campaign';
import type { RunningEffect } from '../model/caster';
import type { Objection } from '../model/objections';
import type { Attempt, Play } from '../model/play';
import { type Running, runningSpell, runningSpells } from '../model/running-spells';
import { sameSubject, type Subject } from '../model/subject';
import type { Released } from '../model/task';

// How a spell that lasts starts, what it then offers, and how a subject gets rid of it.

type Release = Attempt<'release'>;

/** An unnamed subject is numbered, so that two running spells never look alike. */
function numbered(campaign: Campaign, subject: Subject): Subject {
  if (subject.name) return subject;
  const taken = runningSpells(campaign).flatMap(({ effect }) => effect.subjects.map(({ name }) => name));
  let number = 1;
  while (taken.includes(`Subject ${number}`)) number++;
  return { casterId: null, name: `Subject ${number}` };
}

/** Takes a subject out of a running spell, which ends with its last one unless it stands on an area. */
export function freeFrom(play: Play, { casterId, effect: { id } }: Running, subject: Subject): void {
  const holder = play.editActor(casterId);
  for (const effect of holder.effects.filter((each) => each.id === id))
    effect.subjects = effect.subjects.filter((each) => !sameSubject(each, subject));
  holder.effects = holder.effects.filter((effect) => effect.id !== id || effect.onArea || effect.subjects.length);
}

/** What a running spell does, with the numbers of what it keeps for later. */
function detailOf({ effects, level }: Released, lasts: Lasting): string {
  const own = lasts.detail || heldText(effects, level);
  const later = briefOf(effects.slice(effectsNow(effects).length), level);
  return own.includes(later) ? own : [own, later].filter(Boolean).join(', ');
}

function newRunning({ campaign, target }: Release, id: string, lasts: Lasting): RunningEffect {
  const { name, spellIds, level, roll, skill, destination, prepaid, onArea } = target;
  return structuredClone({
    ...(lasts as Lasting<SpellEffect>),
    id,
    name,
    spellIds,
    subjects: [],
    onArea,
    endsAt: campaign.clock + lasts.seconds,
    upkeep: 'ask',
    detail: detailOf(target, lasts),
    cast: { name, level, roll, skill, destination, prepaid },
    holds: heldEffects(target.effects),
    // Damage that repeats has just been rolled once.
    ...(lasts.offer?.every && lasts.offer.onSubject && { usedAt: campaign.clock }),
  });
}

/**
 * Starts one of a spell's effects running, or adds a further subject to it. The same spell on the same subject
 * replaces the earlier one, whoever cast that.
 */
export function startRunning(
  play: Play,
  attempt: Release,
  source: SpellEffect,
  lasts: Lasting,
  on: Subject | null,
): RunningEffect {
  const { campaign, actor, target, taskId } = attempt;
  const subject = on && numbered(campaign, on);
  const isEarlier = ({ effect }: Running): boolean =>
    !effect.id.startsWith(`${taskId}.`) &&
    effect.spellIds.some((id) => target.spellIds.includes(id)) &&
    effect.subjects.some((each) => subject && sameSubject(each, subject));
  const earlier = runningSpells(campaign).filter(isEarlier);
  if (subject) for (const running of earlier) freeFrom(play, running, subject);

  const id = `${taskId}.${target.effects.indexOf(source)}${target.offered ? '-offered' : ''}`;
  const effect = actor.effects.find((each) => each.id === id) ?? newRunning(attempt, id, lasts);
  if (!actor.effects.includes(effect)) actor.effects.push(effect);
  if (subject) effect.subjects.push(subject);
  play.announce({ is: 'effect-starts', effect, subject });
  if (earlier.length) play.record({ is: 'effect-replaced' });
  return effect;
}

/** The seconds until a running spell can again do what it offers. */
export const waitFor = ({ offer, usedAt }: RunningEffect, clock: number): number =>
  usedAt === undefined ? 0 : Math.max(0, usedAt + (offer?.every ?? 0) - clock);

/** What a running spell offers, as a spell to resolve. What it has done this turn waits for the next. */
export function offerOf(effect: RunningEffect, clock: number): Released | undefined {
  const { id, spellIds, subjects, cast, offer } = effect;
  if (!offer) return undefined;
  const { label, effects, onSubject, every } = offer;
  const isHeld = onSubject && subjects.length > 0;
  // Damage that repeats falls on all of the spell's subjects, and any other use is for one subject, or for an area.
  const onArea = effect.onArea && !isHeld && effects.some(({ kind }) => kind === 'damage');
  const takesSubjects = isHeld && (every || subjects.length < 2) ? 'none' : onArea ? 'several' : 'one';
  const takes = Math.min(1, waitFor(effect, clock));
  return {
    ...cast,
    spellIds,
    about: '',
    onArea,
    takesSubjects,
    effects,
    offered: { by: id, label },
    takes,
    ...(isHeld && { among: subjects }),
  };
}

export const offeringSpell = ({ campaign, target }: Release): Running | undefined =>
  runningSpell(campaign, target.offered?.by ?? '');

/** The running spell, if what it offers would fall in a second that has not been paid for. */
export function unpaidSpell(attempt: Release): Running | undefined {
  const { target, begun, startedAt } = attempt;
  const running = begun ? undefined : offeringSpell(attempt);
  if (!running) return undefined;
  const { endsAt, upkeep } = running.effect;
  return endsAt <= startedAt + (upkeep === 'keep' ? 0 : (target.takes ?? 0)) ? running : undefined;
}

export function offerObjections(attempt: Release): Objection[] {
  const effect = attempt.begun ? undefined : offeringSpell(attempt)?.effect;
  if (!effect) return [];
  const [spell, seconds] = [effect.name, waitFor(effect, attempt.startedAt)];
  if (seconds > 1) return [{ is: 'not-yet', spell, seconds }];
  if (!unpaidSpell(attempt)) return [];
  return effect.endsAt <= attempt.startedAt
    ? [{ is: 'keep-up-first', spell }]
    : [{ is: 'turn-used', spell, canBeKept: effect.maintenance !== null }];
}

/** Counts one use of what a running spell offers. Its last use ends it. */
export function useOffer(play: Play, attempt: Release): void {
  const running = offeringSpell(attempt);
  if (!running?.effect.offer?.every) return;
  const { clock } = attempt.campaign;
  const holder = play.editActor(running.casterId);
  for (const effect of holder.effects) {
    const { offer, usedAt = clock } = effect;
    if (effect.id !== running.effect.id || !offer?.every) continue;
    // A cycle that was let pass is still owed, so the next is counted from when this one fell due.
    effect.usedAt = offer.uses ? Math.min(clock, usedAt + offer.every) : clock;
    if (offer.uses) offer.uses--;
  }
  if (running.effect.offer.uses === undefined) return;
  holder.effects = holder.effects.filter(({ offer }) => offer?.uses !== 0);
}
