import { findEffect, newEffect, type SpellEffect } from '../effects/table';
import { DAY, HOUR, MINUTE } from '../time';
import { readSeconds } from '../typed';
import { clamp } from '../working';
import { type Modifier, spelled } from './modifiers';
import { modifiersOn } from './paid-for';
import type { Trait } from './points';

// The modifiers that change how an attack is delivered, or what it does to armour and wounds.

/** The seconds between Cyclic's rolls, by what each further cycle costs. */
const CYCLE_PRICES: [percent: number, seconds: number][] = [
  [100, 1],
  [50, 10],
  [40, MINUTE],
  [20, HOUR],
  [10, DAY],
];

function cyclesOf({ name, percent }: Modifier): { cycles: number; interval: number } {
  const [time = ''] = /\d+ ?(?:sec|min|h|day)[a-z]*/.exec(spelled(name)) ?? [];
  const named = Number(/(\d+) cycles?/.exec(spelled(name))?.[1] ?? 0);
  // Whichever of the two the name leaves out follows from the price.
  const fits = ([each, seconds]: [number, number]): boolean =>
    time ? seconds === readSeconds(time) : named ? each * (named - 1) <= percent : each <= percent;
  const [price, seconds] = CYCLE_PRICES.find(fits) ?? [percent, 1];
  return {
    cycles: clamp(named || 1 + Math.round(percent / price) || 1, 1, 1000),
    interval: clamp(readSeconds(time) ?? seconds, 1, 3650 * DAY),
  };
}

const TESTS = {
  malediction: /^malediction\b/,
  cosmic: /^cosmic\b.*\b(irresistible|ignores? (dr|armou?r))/,
  noWounding: /^no wounding\b/,
  cyclic: /^cyclic\b/,
  jet: /^jet$/,
};

const find = (modifiers: Modifier[], which: keyof typeof TESTS): Modifier | undefined =>
  modifiers.findLast((each) => TESTS[which].test(spelled(each.name)) || (which === 'cosmic' && isDearCosmic(each)));

/** Only the irresistible kind of Cosmic costs so much. */
const isDearCosmic = ({ name, percent }: Modifier): boolean => spelled(name) === 'cosmic' && percent >= 300;

function maledictionRange({ name, percent }: Modifier): SpellEffect<'resist'>['range'] {
  const level = Number(/\b[123]\b/.exec(name)?.[0] ?? clamp(Math.round(percent / 50) - 1, 1, 3));
  return level === 1 ? 'yard' : level === 2 ? 'table' : 'long';
}

/** A Sorcery jet reaches 10 yards, with half damage from 5 and no Acc. */
const JET = { maxYards: 10, halfBeyond: 5 };

/** The effects as these modifiers leave them. Each modifier that changes one is added to `used`. */
export function withAttackModifiers(effects: SpellEffect[], traits: Trait[], used: Set<Modifier>): SpellEffect[] {
  const use = (effect: SpellEffect, which: keyof typeof TESTS): Modifier | undefined => {
    const found = find(modifiersOn(effect, traits, effects), which);
    if (found) used.add(found);
    return found;
  };
  const changed = effects.flatMap((effect): SpellEffect[] => {
    if (effect.kind !== 'aim' && effect.kind !== 'resist' && effect.kind !== 'damage') return [effect];
    const curse = use(effect, 'malediction');
    if (effect.kind === 'resist') return [curse ? { ...effect, range: maledictionRange(curse) } : effect];
    if (effect.kind === 'aim')
      return curse ? [] : [use(effect, 'jet') ? { ...effect, jet: true, accuracy: 0, maxYards: JET.maxYards } : effect];
    const cyclic = use(effect, 'cyclic');
    return [
      {
        ...effect,
        ...(cyclic && cyclesOf(cyclic)),
        ...(findEffect(effects, 'aim') && use(effect, 'jet') && { halfBeyond: JET.halfBeyond }),
        ...(curse && { halfBeyond: null }),
        ignoresDr: Boolean(use(effect, 'cosmic') ?? curse) || effect.ignoresDr,
        noWounding: Boolean(use(effect, 'noWounding')) || effect.noWounding,
      },
    ];
  });
  // A Malediction is a contest in place of an attack roll.
  const curse = [...used].find((each) => TESTS.malediction.test(spelled(each.name)));
  return curse && !findEffect(changed, 'resist')
    ? [newEffect('resist', { range: maledictionRange(curse) }), ...changed]
    : changed;
}
