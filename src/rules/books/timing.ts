import { DAY } from '../time';
import { readSeconds } from '../typed';
import { fold } from '../words';
import { clamp } from '../working';
import { costOf, matching, notation, numberIn, readCost, scaled, unitsBought } from './cost';
import { type BookSpell, isOfClass } from './spell';

// Reads a spell's casting time and maintenance, which may both follow from the amount.

/** What the player has picked, and what it comes to before any cut for skill. */
export interface Size {
  amount: number;
  radius: number;
  energy: number;
  magery: number | null;
}

export const LONGEST = 3650 * DAY;
export const UNIT = String.raw`(\p{L}+)\.?`;

const secondsIn = (number: string | undefined, unit: string | undefined): number | null =>
  readSeconds(`${number || 1} ${unit ?? ''}`);

function followingTime(spell: BookSpell, text: string, { amount, radius, energy, magery }: Size): number | null {
  const cost = costOf(spell);
  const times = (each: number | null, count: number): number | null => each && each * count;

  const [equal] = matching(`${UNIT}=(?:cost|energy)`, text) ?? matching(`(?:cost|energy)=${UNIT}`, text) ?? [];
  if (equal) return times(secondsIn('1', equal), energy);
  const [byRadius] = matching(`${UNIT}=radius.*`, text) ?? [];
  if (byRadius) return times(secondsIn('1', byRadius), radius);

  const [number, unit, per, thing] = matching(`N ?${UNIT}(?:/| per )(?:N ?)?(.+)`, text) ?? [];
  if (thing && /^(cost|energy)$/i.test(thing))
    return times(secondsIn(number, unit), Math.ceil(energy / numberIn(per, 1)));
  const stem = (word: string): string => fold(word).split(' ')[0]?.replace(/s$/, '') ?? '';
  if (thing && cost.kind === 'units' && stem(thing) === stem(cost.unit))
    return times(secondsIn(number, unit), Math.ceil(unitsBought(cost, amount) / numberIn(per, 1)));

  const [low, high, rangeUnit] = matching(`N(?:-| to )N ?${UNIT}`, text) ?? [];
  if (high && isOfClass(spell, 'Missile'))
    return times(
      secondsIn('1', rangeUnit),
      clamp(Math.ceil(amount / growthOf(spell, magery)), numberIn(low), numberIn(high)),
    );
  if (high && cost.kind === 'range' && cost.first === numberIn(low) && cost.last === numberIn(high))
    return times(secondsIn('1', rangeUnit), amount);

  const [list = '', listUnit] = matching(String.raw`(\d+(?:/\d+)+) ?${UNIT}`, text) ?? [];
  const paired =
    cost.kind === 'listed' &&
    cost.options.length === list.split('/').length &&
    cost.options.findIndex((option) => option.amount === amount);
  return list && paired !== false && paired >= 0 ? secondsIn(list.split('/')[paired], listUnit) : null;
}

/** The energy that a missile can take in one second. */
export function growthOf(spell: BookSpell, magery: number | null): number {
  const cost = costOf(spell);
  return (cost.kind === 'magery' ? cost.perMagery : (spell.per ?? 1)) * Math.max(1, magery ?? 0);
}

/** Null when the text does not say, and the player must. */
export function castingSeconds(spell: BookSpell, size: Size): number | null {
  const text = notation(spell.time);
  const seconds = followingTime(spell, text, size) ?? readSeconds(text);
  return seconds !== null && seconds <= LONGEST ? Math.max(1, Math.ceil(seconds)) : null;
}

export const canBeMaintained = ({ maintenance }: BookSpell): boolean =>
  !/^([-_]*|none|no|n\/a|(cannot|can['’]?t)( be)?( maintained)?)$/i.test(notation(maintenance));

/** For a spell that can be maintained. Null when the text does not say what that costs, and the player must. */
export function maintenanceOf(spell: BookSpell, { amount, radius, energy }: Size): number | null {
  const text = notation(spell.maintenance);
  if (/^(s|(the )?same( cost)?)$/i.test(text)) return energy;
  if (/^(h|half( (that|cost|the cost))?)$/i.test(text)) return Math.ceil(energy / 2);
  const [cost, upkeep] = [costOf(spell), readCost(text, isOfClass(spell, 'Area'))];
  const base = (): number | undefined => {
    if (upkeep.kind === 'range')
      return clamp(
        upkeep.first + amount - (cost.kind === 'range' ? cost.first : upkeep.first),
        upkeep.first,
        upkeep.last ?? Infinity,
      );
    if (upkeep.kind === 'units')
      return cost.kind === 'units'
        ? upkeep.flat + upkeep.each * Math.ceil(unitsBought(cost, amount) / upkeep.per)
        : undefined;
    if (upkeep.kind !== 'listed') return undefined;
    const paired =
      cost.kind === 'listed' &&
      cost.options.length === upkeep.options.length &&
      cost.options.findIndex((option) => option.amount === amount);
    return upkeep.options[upkeep.options.length === 1 ? 0 : paired === false ? -1 : paired]?.amount;
  };
  const each = base();
  return each === undefined ? null : scaled(spell, each, radius);
}

/** How many times over a spell's dice and other amounts count at this amount. */
export const levelAt = ({ per }: BookSpell, amount: number): number =>
  per ? Math.max(1, Math.floor(amount / per)) : 1;
