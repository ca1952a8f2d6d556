import { paymentFor, type Purse, shareOf } from '../../rules/books/payment';
import {
  type BookSpell,
  type Circumstances,
  isOfClass,
  missileLimit,
  scaled,
  takesRange,
} from '../../rules/books/spell';
import { newEffect } from '../../rules/effects/table';
import type { Payment, Powerstone } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import type { Result } from '../../rules/stage';
import { fold } from '../../rules/words';
import type { Scene } from '../campaign';
import { asSubject, type Caster } from '../caster';
import type { Play } from '../play';
import { pay } from '../spending';
import { SOMEONE } from '../subject';
import type { Terms } from '../tasks/plan';
import type { Sequel } from '../tasks/procedure';
import type { CastingChoices, Paying } from './belongings';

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
  subject: spell.resistedBy || isOfClass(spell, 'Area') ? SOMEONE : asSubject(caster),
  yards: 0,
  spellsOn: null,
  ...cheapestPaying(caster),
});

/** The choices that hurt, or that describe one moment, are left out. */
export const lastingChoices = ({
  amount,
  castingSeconds,
  radius,
  subject,
  yards,
}: CastingChoices): Partial<CastingChoices> => ({ amount, castingSeconds, radius, subject, yards });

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
  choices.spellsOn ??
  caster.effects.filter((effect) => effect.spellOn && (effect.endsAt > at || effect.upkeep === 'keep')).length;

export const fullCostOf = (spell: BookSpell, choices: CastingChoices): number =>
  scaled(spell, choices.amount ?? 0, choices.radius);

export const needsRange = (caster: Caster, spell: BookSpell, choices: CastingChoices): boolean =>
  takesRange(spell) && (choices.subject.casterId !== caster.id || isOfClass(spell, 'Area'));

export const circumstancesOf = (
  { caster, campaign }: Scene,
  spell: BookSpell,
  choices: CastingChoices,
  payment: Payment,
  at: number,
): Circumstances => ({
  mana: campaign.header.mana,
  yards: needsRange(caster, spell, choices) ? choices.yards : 0,
  spellsOn: spellsOn(caster, choices, at),
  hpBurned: payment.hp,
});

export const castingQuestions = (spell: BookSpell, choices: CastingChoices): string[] => [
  ...(choices.amount === null ? ['Say what the spell costs.'] : []),
  ...(choices.castingSeconds === null && !isOfClass(spell, 'Missile') ? ['Say how long the spell takes to cast.'] : []),
];

export function missileObjections(
  { caster, sheet, settings }: Scene & Terms,
  spell: BookSpell,
  choices: CastingChoices,
): string[] {
  const limit = missileLimit(sheet.magery, settings);
  return [
    ...(caster.missile ? [`Throw or drop the ${caster.missile.name} in hand first.`] : []),
    ...(isOfClass(spell, 'Missile') && (choices.amount ?? 0) > limit
      ? [`A missile holds at most ${limit} points.`]
      : []),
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

/** `heldAs` is the id of the libram or the known spell, which outlasts a change of name. */
export function castSucceeds(
  play: Play,
  { caster }: Scene,
  heldAs: string,
  spell: BookSpell,
  choices: CastingChoices,
  roll: Result,
  reduction = 0,
): Sequel | void {
  if (isOfClass(spell, 'Missile')) {
    caster.missile = { name: spell.name, points: choices.amount ?? 1, damage: spell.damage };
    return play.note(`A ${caster.missile.points}-point ${spell.name} is in hand.`);
  }
  const maintenance = spell.maintenance && Math.max(0, scaled(spell, spell.maintenance, choices.radius) - reduction);
  const onArea = isOfClass(spell, 'Area');
  const grants = onArea ? `${choices.radius}-yard radius` : '';
  const effects = [
    ...(spell.resistedBy ? [newEffect('resist', { by: spell.resistedBy })] : []),
    ...(spell.duration ? [newEffect('lasting', { seconds: spell.duration, grants, maintenance, spellOn: true })] : []),
  ];
  const target = {
    name: spell.name,
    spellIds: [heldAs, bookSpellId(spell)],
    level: 1,
    roll,
    skill: 0,
    destination: '',
    prepaid: null,
    onArea,
    effects,
  };
  return { kind: 'release', target, choices: { subject: choices.subject } };
}

/** Book spells come from many files and phones, and only their names tell that two are the same. */
export const bookSpellId = ({ name }: { name: string }): string => `book/${fold(name)}`;
