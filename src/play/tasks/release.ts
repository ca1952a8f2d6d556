import { damageTotal, succeeded } from '../../rules/dice';
import { rangeLine, warpLine } from '../../rules/distance';
import { fatigueWarnings } from '../../rules/energy';
import { irresistible } from '../../rules/resistance';
import { attackLine } from '../../rules/sheet';
import { span } from '../../rules/time';
import { sameName } from '../../rules/words';
import { base, figure, modifier } from '../../rules/working';
import type { Scene } from '../campaign';
import { ME, SOMEONE, subjectName } from '../caster';
import { type CastSpell, NO_OVERRIDES, type PlanOf } from './plan';
import type { Play } from '../play';
import { payFp } from '../spending';
import type { Procedure, Stage } from './procedure';

type Release = PlanOf<'release'>;

const RECENT_SUBJECTS = 5;

export const releasePlan = (spell: CastSpell, subject = SOMEONE): Release => ({
  kind: 'release',
  gm: NO_OVERRIDES,
  spell,
  subject,
  yards: 2,
  size: 0,
  resistance: null,
  warpYards: 10,
  extraFp: 0,
});

function aimStages({ caster }: Scene, { spell, subject, yards, size }: Release): Stage[] {
  if (!spell.aimed) return [];
  if (subject === ME) return [{ type: 'tap', key: 'aim', label: 'Me' }];
  const target = figure(attackLine(caster.sheet, spell.aimed.skill), rangeLine(yards), modifier('Size', size, 'range'));
  const resolve: Stage['resolve'] = (play, { outcome }) => {
    if (!succeeded(outcome)) play.note('A miss: the spell is wasted.');
  };
  return [{ type: 'roll', key: 'aim', label: 'Aim', target, resolve }];
}

function resistStages({ campaign }: Scene, { spell, subject, yards, resistance }: Release): Stage[] {
  if (!spell.resisted || subject === ME) return [];
  const { by, roll, withRange } = spell.resisted;
  if (irresistible(roll, campaign.header.settings))
    return [{ type: 'tap', key: 'resist', label: 'Affected: a critical success cannot be resisted' }];
  const target = figure(
    base('The caster’s target', roll.target, 'resisting'),
    ...(withRange ? [rangeLine(yards)] : []),
  );
  return [
    {
      type: 'resist',
      key: 'resist',
      label: `Resist with ${by}`,
      by,
      roll: { ...roll, target: target.value },
      target,
      resistance,
    },
  ];
}

function damageStages(_: Scene, { spell }: Release): Stage[] {
  if (!spell.damaging) return [];
  const { damage, text } = spell.damaging;
  const resolve: Stage['resolve'] = (play, { total }) => play.note(`${damageTotal(damage, total ?? 0)} ${text}.`);
  return [{ type: 'damage', key: 'damage', label: 'Damage', damage, resolve }];
}

function followUpStages(scene: Scene, { spell, warpYards, extraFp }: Release): Stage[] {
  if (!spell.followUp) return [];
  const { name, skill, withDistance, destination } = spell.followUp;
  const target = figure(
    base('The lowest skill used in drawing', skill, 'runes'),
    ...(withDistance ? [warpLine(warpYards), modifier('Extra energy', extraFp, 'runes')] : []),
  );
  const resolve: Stage['resolve'] = (play, { outcome }) => {
    if (withDistance && extraFp) payFp(play, scene, extraFp);
    if (!succeeded(outcome)) play.note(`${name} fails.`);
    else
      play.note(
        withDistance ? `The subject is sent to ${destination || 'the place named at drawing'}.` : `${name} succeeds.`,
      );
  };
  return [{ type: 'roll', key: 'follow-up', label: name, target, resolve }];
}

function takeEffect(play: Play, { caster, campaign }: Scene, { spell, ...plan }: Release): void {
  const subject = plan.subject.trim() || SOMEONE;
  const named = subject !== ME && subject !== SOMEONE;
  if (named)
    caster.subjects = [subject, ...caster.subjects.filter((name) => !sameName(name, subject))].slice(
      0,
      RECENT_SUBJECTS,
    );
  if (!spell.lasting) {
    if (!spell.damaging && !spell.followUp) play.note(`${spell.name} takes effect.`);
    return;
  }
  // Two unnamed subjects may be two people, so neither effect replaces the other.
  const earlier = caster.effects.find(
    (effect) => subject !== SOMEONE && effect.name === spell.name && sameName(effect.subject, subject),
  );
  const { seconds, detail } = spell.lasting;
  caster.effects = caster.effects.filter((effect) => effect !== earlier);
  caster.effects.push({
    ...spell.lasting,
    id: play.newId(),
    name: spell.name,
    subject,
    endsAt: campaign.clock + seconds,
  });
  play.note(`${spell.name} is on ${subjectName(caster, subject)} for ${span(seconds)}${detail && `: ${detail}`}.`);
  if (earlier) play.note('It replaces the earlier one.');
}

export function release(scene: Scene, plan: Release): Procedure {
  const { caster, campaign } = scene;
  const maxYards = plan.spell.aimed?.maxYards ?? Infinity;
  return {
    title: `${plan.spell.aimed ? 'Aim' : 'Resolve'} ${plan.spell.name}`,
    timed: false,
    stages: [aimStages, resistStages, damageStages, followUpStages].flatMap((stages) => stages(scene, plan)),
    objections: plan.subject !== ME && plan.yards > maxYards ? [`Its range is ${maxYards} yards.`] : [],
    warnings: plan.extraFp ? fatigueWarnings(caster, caster.sheet.fp, plan.extraFp, campaign.header.settings) : [],
    finish: (play) => takeEffect(play, scene, plan),
    broken: (play) => play.note('The spell is wasted.'),
  };
}
