import { isOfClass } from '../../rules/books/spell';
import { succeeded } from '../../rules/dice';
import type { Payment } from '../../rules/energy';
import { readingOf } from '../../rules/books/languages';
import { castObjections, isSecret } from '../../rules/books/libram';
import { energySpent } from '../../rules/books/memory';
import { harmlessEnergy } from '../../rules/books/payment';
import { brokenRitualCost, ritualRules, ritualSeconds, ritualTarget } from '../../rules/books/ritual';
import { MINUTE } from '../../rules/time';
import { base, clamp, figure } from '../../rules/working';
import type { ShelvedLibram } from '../belongings';
import type { Scene } from '../campaign';
import type { Caster } from '../caster';
import { NO_OVERRIDES, type PlanOf } from '../tasks/plan';
import type { Play } from '../play';
import { putOnDesk } from './shelf';
import {
  castingChoices,
  castingQuestions,
  castSucceeds,
  circumstancesOf,
  fullCostOf,
  missileObjections,
  payForCasting,
  paymentObjections,
  paymentOf,
  paymentWarnings,
  purseOf,
} from './casting';
import { backfirePlan } from '../tasks/loose-rolls';
import type { Procedure, Stage } from '../tasks/procedure';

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

/** Extra energy never overdraws FP: what was chosen last time shrinks to what there is, and HP burn only by choice. */
export function ritualEnergy({ caster }: Scene, plan: Ritual): { cost: number; energy: number; payment: Payment } {
  const cost = plan.gm.cost ?? fullCostOf(plan.libram.spell, plan);
  const energy = clamp(harmlessEnergy(purseOf(caster, plan)) + plan.hpBurned, cost, cost + plan.extraEnergy);
  return { cost, energy, payment: paymentOf(caster, plan, energy) };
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

export function ritual(scene: Scene, plan: Ritual, startedAt = scene.campaign.clock): Procedure {
  const { sheet } = scene.caster;
  const { settings, mana } = scene.campaign.header;
  const { libram } = plan;
  const { spell } = libram;
  const { cost, energy, payment } = ritualEnergy(scene, plan);
  const reading = readingOf(sheet, libram.language);
  const languageSkill = typeof reading === 'number' ? reading : null;
  const seconds =
    plan.gm.seconds ??
    (isOfClass(spell, 'Missile') ? (plan.amount ?? 1) * MINUTE : ritualSeconds(plan.castingSeconds ?? 0, settings));
  const castAt = Math.max(scene.campaign.clock, startedAt + seconds);
  const circumstances = circumstancesOf(scene, spell, plan, payment, castAt);
  const cast: Stage = {
    type: 'roll',
    key: 'cast',
    label: 'Cast',
    due: seconds,
    target: ritualTarget({ ...sheet, languageSkill }, libram.writerSkill, { cost, energy }, circumstances, settings),
    rules: { ...ritualRules(mana, settings), alwaysBackfires: libram.quality === 'flawed' },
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
      ...castObjections(sheet, libram, mana, settings),
      ...missileObjections(scene, spell, plan),
      ...paymentObjections(scene, payment),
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
    spellsOn: circumstances.spellsOn,
    finish: (play, result) => castSucceeds(play, scene, spell, plan, result),
    broken: (play, elapsed) =>
      payForCasting(play, scene, plan, payment, brokenRitualCost(energy, elapsed, seconds, settings)),
  };
}
