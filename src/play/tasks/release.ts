import type { Consequence, EffectStage, Lasting, Moment } from '../../rules/effects/effect';
import { effectKindOf, type SpellEffect } from '../../rules/effects/table';
import { DAY } from '../../rules/time';
import { sameName } from '../../rules/words';
import { sum } from '../../rules/working';
import { readingOf, type Scene, subjectIn, subjectName } from '../campaign';
import { type Caster, ownEnergy, type RunningEffect } from '../casters/caster';
import { pay } from '../casters/spending';
import { sameSubject, SOMEONE, type Subject } from '../casters/subject';
import type { Play } from '../play';
import type { Attempt, Sequel, TaskKind, TaskStage } from './procedure';

// Resolves a cast spell's effects, whichever magic it came from. It knows no kind of effect by name.

type Release = Attempt<'release'>;

const RECENT_SUBJECTS = 5;

const subjectOf = ({ campaign, choices }: Release): Subject => subjectIn(campaign, choices.subject);

const todays = ({ campaign, caster }: Scene): Caster['repeats'] =>
  caster.repeats.filter(({ until }) => until > campaign.clock);

function momentOf(attempt: Release, effect: SpellEffect, earlier: EffectStage[]): Moment {
  const { campaign, caster, sheet, settings, target, choices } = attempt;
  const subject = subjectOf(attempt);
  return {
    ...target,
    sheet,
    settings,
    subject: subjectName(campaign, subject),
    onSelf: !target.onArea && subject.casterId === caster.id,
    earlier: earlier.map(({ key }) => key),
    repeats: todays(attempt).filter((each) => each.effect === effect.kind && sameSubject(each.subject, subject)).length,
    answer: ({ key, initial }) => choices.answers[key] ?? initial,
  };
}

/** The same spell on the same subject replaces the earlier one, whoever cast that. */
function startEffect(play: Play, attempt: Release, lasts: Lasting): void {
  const { campaign, caster, target } = attempt;
  const { name, spellIds } = target;
  const subject = target.onArea ? null : subjectOf(attempt);
  const replaced = (effect: RunningEffect): boolean =>
    Boolean(subject && effect.subject && sameSubject(effect.subject, subject)) &&
    effect.spellIds.some((id) => spellIds.includes(id));
  const holders = Object.values(campaign.casters).filter(({ effects }) => effects.some(replaced));
  for (const { id, effects } of holders)
    play.edit('casters', id).effects = structuredClone(effects.filter((effect) => !replaced(effect)));
  const endsAt = campaign.clock + lasts.seconds;
  const effect: RunningEffect = { ...lasts, id: play.newId(), name, spellIds, subject, endsAt, upkeep: 'ask' };
  caster.effects.push(effect);
  play.announce({ is: 'effect-starts', effect });
  if (holders.length) play.tell({ is: 'effect-replaced' });
}

function bringAbout(play: Play, attempt: Release, effect: SpellEffect, consequence: Consequence = {}): Sequel | void {
  const { campaign, caster, target } = attempt;
  const { figures, fp, hp, repeated, lasts, strainDice } = consequence;
  const subject = subjectOf(attempt);
  if (fp) pay(play, attempt, ownEnergy(caster, fp));
  if (figures !== undefined) play.announce({ is: 'effect', effect, figures, subject });
  if (hp && campaign.casters[subject.casterId ?? '']) {
    const patient = play.edit('casters', subject.casterId ?? '');
    patient.hp = Math.min(patient.sheet.hp, patient.hp + hp);
  }
  const midnight = campaign.clock + DAY - (readingOf(campaign) % DAY);
  if (repeated) caster.repeats = [...todays(attempt), { effect: effect.kind, subject, until: midnight }];
  if (lasts) startEffect(play, attempt, lasts);
  if (strainDice) return { kind: 'strain', target: { name: target.name, dice: strainDice } };
}

function takeEffect(play: Play, attempt: Release, stages: EffectStage[]): void {
  const { caster, target } = attempt;
  const { casterId, name } = subjectOf(attempt);
  if (name && casterId === null)
    caster.subjects = [name, ...caster.subjects.filter((each) => !sameName(each, name))].slice(0, RECENT_SUBJECTS);
  for (const effect of target.effects)
    bringAbout(play, attempt, effect, effectKindOf(effect).finish?.(effect, momentOf(attempt, effect, stages)));
  const told = stages.some(({ resolve }) => resolve) || target.effects.some((effect) => effectKindOf(effect).finish);
  if (!told) play.announce({ is: 'takes-effect', name: target.name });
  if (target.about) play.tell({ is: 'about-spell', about: target.about });
}

/** Two effects of one kind are told apart by their place. */
const stagesOf = (attempt: Release): (EffectStage & { effect: SpellEffect })[] =>
  attempt.target.effects.reduce((before: ReturnType<typeof stagesOf>, effect) => {
    const stage = effectKindOf(effect).stage?.(effect, momentOf(attempt, effect, before));
    const taken = before.some(({ key }) => key === stage?.key);
    return stage ? [...before, { ...stage, effect, key: taken ? `${stage.key}-${before.length}` : stage.key }] : before;
  }, []);

export const release: TaskKind<'release'> = {
  defaults: () => ({ subject: SOMEONE, answers: {} }),
  openEnded: true,
  remembers: {
    about: ({ spellIds, effects }) => ({ id: spellIds[0] ?? '', facts: effects.map(({ kind }) => kind) }),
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
    const stages = stagesOf(attempt);
    const waiting = stages.filter(({ key }) => !attempt.passed.includes(key));
    return {
      title: `${stages[0]?.verb ?? 'Resolve'} ${attempt.target.name}`,
      timed: false,
      stages: stages.map((stage): TaskStage => ({
        ...stage,
        resolve: (play, result) => bringAbout(play, attempt, stage.effect, stage.resolve?.(result)),
      })),
      objections: waiting.flatMap(({ objections = [] }) => objections),
      payment: ownEnergy(attempt.caster, sum(waiting.map(({ fp = 0 }) => fp))),
      finish: (play) => takeEffect(play, attempt, stages),
      broken: (play) => play.tell({ is: 'wasted' }),
    };
  },
};
