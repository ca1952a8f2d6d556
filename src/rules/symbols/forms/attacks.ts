import { newEffect, type SpellEffect } from '../../effects/table';
import { field } from '../../fields';
import { SPECIALTIES, type Specialty } from '../../sheet';
import { capitalised } from '../../words';
import type { PieceKind } from '../points';
import {
  among,
  area,
  type Design,
  durationField,
  extended,
  formKind,
  mod,
  OPTIONAL_RADIUS,
  RADIUS,
  type Setup,
} from './form';

export const DAMAGE_TYPES = {
  burning: 5,
  corrosion: 10,
  crushing: 5,
  cutting: 7,
  fatigue: 10,
  impaling: 8,
  piercing: 5,
  toxic: 4,
};

const damageType = among('burning', DAMAGE_TYPES, 'Damage');
const specialty = field.choice('projectile', SPECIALTIES, 'Aimed as');
const insubstantial = field.toggle(false, 'Hurts the insubstantial', '+20%');
const farReach = field.toggle(false, 'Full damage beyond 10 yards', '+15%');

const attack = (type: keyof typeof DAMAGE_TYPES): Design['trait'] => ({
  trait: `${capitalised(type)} Attack`,
  base: DAMAGE_TYPES[type],
  levelling: 'base',
});

/** A rune is never aimed. */
const aimed = (skill: Specialty, { kind }: Setup): SpellEffect | false =>
  kind === 'parchment' && newEffect('aim', { skill, maxYards: 100, onSelf: false, accuracy: 3 });

const aimingFields = (_: unknown, kind: PieceKind): ('specialty' | 'farReach')[] =>
  kind === 'rune' ? ['specialty', 'farReach'] : [];

export const bolt = formKind({
  label: 'Bolt',
  hint: 'Hurts one foe',
  fields: { damageType, specialty, pierces: field.toggle(false, 'Halves armour', '+50%'), insubstantial, farReach },
  hides: aimingFields,
  design(choices, setup) {
    const far = choices.farReach && setup.kind === 'parchment';
    return {
      trait: attack(choices.damageType),
      modifiers: [
        choices.pierces && mod('Armor Divisor (2)', 50),
        choices.insubstantial && mod('Affects Insubstantial', 20),
        far && mod('Increased 1/2D', 15),
      ],
      effects: [
        aimed(choices.specialty, setup),
        newEffect('damage', { type: choices.damageType, halfBeyond: far ? null : 10 }),
        choices.pierces && newEffect('tell', { text: 'Armour counts half' }),
      ],
      besides: [choices.insubstantial && 'hurts the insubstantial too', far && 'full damage at any range'],
    };
  },
});

export const blast = formKind({
  label: 'Blast',
  hint: 'Hurts an area',
  fields: {
    damageType,
    radius: RADIUS,
    specialty,
    selective: field.toggle(false, 'Spares whom you choose', '+20%'),
    insubstantial,
    farReach,
  },
  hides: aimingFields,
  design(choices, setup) {
    const far = choices.farReach && setup.kind === 'parchment';
    return {
      trait: attack(choices.damageType),
      modifiers: [
        area(choices.radius),
        choices.selective && mod('Selective Effect', 20),
        choices.insubstantial && mod('Affects Insubstantial', 20),
        far && mod('Increased 1/2D', 15),
      ],
      effects: [
        aimed(choices.specialty, setup),
        newEffect('damage', { type: choices.damageType, radius: Number(choices.radius), halfBeyond: far ? null : 10 }),
      ],
      besides: [
        choices.selective && 'spares whom you choose',
        choices.insubstantial && 'hurts the insubstantial too',
        far && 'full damage at any range',
      ],
      onArea: true,
    };
  },
});

export const wall = formKind({
  label: 'Wall',
  hint: 'A barrier that hurts',
  fields: {
    damageType,
    radius: RADIUS,
    times: durationField(10),
    rigid: field.toggle(false, 'Solid: nothing passes', '+30%'),
  },
  design: ({ damageType: type, radius, times, rigid }) => ({
    trait: attack(type),
    modifiers: [area(radius), mod('Persistent', 40), rigid ? mod('Wall, rigid', 60) : mod('Wall', 30), extended(times)],
    effects: [
      newEffect('damage', { type, radius: Number(radius) }),
      newEffect('lasting', {
        seconds: 10 * Number(times),
        grants: `A ${rigid ? 'solid ' : ''}wall that hurts whoever crosses it stands`,
      }),
    ],
    onArea: true,
  }),
});

export const snare = formKind({
  label: 'Snare',
  hint: 'Holds a foe fast',
  fields: {
    radius: OPTIONAL_RADIUS,
    specialty,
    sticky: field.toggle(false, 'Sticky: it catches whoever touches it', '+20%'),
    engulfing: field.toggle(false, 'Engulfing: no limb stays free', '+60%'),
  },
  hides: (_, kind) => [kind === 'rune' && 'specialty'],
  design: ({ radius, specialty: skill, sticky, engulfing }, setup) => ({
    trait: { trait: 'Binding', base: 2, levelling: 'base' },
    modifiers: [area(radius), sticky && mod('Sticky', 20), engulfing && mod('Engulfing', 60)],
    effects: [
      aimed(skill, setup),
      newEffect('bind', { radius: Number(radius) }),
      sticky && newEffect('tell', { text: 'Whoever touches it is caught too' }),
      engulfing && newEffect('tell', { text: 'No limb stays free' }),
    ],
    onArea: radius !== '0',
  }),
});
