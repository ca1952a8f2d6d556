import { SPECIALTIES, type Specialty } from '../../abilities';
import type { DamageType } from '../../damage-types';
import { type Damage, damageText } from '../../dice';
import { newEffect, type SpellEffect } from '../../effects/table';
import { field, type ValuesOf } from '../../fields';
import { count, titled } from '../../words';
import { sizedModifier } from '../modifiers';
import type { Levelling, PieceKind } from '../points';
import {
  among,
  amountField,
  area,
  type Design,
  durationField,
  extended,
  formKind,
  levelField,
  levelsOf,
  mod,
  OPTIONAL_RADIUS,
  RADIUS,
} from './form';

export const DIE_PRICES = {
  burning: 5,
  corrosion: 10,
  crushing: 5,
  cutting: 7,
  fatigue: 10,
  impaling: 8,
  'small piercing': 3,
  piercing: 5,
  'large piercing': 6,
  'huge piercing': 8,
  toxic: 4,
};

const damageType = among('burning', DIE_PRICES, 'Damage');
const specialty = field.choice('projectile', SPECIALTIES, 'Aimed as');
const insubstantial = field.toggle(false, 'Hurts the insubstantial', '+20%');
const farReach = field.toggle(false, 'Full damage at any range', '+15%');
const rolled = {
  damageType,
  dice: amountField('Dice'),
  adds: field.amount(0, [-3, 100], 'Adds', 'Each is 0.3 of a die.'),
};
export const MORE_DICE = { base: 'The same dice again', step: 'One more die' };

type Rolled = ValuesOf<typeof rolled> & { levelBuys: Levelling };

/** An add is 0.3 of a die. In an attack with no dice, each point of damage is a quarter of one. */
export const attackCost = (perDie: number, { dice, adds }: Damage): number =>
  Math.ceil(dice ? (perDie * (dice * 10 + adds * 3)) / 10 : (perDie * adds) / 4);

export function attackName(type: string, damage: Damage): string {
  const name = `${titled(type)} Attack`;
  if (!damage.dice) return `${name} ${count(damage.adds, 'point')}`;
  return damage.dice > 1 || damage.adds ? `${name} ${damageText(damage)}` : name;
}

const attack = (choices: Rolled): Design['trait'] => ({
  ...levelsOf('', DIE_PRICES[choices.damageType], 1, choices.levelBuys),
  trait: attackName(choices.damageType, choices),
  base: attackCost(DIE_PRICES[choices.damageType], choices),
});

const hurts = ({ damageType: type, dice, adds }: Rolled, halfBeyond: number | null): SpellEffect =>
  newEffect('damage', { type, dice, adds, halfBeyond });

const aimed = (skill: Specialty): SpellEffect => newEffect('aim', { skill, maxYards: 100, onSelf: false, accuracy: 3 });

const aimingFields = (_: unknown, kind: PieceKind): ('specialty' | 'farReach')[] =>
  kind === 'rune' ? ['specialty', 'farReach'] : [];

export const bolt = formKind({
  label: 'Bolt',
  hint: 'Hurts one foe',
  fields: {
    ...rolled,
    levelBuys: levelField(['base', 'step', 'area', 'divisor', 'none'], MORE_DICE),
    specialty,
    pierces: field.toggle(false, 'Halves armour', '+50%'),
    insubstantial,
    farReach,
  },
  hides: aimingFields,
  design: (choices, { kind }) => ({
    trait: attack(choices),
    modifiers: [
      choices.pierces && sizedModifier('divisor', 2),
      choices.insubstantial && mod('Affects Insubstantial', 20),
      choices.farReach && kind === 'parchment' && mod('Increased 1/2D', 15),
    ],
    effects: [aimed(choices.specialty), hurts(choices, 10)],
    besides: [choices.insubstantial && 'hurts the insubstantial too'],
  }),
});

export const blast = formKind({
  label: 'Blast',
  hint: 'Hurts an area',
  fields: {
    ...rolled,
    radius: RADIUS,
    levelBuys: levelField(['base', 'step', 'area', 'divisor', 'none'], MORE_DICE),
    specialty,
    selective: field.toggle(false, 'Spares whom you choose', '+20%'),
    insubstantial,
    farReach,
  },
  hides: aimingFields,
  design: (choices, { kind }) => ({
    trait: attack(choices),
    modifiers: [
      area(choices.radius),
      choices.selective && mod('Selective Effect', 20),
      choices.insubstantial && mod('Affects Insubstantial', 20),
      choices.farReach && kind === 'parchment' && mod('Increased 1/2D', 15),
    ],
    effects: [aimed(choices.specialty), hurts(choices, 10)],
    besides: [choices.selective && 'spares whom you choose', choices.insubstantial && 'hurts the insubstantial too'],
  }),
});

const isSolid = (type: DamageType): boolean => !['burning', 'corrosion', 'fatigue', 'toxic'].includes(type);

export const wall = formKind({
  label: 'Wall',
  hint: 'A barrier that hurts or blocks',
  fields: {
    rigid: field.toggle(false, 'Rigid: it blocks, and hurts no one', 'Each yard has DR 3 and half an HP a die.'),
    ...rolled,
    radius: RADIUS,
    times: durationField(10),
    levelBuys: levelField(['base', 'step', 'area', 'duration', 'none'], MORE_DICE),
    anyShape: field.toggle(false, 'Any shape, not only a line', '+30%'),
  },
  refuses: ({ rigid, damageType: type, adds }) => ({
    adds: rigid && adds !== 0 && 'A rigid Wall counts whole dice, and takes no adds.',
    damageType: rigid && !isSolid(type) && 'A rigid Wall is crushing, cutting, impaling or piercing.',
  }),
  design: (choices) => ({
    trait: attack(choices),
    modifiers: [
      area(choices.radius),
      mod('Persistent', 40),
      mod(
        `Wall${choices.rigid && isSolid(choices.damageType) ? ', rigid' : ''}${choices.anyShape ? ', any shape' : ''}`,
        choices.anyShape ? 60 : 30,
      ),
      extended(choices.times),
    ],
    effects: [newEffect('lasting', { seconds: 10, grants: 'A wall', offers: 'damage' }), hurts(choices, null)],
    besides: [choices.anyShape && 'it takes any shape'],
    onArea: true,
  }),
});

export const snare = formKind({
  label: 'Snare',
  hint: 'Holds a foe fast',
  fields: {
    amount: amountField('ST'),
    radius: OPTIONAL_RADIUS,
    levelBuys: levelField(['base', 'step', 'area', 'none']),
    specialty,
    sticky: field.toggle(false, 'Sticky: it catches whoever touches it', '+20%'),
    engulfing: field.toggle(false, 'Engulfing: no limb stays free', '+60%'),
  },
  hides: (_, kind) => [kind === 'rune' && 'specialty'],
  design: ({ amount, levelBuys, radius, specialty: skill, sticky, engulfing }) => ({
    trait: levelsOf('Binding', 2, amount, levelBuys),
    modifiers: [area(radius), sticky && mod('Sticky', 20), engulfing && mod('Engulfing', 60)],
    effects: [aimed(skill), newEffect('bind', { strength: amount })],
    besides: [sticky && 'whoever touches it is caught too', engulfing && 'no limb stays free'],
  }),
});
