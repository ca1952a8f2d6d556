import { isOfClass } from '../../rules/book-spell';
import type { RollRules } from '../../rules/dice';
import { succeeded } from '../../rules/dice';
import type { Payment } from '../../rules/energy';
import { readingOf } from '../../rules/languages';
import { castObjections, isSecret } from '../../rules/libram';
import { energySpent } from '../../rules/memory';
import { brokenRitualCost, ritualRules, ritualSeconds, ritualTarget } from '../../rules/ritual';
import { MINUTE } from '../../rules/time';
import { base, type Figure, figure } from '../../rules/working';
import type { Scene, ShelvedLibram } from '../campaign';
import type { Caster } from '../caster';
import { NO_OVERRIDES, type PlanOf } from '../plans';
import type { Play } from '../play';
import { putOnDesk } from '../shelf';
import {
  castingChoices,
  castingQuestions,
  castSucceeds,
  circumstancesOf,
  fullCostOf,
  missileObjections,
  payForCasting,
  paymentOf,
  paymentWarnings,
} from './casting';
import { backfirePlan } from './loose-rolls';
import type { Procedure, Stage } from './procedure';

type Ritual = PlanOf<'ritual'>;

export const ritualPlan = (caster: Caster, libram: ShelvedLibram): Ritual => ({
  kind: 'ritual',
  gm: NO_OVERRIDES,
  libram,
  extraEnergy: 0,
  rest: libram.rest ?? 'propped',
  hasMaterials: true,
  ...castingChoices(caster, libram.spell),
});

export interface RitualFigures {
  cost: number;
  energy: number;
  payment: Payment;
  languageSkill: number | null;
  target: Figure;
  rules: RollRules;
}

export function ritualFigures(scene: Scene, plan: Ritual): RitualFigures {
  const { sheet } = scene.caster;
  const { settings, mana } = scene.campaign.header;
  const { spell, language, writerSkill, quality } = plan.libram;
  const cost = plan.gm.cost ?? fullCostOf(spell, plan);
  const energy = cost + plan.extraEnergy;
  const payment = paymentOf(scene.caster, plan, energy);
  const reading = readingOf(sheet, language);
  const languageSkill = typeof reading === 'number' ? reading : null;
  const reader = { iq: sheet.iq, magery: sheet.magery, languageSkill };
  return {
    cost,
    energy,
    payment,
    languageSkill,
    target: ritualTarget(reader, writerSkill, { cost, energy }, circumstancesOf(scene, spell, plan, payment), settings),
    rules: { ...ritualRules(mana, settings), alwaysBackfires: quality === 'flawed' },
  };
}

const languageStage = (language: string, skill: number): Stage => ({
  type: 'roll',
  key: 'language',
  label: `Read ${language}`,
  target: figure(base(language, skill, 'languages')),
  resolve(play, { outcome }) {
    if (!succeeded(outcome)) play.note('The text defeats you. No energy is spent.');
  },
});

/** The book comes to the desk, and its set-up is not asked about again. */
function remember(play: Play, { caster, campaign }: Scene, { libram: { id }, rest }: Ritual): void {
  const shelved = campaign.librams[id];
  if (shelved?.ownerId !== caster.id) return;
  if (shelved.rest !== rest) play.edit('librams', id).rest = rest;
  putOnDesk(caster, id);
}

export function ritual(scene: Scene, plan: Ritual): Procedure {
  const { settings, mana } = scene.campaign.header;
  const { libram } = plan;
  const { spell } = libram;
  const { cost, energy, payment, languageSkill, target, rules } = ritualFigures(scene, plan);
  const seconds =
    plan.gm.seconds ??
    (isOfClass(spell, 'Missile') ? (plan.amount ?? 1) * MINUTE : ritualSeconds(plan.castingSeconds ?? 0, settings));
  const cast: Stage = {
    type: 'roll',
    key: 'cast',
    label: 'Cast',
    due: seconds,
    target,
    rules,
    secret: isSecret(libram),
    resolve(play, { outcome }) {
      remember(play, scene, plan);
      payForCasting(
        play,
        scene,
        plan,
        payment,
        settings.ritualSpendsAll ? energy : energySpent(spell, energy, outcome, settings),
      );
      if (outcome === 'critical-failure') return backfirePlan(spell.name);
    },
  };
  return {
    title: `Ritual of ${spell.name}`,
    timed: true,
    stages: [...(languageSkill === null ? [] : [languageStage(libram.language, languageSkill)]), cast],
    questions: castingQuestions(spell, plan),
    objections: [
      ...castObjections(scene.caster.sheet, libram, mana, settings),
      ...missileObjections(scene, spell, plan),
      ...(libram.materials && !plan.hasMaterials ? [`The ritual needs ${libram.materials}.`] : []),
    ],
    warnings: [
      ...(libram.quality === 'flawed' ? ['This book is flawed: it always backfires.'] : []),
      ...(isOfClass(spell, 'Blocking')
        ? ['A Blocking spell is meant to be instant; a ritual is too slow to block with.']
        : []),
      ...paymentWarnings(scene, payment),
    ],
    cost,
    seconds,
    finish: (play, result) => castSucceeds(play, scene, spell, plan, result),
    broken: (play, elapsed) =>
      payForCasting(play, scene, plan, payment, brokenRitualCost(energy, elapsed, seconds, settings)),
  };
}
