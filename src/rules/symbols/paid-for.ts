import { FARTHEST } from '../effects/effect';
import { findEffect, type SpellEffect } from '../effects/table';
import { DAY } from '../time';
import { count, sameName } from '../words';
import { clamp } from '../working';
import { isRigidWall, type Modifier, type ScaleName, scaleOf, sizeAmong, sizeOf, sizePaid } from './modifiers';
import {
  type Build,
  FURTHER_LEVELS,
  growsScale,
  MAGICAL,
  PACKAGE_PARTS,
  packageOf,
  PIECE_KINDS,
  type Trait,
} from './points';

// Whatever is paid for, plays: a spell's modifiers change its effects, or else are read out.

const ATTACK = /\battack\b/i;
const BINDING = /^binding\b/i;
const LONGEST = 3650 * DAY;

/** Its further levels buy something other than the numbers in its effects. */
export const growsElsewhere = ({ trait, levelling }: Build): boolean =>
  growsScale(levelling) ||
  levelling === 'step' ||
  (levelling === 'enhancement' && (ATTACK.test(trait) || BINDING.test(trait)));

/** Of several traits, each modifies the effect that comes from it. A second attack's damage is the second such effect. */
export function modifiersOn(
  effect: SpellEffect,
  traits: Pick<Trait, 'name' | 'modifiers'>[],
  effects = [effect],
): Modifier[] {
  const { kind } = effect;
  const own = traits.filter(({ name }) =>
    kind === 'damage' ? ATTACK.test(name) : kind === 'bind' ? BINDING.test(name) : true,
  );
  const alike = effects.filter((each) => each.kind === kind);
  const paired = alike.length > 1 && alike.length === own.length ? own.slice(alike.indexOf(effect)).slice(0, 1) : own;
  return (paired.length ? paired : traits).flatMap(({ modifiers }) => modifiers);
}

/** With so many more dice, or levels of its trait. */
export function enlarged(effect: SpellEffect, more: number): SpellEffect {
  if (effect.kind === 'damage') return { ...effect, dice: effect.dice + more };
  if (effect.kind === 'bind') return { ...effect, strength: Math.min(1000, effect.strength + more) };
  if (!('perLevel' in effect)) return effect;
  return { ...effect, perLevel: clamp(effect.perLevel + more * Math.sign(effect.perLevel), -1000, 1000) };
}

/** A lasting effect offers what follows it, and the workshop lists it after the damage. */
export function inOrder(effects: SpellEffect[]): SpellEffect[] {
  const lasting = findEffect(effects, 'lasting');
  if (!lasting || lasting.offers === 'nothing') return effects;
  const aims = lasting.offers === 'attack' || lasting.offers === 'granted';
  const place = effects.findIndex(
    (each) => each === lasting || each.kind === 'damage' || (aims && each.kind === 'aim'),
  );
  return [...effects.slice(0, place), lasting, ...effects.slice(place).filter((each) => each !== lasting)];
}

/** A rune is never aimed, and nothing on one is kept up. */
export const onRune = (effects: SpellEffect[]): SpellEffect[] =>
  effects.flatMap((effect): SpellEffect | [] => {
    if (effect.kind === 'aim' || effect.kind === 'touch') return [];
    if (effect.kind === 'damage') return { ...effect, halfBeyond: null };
    return effect.kind === 'lasting' ? { ...effect, maintenance: null } : effect;
  });

const yardsOf = (modifiers: Modifier[]): number => Math.min(FARTHEST, Math.ceil(sizeAmong('area', modifiers) ?? 0));

/** Obscure covers 2 yards to begin with, so each step of Area Effect doubles that. */
function covered(traits: Trait[]): number {
  const yards = traits.map(({ name, modifiers }) => {
    const paid = modifiers.filter((each) => scaleOf(each) === 'area').map(({ percent }) => sizePaid('area', percent));
    return /^obscure/i.test(name) ? 2 * Math.max(0, ...paid.map((size = 0) => size)) : yardsOf(modifiers);
  });
  return Math.min(FARTHEST, Math.max(0, ...yards));
}

/** Each yard of a rigid wall has DR 3 and half an HP for each die. */
function rigid(effects: SpellEffect[], power: number): SpellEffect[] {
  const [damage, lasting] = [findEffect(effects, 'damage'), findEffect(effects, 'lasting')];
  if (!damage || !lasting) return effects;
  const dice = damage.dice * (damage.perLevel ? power : 1);
  const within = damage.radius ? ` within ${count(damage.radius, 'yard')}` : '';
  const grants = `A solid wall (DR ${3 * dice} and ${Math.ceil(dice / 2)} HP a yard)${within}`;
  return effects.flatMap((each) =>
    each === damage ? [] : each === lasting ? { ...lasting, grants, offers: 'nothing' } : each,
  );
}

export interface Modified {
  effects: SpellEffect[];
  /** The modifiers that have changed them. */
  played: (modifier: Modifier) => boolean;
}

/** `power` is the level by which the effects' numbers are multiplied. */
export function modified(effects: SpellEffect[], traits: Trait[], power: number, used: Set<Modifier>): Modified {
  const aim = findEffect(effects, 'aim');
  const strikes = effects.some(({ kind }) => kind === 'damage' || kind === 'bind');
  const changed = effects.map((effect): SpellEffect => {
    if (effect.kind !== 'damage' && effect.kind !== 'bind' && effect.kind !== 'lasting') return effect;
    const modifiers = modifiersOn(effect, traits, effects);
    const use = (scale: ScaleName): number | undefined => {
      for (const each of modifiers) if (scaleOf(each) === scale && sizeOf(scale, each)) used.add(each);
      return sizeAmong(scale, modifiers);
    };
    if (effect.kind === 'lasting') {
      const times = (effect.endless || effect.until ? undefined : use('duration')) ?? 1;
      const yards = (!strikes || effect.offers === 'damage') && use('area') && covered(traits);
      const [what, comma = ''] = effect.grants.split(/,? within [\d,]+ yards(,?)$/);
      return {
        ...effect,
        seconds: times === Infinity ? effect.seconds : clamp(Math.round(effect.seconds * times), 1, LONGEST),
        endless: effect.endless || times === Infinity,
        grants: yards ? `${what || 'Acts'}${comma} within ${count(yards, 'yard')}${comma}` : effect.grants,
      };
    }
    const radius = use('area') ? Math.max(effect.radius, yardsOf(modifiers)) : effect.radius;
    if (effect.kind === 'bind') return { ...effect, radius };
    const far = aim && effect.halfBeyond && use('reach');
    const half = far ? Math.ceil(far * (effect.halfBeyond ?? 0)) : 0;
    return {
      ...effect,
      radius,
      armorDivisor: clamp(use('divisor') ?? effect.armorDivisor, 0.1, 1000),
      halfBeyond: !half ? effect.halfBeyond : half < (aim?.maxYards ?? FARTHEST) ? half : null,
    };
  });
  const walls = traits.flatMap(({ modifiers }) => modifiers).filter(isRigidWall);
  const final = walls.length ? rigid(changed, power) : changed;
  return { effects: final, played: (each) => used.has(each) || (final !== changed && walls.includes(each)) };
}

const UNSPOKEN = [MAGICAL, ...PIECE_KINDS.flatMap((kind) => [packageOf(kind), ...PACKAGE_PARTS[kind]])];

/** Magical, the package and its parts go without saying, as does what is free. */
export const goesWithoutSaying = ({ name, percent }: Modifier): boolean =>
  !percent ||
  !name.trim() ||
  name === FURTHER_LEVELS ||
  UNSPOKEN.some((each) => sameName(each.name, name) && each.percent === percent) ||
  /^(magical|parchment|rune)$/i.test(name);

/** As it is read out in a result. */
export function readOut(modifier: Modifier): string {
  const yards = yardsOf([modifier]);
  return yards
    ? `it reaches everyone within ${count(yards, 'yard')}`
    : modifier.name.replace(/^accessibility\W+(?=\p{L})|[. ]+$/giu, '');
}
