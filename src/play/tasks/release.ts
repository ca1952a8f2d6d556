import type { Consequence, EffectContext, EffectStage } from '../../rules/effects/effect';
import { effectKindOf, effectsNow, findEffect, isHarmful, type SpellEffect } from '../../rules/effects/table';
import { DAY } from '../../rules/time';
import { capitalised, sameName } from '../../rules/words';
import { sum } from '../../rules/working';
import { pay } from '../body/energy';
import { heal, hurt } from '../body/harm';
import { bodyOf } from '../body/spells-on';
import { FP_INSTEAD, spoilFor } from '../body/spoiling';
import { readingOf, subjectIn, subjectName } from '../model/campaign';
import { type Caster, ownEnergy, type RunningEffect } from '../model/caster';
import type { Attempt, Play, Procedure, Sequel, TaskKind, TaskStage } from '../model/play';
import { runningSpell } from '../model/running-spells';
import { answerKey, sameSubject, SOMEONE, type Subject } from '../model/subject';
import { freeFrom, offeringSpell, offerObjections, offerOf, startRunning, useOffer } from './running';
import { firstTargeting, lastingTargeting, rememberTargeting, targetingOf } from './targeting';

// Resolves a cast spell's effects for each of its subjects in turn, whichever magic it came from.

type Release = Attempt<'release'>;
type OwnStage = EffectStage & { effect: SpellEffect };

const RECENT_NAMES = 8;

/** A spell that needs a subject has one, named or not. One that takes none ignores any that a plan names. */
export function subjectsOf({ campaign, choices: { subjects }, target }: Release): Subject[] {
  const picked = target.takesSubjects === 'none' ? (target.among ?? []) : subjects;
  const isNeeded = !target.onArea && target.takesSubjects !== 'none';
  return (isNeeded && !picked.length ? [SOMEONE] : picked).map((subject) => subjectIn(campaign, subject));
}

/** The one whose turn it is. Null for a spell on a thing, or on an area in which nobody has been named. */
const subjectInTurn = (attempt: Release): Subject | null => subjectsOf(attempt)[attempt.target.done ?? 0] ?? null;

const todays = ({ campaign, caster }: Release): Caster['repeats'] =>
  caster?.repeats.filter(({ until }) => until > campaign.clock) ?? [];

function contextOf(attempt: Release, effect: SpellEffect, earlier: EffectStage[]): EffectContext {
  const { campaign, actor, caster, sheet, settings, target, choices } = attempt;
  const subject = subjectInTurn(attempt) ?? SOMEONE;
  const here = campaign.casters[subject.casterId ?? ''];
  const place = target.effects.filter(({ kind }) => kind === effect.kind).indexOf(effect);
  return {
    ...target,
    running: Boolean(target.offered),
    body: here ? bodyOf({ campaign, caster: here }) : null,
    results: { ...target.shared, ...attempt.results },
    suffix: place > 0 ? `-${place}` : '',
    sheet,
    settings,
    subject: subjectName(campaign, subject),
    hasSubject: subjectInTurn(attempt) !== null,
    hasLanded: Boolean(target.shared),
    // Whoever is caught in their own blast has not chosen it, and it must still be aimed.
    onSelf: subject.casterId === actor.id && !(target.takesSubjects === 'several' && isHarmful(target.effects)),
    ownerless: !caster,
    earlier: earlier.map(({ key }) => key),
    repeats: todays(attempt).filter((each) => each.effect === effect.kind && sameSubject(each.subject, subject)).length,
    answer: (question) => choices.answers[answerKey(question, target.done ?? 0)] ?? question.initial,
  };
}

/** What reaches a subject who is a caster at the table. */
function changePools(play: Play, casterId: string, consequence: Consequence, forced = false): void {
  const { hp, energy = 0, injury, spoils } = consequence;
  const cause = forced ? 'backfire' : 'blow';
  if (hp || energy > 0) {
    const pool = hp ? 'hp' : 'fp';
    heal(play, casterId, pool, hp || energy);
    play.record({ is: 'pool-left', casterId, pool, left: play.get('casters', casterId)[pool] });
  }
  if (energy < 0) hurt(play, casterId, { fp: -energy }, cause);
  if (spoils && !spoilFor(play, casterId, spoils)) {
    play.record({ is: 'nothing-to-spoil', what: spoils, fp: FP_INSTEAD });
    hurt(play, casterId, { fp: FP_INSTEAD }, cause);
  }
  if (injury?.amount) hurt(play, casterId, { [injury.pool]: injury.amount }, cause);
}

/** A jet's first attack, on the subject that was chosen for the casting. */
function firstAttack({ campaign, target, choices }: Release, running: RunningEffect): Sequel | undefined {
  const offer = offerOf(running, campaign.clock);
  return (
    offer && {
      kind: 'release',
      target: { ...offer, sameTurn: target.sameTurn ?? false },
      choices: targetingOf(choices),
    }
  );
}

function bringAbout(play: Play, attempt: Release, effect: SpellEffect, consequence: Consequence = {}): Sequel | void {
  const { campaign, caster, target } = attempt;
  const { figures, fp, repeated, lasts, goesOn, ends, strainDice } = consequence;
  const subject = subjectInTurn(attempt);
  if (fp && caster) pay(play, caster, ownEnergy(caster, fp));
  if (figures !== undefined) play.announce({ is: 'effect', effect, figures, subject: subject ?? SOMEONE });
  if (subject?.casterId && campaign.casters[subject.casterId])
    changePools(play, subject.casterId, consequence, target.forced);
  const midnight = campaign.clock + DAY - (readingOf(campaign) % DAY);
  if (repeated && caster && subject)
    caster.repeats = [...todays(attempt), { effect: effect.kind, subject, until: midnight }];
  const offering = ends && target.among && offeringSpell(attempt);
  if (offering && subject) freeFrom(play, offering, subject);
  const running = lasts && startRunning(play, attempt, effect, lasts, goesOn ? null : subject);
  if (running && goesOn) return firstAttack(attempt, running);
  if (strainDice) return { kind: 'strain', target: { name: target.name, dice: strainDice } };
}

/** Whatever came of it for this subject, the next has their turn. A spell that can catch several then waits for more. */
function onTheNext(attempt: Release, stages: EffectStage[]): Sequel | undefined {
  const { target, choices, results } = attempt;
  const subjects = subjectsOf(attempt);
  const done = Math.min(subjects.length, (target.done ?? 0) + 1);
  if (done === subjects.length && target.takesSubjects !== 'several') return undefined;
  const passed = stages.flatMap(({ key, shared }) => (shared && results[key] ? [[key, results[key]] as const] : []));
  const shared = { ...target.shared, ...Object.fromEntries(passed) };
  return {
    kind: 'release',
    target: { ...target, done, shared, takes: 0 },
    choices: { subjects, answers: choices.answers },
  };
}

function rememberName(play: Play, subject: Subject | null): void {
  const { names } = play.campaign.header;
  if (!subject?.name || subject.casterId !== null || names[0] === subject.name) return;
  play.header().names = [subject.name, ...names.filter((each) => !sameName(each, subject.name))].slice(0, RECENT_NAMES);
}

function takeEffect(play: Play, attempt: Release, stages: EffectStage[]): Sequel | void {
  const { target } = attempt;
  const effects = effectsNow(target.effects);
  const sequels = effects.map((effect) =>
    bringAbout(play, attempt, effect, effectKindOf(effect).finish?.(effect, contextOf(attempt, effect, stages))),
  );
  if (!effects.some((effect) => effectKindOf(effect).describeResult && !['aim', 'resist'].includes(effect.kind)))
    play.announce({ is: 'takes-effect', name: target.name, subject: subjectInTurn(attempt) });
  if (target.about && !target.shared) play.record({ is: 'about-spell', about: target.about });
  return sequels.find(Boolean) ?? onTheNext(attempt, stages);
}

/** The stages for the subject in turn. One that is answered only once keeps the answer that it got. */
function stagesOf(attempt: Release): OwnStage[] {
  const { shared, effects } = attempt.target;
  const name = subjectsOf(attempt).length > 1 && subjectName(attempt.campaign, subjectInTurn(attempt) ?? SOMEONE);
  return effectsNow(effects).reduce((before: OwnStage[], effect) => {
    const context = contextOf(attempt, effect, before);
    const own = [effectKindOf(effect).stage?.(effect, context) ?? []].flat().map((stage): OwnStage => {
      const key = stage.key + context.suffix;
      const settled = stage.shared && shared?.[key];
      const label = name && !stage.shared ? `${capitalised(name)}: ${stage.label}` : stage.label;
      return { ...stage, effect, key, label, ...(settled && { settled, takes: 0, acts: false, objections: [] }) };
    });
    return [...before, ...own];
  }, []);
}

/** What a lasting spell does at once, as far as can be told before it runs. */
function leadsTo({ target, choices }: Release): Sequel | undefined {
  if (findEffect(target.effects, 'lasting')?.offers !== 'attack') return undefined;
  const effects = target.effects.slice(effectsNow(target.effects).length);
  return { kind: 'release', target: { ...target, effects }, choices: targetingOf(choices) };
}

function procedure(attempt: Release): Procedure {
  const { caster, target } = attempt;
  const { name, offered, shared, takes = 0 } = target;
  const subject = subjectInTurn(attempt);
  const title = offered ? `${name}: ${offered.label}` : name;
  if (shared && !subject) return { title, timed: false, landed: true, stages: [] };

  const stages = stagesOf(attempt);
  const waiting = stages.filter(({ key }) => !attempt.results[key]);
  const hasSeveral = subject && subjectsOf(attempt).length > 1;
  return {
    title: hasSeveral ? `${title} on ${subjectName(attempt.campaign, subject)}` : title,
    timed: false,
    acts: Boolean(waiting[0]?.acts),
    sameTurn: target.sameTurn,
    stages: stages.map((stage, index): TaskStage => ({
      ...stage,
      takes: (stage.takes ?? 0) + (index ? 0 : takes),
      resolve(play, result) {
        if (!index) rememberName(play, subject);
        if (!index && !shared) useOffer(play, attempt);
        if (!offered && !shared) rememberTargeting(attempt, stages);
        const sequel = bringAbout(play, attempt, stage.effect, stage.resolve?.(result));
        // A miss is a miss for everyone, but one subject's defence or resistance is their own.
        return sequel ?? (stage.shared && !stage.orElse ? undefined : onTheNext(attempt, stages));
      },
    })),
    objections: [...offerObjections(attempt), ...waiting.flatMap(({ objections = [] }) => objections)],
    payment: caster && ownEnergy(caster, sum(waiting.map(({ fp = 0 }) => fp))),
    leadsTo: () => leadsTo(attempt),
    finish(play) {
      if (!stages.length) rememberName(play, subject);
      return takeEffect(play, attempt, stages);
    },
    broken(play) {
      if (!hasSeveral || waiting[0]?.acts) return play.record({ is: offered ? 'spell-goes-on' : 'wasted' });
      play.record({ is: 'spared', subject });
      return onTheNext(attempt, stages);
    },
  };
}

export const release: TaskKind<'release'> = {
  find({ campaign }, id) {
    const running = runningSpell(campaign, id);
    return running && offerOf(running.effect, campaign.clock);
  },
  defaults({ actor }, target) {
    return target.among ? { subjects: target.among.slice(0, 1), answers: {} } : firstTargeting(actor, target);
  },
  openEnded: true,
  concerns: ({ spellIds }) => spellIds,
  again: targetingOf,
  remembers: {
    about: ({ spellIds, effects, offered }) => ({
      id: `${spellIds[0] ?? ''}${offered ? '/offer' : ''}`,
      facts: effects.map(({ kind }) => kind),
    }),
    keep: ({ campaign, choices, target }, stages) =>
      target.offered && !target.among ? lastingTargeting(campaign, choices, target.effects, stages) : undefined,
  },
  procedure,
};
