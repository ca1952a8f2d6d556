import { levelled } from '../../rules/words';
import type { Caster } from '../casters/caster';

/** The pieces that lose their slots between two states of a caster, in words for beforehand. */
export const displacementWarnings = (before: Caster, after: Caster): string[] => [
  ...before.ready
    .filter(({ id }) => after.carried.some((parchment) => parchment.id === id))
    .map(({ spell }) => `This will displace an older parchment, ${levelled(spell)}, to the satchel.`),
  ...before.runes
    .filter(({ id }) => !after.runes.some((rune) => rune.id === id))
    .map(({ spell }) => `This will displace an older rune, ${levelled(spell)}, and end it.`),
];
