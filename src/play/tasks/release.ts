import type { Consequence, EffectStage, Lasting, Moment } from '../../rules/effects/effect';
import { effectKindOf } from '../../rules/effects/table';
import { DAY, span } from '../../rules/time';
import { sameName } from '../../rules/words';
import { sum } from '../../rules/working';
import { type Campaign, type Scene, subjectName } from '../campaign';
import { asSubject, type Caster, ownEnergy, type RunningEffect } from '../casters/caster';
import { pay } from '../casters/spending';
import { sameSubject, SOMEONE, type Subject } from '../casters/subject';
import type { Play } from '../play';
import type { Attempt, Sequel, TaskKind, TaskStage } from './procedure';

// Resolves a cast spell's effects, whichever magic it came from. It knows no kind of effect by name.

type Release = Attempt<'release'>;

const RECENT_SUBJECTS = 5;

/** A typed name that one caster at the table bears means that caster. */
function subjectIn({ campaign, choices: { subject } }: Release): Subject {
  if (subject.casterId !== null) return subject;
  const [only, ...others] = Object.values(campaign.casters).filter(({ sheet }) => sameName(sheet.name, subject.name));
  return only && !others.length ? asSubject(only) : { casterId: null, name: subject.name.trim() };
}

const today = ({ clock }: Campaign): number => Math.floor(clock / DAY);
const healedToday = ({ campaign, caster }: Scene): Caster['healings'] =>
  caster.healings.filter(({ day }) => day === today(campaign));

function momentOf(attempt: Release): Moment {
  const { campaign, caster, sheet, settings, target, choices } = attempt;
  return {
    ...target,
    sheet,
    settings,
    subject: subjectName(campaign, subjectIn(attempt)),
    onSelf: !target.onArea && choices.subject.casterId === caster.id,
    earlier: [],
    healedToday: healedToday(attempt).filter(({ subject }) => sameSubject(subject, subjectIn(attempt))).length,
    answer: ({ key, initial }) => choices.answers[key] ?? initial,
  };
}

/** The same spell on the same subject replaces the earlier one, whoever cast that. */
function startEffect(play: Play, attempt: Release, lasts: Lasting): void {
  const { campaign, caster, target } = attempt;
  const { name, spellIds } = target;
  const subject = target.onArea ? null : subjectIn(attempt);
  const replaced = (effect: RunningEffect): boolean =>
    Boolean(subject && effect.subject && sameSubject(effect.subject, subject)) &&
    effect.spellIds.some((id) => spellIds.includes(id));
  const holders = Object.values(campaign.casters).filter(({ effects }) => effects.some(replaced));
  for (const { id, effects } of holders)
    play.edit('casters', id).effects = structuredClone(effects.filter((effect) => !replaced(effect)));
  caster.effects.push({
    ...lasts,
    id: play.newId(),
    name,
    spellIds,
    subject,
    endsAt: campaign.clock + lasts.seconds,
    upkeep: 'ask',
  });
  const where = subject ? ` ${subjectName(campaign, subject)}` : '';
  play.announce(`${name} is on${where} for ${span(lasts.seconds)}${lasts.detail && `: ${lasts.detail}`}.`);
  if (holders.length) play.note('It replaces the earlier one.');
}

function bringAbout(
  play: Play,
  attempt: Release,
  { fp, hp, notes = [], lasts, strainDice }: Consequence,
): Sequel | void {
  if (fp) pay(play, attempt, ownEnergy(attempt.caster, fp));
  play.announce(...notes);
  const { casterId } = subjectIn(attempt);
  if (hp && casterId !== null && attempt.campaign.casters[casterId]) {
    const patient = play.edit('casters', casterId);
    patient.hp = Math.min(patient.sheet.hp, patient.hp + hp);
  }
  if (hp !== undefined)
    attempt.caster.healings = [...healedToday(attempt), { subject: subjectIn(attempt), day: today(attempt.campaign) }];
  if (lasts) startEffect(play, attempt, lasts);
  if (strainDice) return { kind: 'strain', target: { name: attempt.target.name, dice: strainDice } };
}

function takeEffect(play: Play, attempt: Release, moment: Moment): void {
  const { caster, target } = attempt;
  const { casterId, name } = subjectIn(attempt);
  if (name && casterId === null)
    caster.subjects = [name, ...caster.subjects.filter((each) => !sameName(each, name))].slice(0, RECENT_SUBJECTS);
  for (const effect of target.effects) bringAbout(play, attempt, effectKindOf(effect).finish?.(effect, moment) ?? {});
}

export const release: TaskKind<'release'> = {
  defaults: () => ({ subject: SOMEONE, answers: {} }),
  openEnded: true,
  memory: {
    about: ({ spellIds, effects }) => ({ id: spellIds[0] ?? '', facts: effects.map(({ kind }) => kind) }),
    keep({ choices: { subject, answers }, caster }, stages) {
      const lasting = stages.flatMap(({ asks = [] }) => asks).filter(({ remembered }) => remembered);
      const aimedAtAnother = stages.some(({ key }) => key === 'aim') && subject.casterId !== caster.id;
      return {
        answers: Object.fromEntries(lasting.map(({ key, initial }) => [key, answers[key] ?? initial])),
        ...(aimedAtAnother && { subject }),
      };
    },
  },
  procedure(attempt) {
    const { target, passed } = attempt;
    const moment = momentOf(attempt);
    const stages = target.effects.reduce((before: EffectStage[], effect) => {
      const earlier = before.map(({ key }) => key);
      const stage = effectKindOf(effect).stage?.(effect, { ...moment, earlier });
      return stage
        ? [...before, { ...stage, key: earlier.includes(stage.key) ? `${stage.key}-${before.length}` : stage.key }]
        : before;
    }, []);
    const waiting = stages.filter(({ key }) => !passed.includes(key));
    return {
      title: `${stages[0]?.key === 'aim' ? 'Aim' : stages[0]?.key === 'touch' ? 'Touch with' : 'Resolve'} ${target.name}`,
      timed: false,
      stages: stages.map((stage): TaskStage => ({
        ...stage,
        resolve: (play, result) => bringAbout(play, attempt, stage.resolve?.(result) ?? {}),
      })),
      objections: waiting.flatMap(({ objections = [] }) => objections),
      payment: ownEnergy(attempt.caster, sum(waiting.map(({ fp = 0 }) => fp))),
      finish(play) {
        takeEffect(play, attempt, { ...moment, earlier: stages.map(({ key }) => key) });
        const told =
          stages.some(({ resolve }) => resolve) || target.effects.some((effect) => effectKindOf(effect).finish);
        if (!told) play.announce(`${target.name} takes effect.`);
        if (target.about) play.note(target.about);
      },
      broken: (play) => play.note('The spell is wasted.'),
    };
  },
};
