import type { Consequence, EffectStage, Lasting, Moment } from '../../rules/effects/effect';
import { briefOf, effectKindOf, effectsNow, heldEffects, heldText, type SpellEffect } from '../../rules/effects/table';
import { costsFp } from '../../rules/injury';
import { DAY } from '../../rules/time';
import { sameName } from '../../rules/words';
import { sum } from '../../rules/working';
import { pay } from '../body/energy';
import { heal, hurt } from '../body/harm';
import { asPatient } from '../body/spells-on';
import { FP_INSTEAD, spoilFor } from '../body/spoiling';
import { actorsOf } from '../model/actors';
import { readingOf, subjectIn, subjectName } from '../model/campaign';
import { type Caster, ownEnergy, type RunningEffect } from '../model/caster';
import type { Objection } from '../model/objections';
import type { Play } from '../model/play';
import type { Attempt, Sequel, TaskKind, TaskStage } from '../model/procedure';
import { type Running, runningSpell } from '../model/running-spells';
import { sameSubject, SOMEONE, type Subject } from '../model/subject';
import type { Released } from '../model/task';
import { endRunning } from '../time/running-actions';

// Resolves a cast spell's effects, whichever magic it came from. It knows no kind of effect by name.

type Release = Attempt<'release'>;

const RECENT_SUBJECTS = 5;

const subjectOf = ({ campaign, choices, target }: Release): Subject =>
  target.on ?? (target.onArea ? SOMEONE : subjectIn(campaign, choices.subject));

/** What a running spell offers, as a spell to resolve. What it has done this turn waits for the next. */
function offerOf({ id, spellIds, subject, cast, offer, usedAt }: RunningEffect, clock: number): Released | undefined {
  if (!offer) return undefined;
  const { label, effects, onSubject } = offer;
  const released = {
    ...cast,
    spellIds,
    about: '',
    onArea: false,
    effects,
    offered: { by: id, label },
    takes: Number(usedAt === clock),
  };
  return onSubject && subject ? { ...released, on: subject } : released;
}

const todays = ({ campaign, caster }: Release): Caster['repeats'] =>
  caster?.repeats.filter(({ until }) => until > campaign.clock) ?? [];

function momentOf(attempt: Release, effect: SpellEffect, earlier: EffectStage[]): Moment {
  const { campaign, actor, caster, sheet, settings, target, choices } = attempt;
  const subject = subjectOf(attempt);
  const patient = campaign.casters[subject.casterId ?? ''];
  return {
    ...target,
    running: Boolean(target.offered),
    patient: patient ? asPatient({ campaign, caster: patient }) : null,
    totals: attempt.totals,
    named: subject.name !== '',
    sheet,
    settings,
    subject: subjectName(campaign, subject),
    onSelf: subject.casterId === actor.id,
    ownerless: !caster,
    earlier: earlier.map(({ key }) => key),
    repeats: todays(attempt).filter((each) => each.effect === effect.kind && sameSubject(each.subject, subject)).length,
    answer: ({ key, initial }) => choices.answers[key] ?? initial,
  };
}

/** What a running spell does, with the numbers of what it keeps for later. */
function detailOf({ effects, level }: Released, lasts: Lasting): string {
  const own = lasts.detail || heldText(effects, level);
  const later = briefOf(effects.slice(effectsNow(effects).length), level);
  return own.includes(later) ? own : [own, later].filter(Boolean).join(', ');
}

/** The same spell on the same subject replaces the earlier one, whoever cast that. */
function startEffect(play: Play, attempt: Release, lasts: Lasting): RunningEffect {
  const { campaign, actor, target } = attempt;
  const { name, spellIds, level, roll, skill, destination, prepaid } = target;
  const subject = target.onArea ? null : subjectOf(attempt);
  const replaced = (effect: RunningEffect): boolean =>
    Boolean(subject && effect.subject && sameSubject(effect.subject, subject)) &&
    effect.spellIds.some((id) => spellIds.includes(id));
  const holders = actorsOf(campaign).filter(({ effects }) => effects.some(replaced));
  for (const { id, effects } of holders)
    play.editActor(id).effects = structuredClone(effects.filter((effect) => !replaced(effect)));
  const effect: RunningEffect = structuredClone({
    ...(lasts as Lasting<SpellEffect>),
    id: play.newId(),
    name,
    spellIds,
    subject,
    endsAt: campaign.clock + lasts.seconds,
    upkeep: 'ask',
    detail: detailOf(target, lasts),
    cast: { name, level, roll, skill, destination, prepaid },
    holds: heldEffects(target.effects),
    // What hurts its subject again each second has had this one's turn.
    ...(lasts.offer?.eachTurn && lasts.offer.onSubject && { usedAt: campaign.clock }),
  });
  actor.effects.push(effect);
  play.announce({ is: 'effect-starts', effect });
  if (holders.length) play.record({ is: 'effect-replaced' });
  return effect;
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
  if (injury?.amount) hurt(play, casterId, { [costsFp(injury) ? 'fp' : 'hp']: injury.amount }, cause);
}

function bringAbout(play: Play, attempt: Release, effect: SpellEffect, consequence: Consequence = {}): Sequel | void {
  const { campaign, caster, target } = attempt;
  const { figures, fp, repeated, splash, lasts, goesOn, ends, strainDice } = consequence;
  const subject = subjectOf(attempt);
  if (fp && caster) pay(play, caster, ownEnergy(caster, fp));
  if (figures !== undefined) play.announce({ is: 'effect', effect, figures, subject });
  if (subject.casterId !== null && campaign.casters[subject.casterId])
    changePools(play, subject.casterId, consequence, target.forced);
  if (splash?.length) play.record({ is: 'splash', splash, struckId: subject.casterId });
  const midnight = campaign.clock + DAY - (readingOf(campaign) % DAY);
  if (repeated && caster) caster.repeats = [...todays(attempt), { effect: effect.kind, subject, until: midnight }];
  // One who gets out of a spell on an area leaves it standing for the others.
  const running = ends && target.on && runningSpell(campaign, target.offered?.by ?? '');
  if (running) endRunning(play, running);
  const offer = lasts && offerOf(startEffect(play, attempt, lasts), campaign.clock);
  if (offer && goesOn) return { kind: 'release', target: { ...offer, sameTurn: target.sameTurn ?? false } };
  if (strainDice) return { kind: 'strain', target: { name: target.name, dice: strainDice } };
}

/** Whatever came of it for this subject, the next has their turn. */
function onTheNext({ others: [on, ...others] = [], ...target }: Released): Sequel | undefined {
  return on && { kind: 'release', target: { ...target, on, others } };
}

function takeEffect(play: Play, attempt: Release, stages: EffectStage[]): Sequel | void {
  const { campaign, target } = attempt;
  const { names } = campaign.header;
  const { casterId, name } = subjectOf(attempt);
  if (name && casterId === null && names[0] !== name)
    play.header().names = [name, ...names.filter((each) => !sameName(each, name))].slice(0, RECENT_SUBJECTS);
  const sequels = effectsNow(target.effects).map((effect) =>
    bringAbout(play, attempt, effect, effectKindOf(effect).finish?.(effect, momentOf(attempt, effect, stages))),
  );
  const told = stages.some(({ resolve }) => resolve) || target.effects.some((effect) => effectKindOf(effect).finish);
  if (!told) play.announce({ is: 'takes-effect', name: target.name });
  if (target.about) play.record({ is: 'about-spell', about: target.about });
  return sequels.find(Boolean) ?? onTheNext(target);
}

/** Two effects of one kind are told apart by their place. */
const stagesOf = (attempt: Release): (EffectStage & { effect: SpellEffect })[] =>
  effectsNow(attempt.target.effects).reduce((before: ReturnType<typeof stagesOf>, effect) => {
    const stages = [effectKindOf(effect).stage?.(effect, momentOf(attempt, effect, before)) ?? []].flat();
    const keyOf = (key: string): string => (before.some((each) => each.key === key) ? `${key}-${before.length}` : key);
    return [...before, ...stages.map((stage) => ({ ...stage, effect, key: keyOf(stage.key) }))];
  }, []);

/** The running spell, if what it offers would fall in a second that has not been paid for. */
export function unpaidSpell({ campaign, target, begun, startedAt }: Release): Running | undefined {
  const running = begun ? undefined : runningSpell(campaign, target.offered?.by ?? '');
  if (!running) return undefined;
  const { endsAt, upkeep } = running.effect;
  return endsAt <= startedAt + (upkeep === 'keep' ? 0 : (target.takes ?? 0)) ? running : undefined;
}

function upkeepObjections(attempt: Release): Objection[] {
  const effect = unpaidSpell(attempt)?.effect;
  if (!effect) return [];
  if (effect.endsAt <= attempt.startedAt) return [{ is: 'keep-up-first', spell: effect.name }];

  return [{ is: 'turn-used', spell: effect.name, canBeKept: effect.maintenance !== null }];
}

function useTurn(play: Play, { campaign, target }: Release): void {
  const running = runningSpell(campaign, target.offered?.by ?? '');
  if (!running?.effect.offer?.eachTurn) return;
  for (const effect of play.editActor(running.casterId).effects)
    if (effect.id === running.effect.id) effect.usedAt = campaign.clock;
}

export const release: TaskKind<'release'> = {
  find: ({ campaign }, id) =>
    [runningSpell(campaign, id)].map((running) => running && offerOf(running.effect, campaign.clock))[0],
  defaults: () => ({ subject: SOMEONE, answers: {} }),
  openEnded: true,
  concerns: ({ spellIds }) => spellIds,
  remembers: {
    about: ({ spellIds, effects, offered }) => ({
      id: `${spellIds[0] ?? ''}${offered ? '/offer' : ''}`,
      facts: effects.map(({ kind }) => kind),
    }),
    keep({ choices: { subject, answers } }, stages) {
      const kept = stages.flatMap(({ asks = [] }) => asks).filter(({ remembered }) => remembered);
      const atAnother = stages.some((stage) => stage.type === 'roll' && stage.aimedAt);
      return {
        answers: Object.fromEntries(kept.map(({ key, initial }) => [key, answers[key] ?? initial])),
        ...(atAnother && { subject }),
      };
    },
  },
  procedure(attempt) {
    const { name, offered, on, others, takes = 0 } = attempt.target;
    const stages = stagesOf(attempt);
    const waiting = stages.filter(({ key }) => !attempt.passed.includes(key));
    return {
      title: offered ? `${name}: ${offered.label}` : on && others ? `${name} on ${on.name}` : name,
      timed: false,
      acts: Boolean(waiting[0]?.acts),
      stages: stages.map((stage, index): TaskStage => ({
        ...stage,
        takes: (stage.takes ?? 0) + (index ? 0 : takes),
        resolve(play, result) {
          if (!index) useTurn(play, attempt);
          return bringAbout(play, attempt, stage.effect, stage.resolve?.(result)) ?? onTheNext(attempt.target);
        },
      })),
      objections: [...upkeepObjections(attempt), ...waiting.flatMap(({ objections = [] }) => objections)],
      sameTurn: attempt.target.sameTurn,
      payment: attempt.caster && ownEnergy(attempt.caster, sum(waiting.map(({ fp = 0 }) => fp))),
      finish: (play) => takeEffect(play, attempt, stages),
      broken(play) {
        play.record(on && others ? { is: 'spared', name: on.name } : { is: offered ? 'spell-goes-on' : 'wasted' });
        return onTheNext(attempt.target);
      },
    };
  },
};
