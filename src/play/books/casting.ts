import {
  type BookSpell,
  type Circumstances,
  isOfClass,
  missileLimit,
  scaled,
  takesRange,
} from '../../rules/books/spell';
import { fatigueWarnings, type Payment, type Powerstone, spendFp } from '../../rules/energy';
import { paymentFor, type Purse, shareOf } from '../../rules/books/payment';
import { poolNames } from '../../rules/pools';
import type { Scene } from '../campaign';
import { type Caster, ME, SOMEONE } from '../caster';
import type { CastingChoices, Paying, Plan } from '../tasks/plan';
import type { Play } from '../play';
import { pay } from '../spending';
import type { Result } from '../tasks/procedure';
import { releasePlan } from '../tasks/release';

// What a ritual and a casting from memory have in common.

export const cheapestPaying = (caster: Caster): Paying => ({
  stoneId: caster.stones.toSorted((a, b) => b.charge - a.charge)[0]?.id ?? null,
  fromStone: null,
  hpBurned: 0,
});

export const castingChoices = (caster: Caster, spell: BookSpell): CastingChoices => ({
  amount: spell.cost ?? (isOfClass(spell, 'Missile') ? 1 : null),
  castingSeconds: spell.seconds,
  radius: 1,
  subject: spell.resistedBy ? SOMEONE : ME,
  yards: 0,
  spellsOn: null,
  ...cheapestPaying(caster),
});

export const stoneOf = (caster: Caster, choices: Paying): Powerstone | undefined =>
  caster.stones.find(({ id }) => id === choices.stoneId);

export const purseOf = (caster: Caster, choices: Paying): Purse => ({
  fp: caster.fp,
  fullFp: caster.sheet.fp,
  hp: caster.hp,
  stone: stoneOf(caster, choices)?.charge ?? 0,
});

export const paymentOf = (caster: Caster, choices: Paying, energy: number): Payment =>
  paymentFor(energy, purseOf(caster, choices), { stone: choices.fromStone, hp: choices.hpBurned });

/** The roll comes at the end, `at`, by when some spells will have run out. */
export const spellsOn = (caster: Caster, choices: CastingChoices, at: number): number =>
  choices.spellsOn ?? caster.effects.filter((effect) => effect.spellOn && effect.endsAt > at).length;

export const fullCostOf = (spell: BookSpell, choices: CastingChoices): number =>
  scaled(spell, choices.amount ?? 0, choices.radius);

export const needsRange = (spell: BookSpell, choices: CastingChoices): boolean =>
  takesRange(spell) && (choices.subject !== ME || isOfClass(spell, 'Area'));

export const circumstancesOf = (
  { caster, campaign }: Scene,
  spell: BookSpell,
  choices: CastingChoices,
  payment: Payment,
  at: number,
): Circumstances => ({
  mana: campaign.header.mana,
  yards: needsRange(spell, choices) ? choices.yards : 0,
  spellsOn: spellsOn(caster, choices, at),
  hpBurned: payment.hp,
});

export const castingQuestions = (spell: BookSpell, choices: CastingChoices): string[] => [
  ...(choices.amount === null ? ['Say what the spell costs.'] : []),
  ...(choices.castingSeconds === null && !isOfClass(spell, 'Missile') ? ['Say how long the spell takes to cast.'] : []),
];

export function missileObjections({ caster, campaign }: Scene, spell: BookSpell, choices: CastingChoices): string[] {
  const limit = missileLimit(caster.sheet.magery, campaign.header.settings);
  return [
    ...(caster.missile ? [`Throw or drop the ${caster.missile.name} in hand first.`] : []),
    ...(isOfClass(spell, 'Missile') && (choices.amount ?? 0) > limit
      ? [`A missile holds at most ${limit} points.`]
      : []),
  ];
}

export function paymentObjections({ caster }: Scene, payment: Payment): string[] {
  const after = spendFp(caster, caster.sheet.fp, payment.fp);
  const beyond =
    caster.fp - payment.fp < -caster.sheet.fp || (after.hp - payment.hp <= 0 && after.hp - payment.hp < caster.hp);
  return beyond ? [`${caster.sheet.name} would collapse before all that energy was paid.`] : [];
}

export function paymentWarnings({ caster, campaign }: Scene, payment: Payment): string[] {
  const { settings } = campaign.header;
  return [
    ...fatigueWarnings(caster, caster.sheet.fp, payment.fp, settings),
    ...(payment.hp ? [`This burns ${payment.hp} ${poolNames(settings).hp}.`] : []),
  ];
}

export function payForCasting(play: Play, scene: Scene, choices: Paying, payment: Payment, energy: number): void {
  const {
    caster,
    campaign: { header },
  } = scene;
  const due = shareOf(payment, energy);
  const before = caster.fp;
  pay(play, scene, due, choices.stoneId);
  if (header.mana !== 'very-high' || caster.sheet.magery === null || due.fp === 0) return;
  caster.fp = before;
  play.note(`In very high mana a mage’s ${poolNames(header.settings).fp} come back.`);
}

export function castSucceeds(
  play: Play,
  { caster }: Scene,
  spell: BookSpell,
  choices: CastingChoices,
  roll: Result,
  reduction = 0,
): Plan | void {
  if (isOfClass(spell, 'Missile')) {
    caster.missile = { name: spell.name, points: choices.amount ?? 1, damage: spell.damage };
    return play.note(`A ${caster.missile.points}-point ${spell.name} is in hand.`);
  }
  const upkeep = spell.maintenance && Math.max(0, scaled(spell, spell.maintenance, choices.radius) - reduction);
  const detail = isOfClass(spell, 'Area') ? `${choices.radius}-yard radius` : '';
  return releasePlan(
    {
      name: spell.name,
      aimed: null,
      damaging: null,
      followUp: null,
      resisted: spell.resistedBy ? { by: spell.resistedBy, withRange: false, roll } : null,
      lasting: spell.duration ? { seconds: spell.duration, detail, maintenance: upkeep, spellOn: true } : null,
    },
    choices.subject,
  );
}
