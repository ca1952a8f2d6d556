import { FARTHEST } from '../../rules/effects/effect';
import { newEffect, type SpellEffect } from '../../rules/effects/table';
import { SPECIALTIES, type Specialty } from '../../rules/sheet';
import { DAY } from '../../rules/time';
import { capitalised, fold } from '../../rules/words';
import { type Reach, readRange } from './lines';
import { damageTypeOf, type WrittenTrait } from './statistics';

/** What a write-up or a trait library says that a spell does. */
export interface Clues {
  traits: WrittenTrait[];
  /** The words that say what is rolled, beyond the symbols. */
  roll: string;
  reach: Reach | null;
  resistedBy: string | undefined;
  seconds: number | null;
  /** The notes after the Statistics line. */
  notes: string;
}

export const AIMED = /to aim|innate attack/i;
export const FOLLOW_UP = /\b(?:IQ|DX|Will|Per|HT) to (?!aim|resist)(\p{L}+)/iu;

export const specialtyIn = (text: string): Specialty | undefined =>
  (Object.keys(SPECIALTIES) as Specialty[]).find((each) => fold(text).includes(each));

export function effectsFrom({ traits, roll, reach, resistedBy, seconds, notes }: Clues): SpellEffect[] {
  const modifier = (pattern: RegExp): string =>
    traits.flatMap(({ modifiers }) => modifiers).find(({ name }) => pattern.test(name))?.name ?? '';
  const attack = traits.find(({ damage }) => damage);
  const followUp = FOLLOW_UP.exec(roll)?.[1];
  const [, grants, perLevel = '1'] = /each level of .{1,60}? is ([^\d([]{1,60})(\d{1,3})?/i.exec(notes) ?? [];
  const radius = readRange(/\d[\d,]* ?-?(yards?|yds?|miles?)/i.exec(modifier(/area effect/i))?.[0] ?? '')?.max ?? 0;
  return [
    AIMED.test(roll) &&
      newEffect('aim', { skill: specialtyIn(roll) ?? 'gaze', maxYards: reach?.max ?? null, onSelf: !attack }),
    resistedBy && newEffect('resist', { by: resistedBy, withRange: Boolean(modifier(/malediction/i)) }),
    attack?.damage &&
      newEffect('damage', {
        ...attack.damage,
        type: damageTypeOf(attack.trait) ?? '',
        radius: Math.min(FARTHEST, radius),
        halfBeyond: reach?.half ?? null,
      }),
    followUp &&
      newEffect('follow-up', { name: capitalised(followUp), withDistance: /teleport|warp/i.test(followUp + notes) }),
    seconds &&
      newEffect('lasting', {
        seconds: Math.min(seconds, 3650 * DAY),
        grants: grants ? `${grants.trim()} +#` : '',
        perLevel: Number(perLevel),
      }),
  ].filter((effect) => typeof effect === 'object' && effect !== null);
}

/** Where the effects that were read fall short of the traits. */
export function effectRemarks({ traits, roll }: Clues, effects: SpellEffect[]): string[] {
  const area = traits.some(({ modifiers }) => modifiers.some(({ name }) => /area effect/i.test(name)));
  return [
    AIMED.test(roll) && !specialtyIn(roll) && 'No Innate Attack specialty is named, so it aims with Gaze.',
    traits.filter(({ damage }) => damage).length > 1 &&
      'It has several attacks, and only the first one’s damage is rolled.',
    area &&
      effects.some((each) => each.kind === 'damage' && !each.radius) &&
      'The radius of its area could not be read.',
  ].filter((remark) => typeof remark === 'string');
}
