import { fold } from './words';

// The traits that change what wounds do. They are read from their names once, as they reach a sheet or a spell.

export const BODY_TRAITS = {
  st: 'ST',
  highPainThreshold: 'High Pain Threshold',
  lowPainThreshold: 'Low Pain Threshold',
  hardToKill: 'Hard to Kill',
  hardToSubdue: 'Hard to Subdue',
  fit: 'Fit',
  veryFit: 'Very Fit',
};
export type BodyTrait = keyof typeof BODY_TRAITS;
export const BODY_TRAIT_KEYS = Object.keys(BODY_TRAITS) as BodyTrait[];

/** The level of each trait that a body has. One without levels is at 1. */
export type BodyTraits = Partial<Record<BodyTrait, number>>;

/** Reads a name such as "Hard to Kill 2" or "High Pain Threshold (Racial)". */
export function readBodyTrait(text: string): { trait: BodyTrait; level: number } | undefined {
  const plain = fold(text).replace(/ ?\((?!\+?\d+\))[^)]*\)| ?\[[^\]]*\]/g, '');
  const [, name = '', level = '1'] = /^(.*?)(?:[ :(]+\+?(\d{1,3})\)?)?$/.exec(plain) ?? [];
  const trait = BODY_TRAIT_KEYS.find((key) => fold(BODY_TRAITS[key]) === name);
  return trait && { trait, level: Number(level) };
}

export const readBodyTraits = (names: string[]): BodyTraits =>
  Object.fromEntries(names.flatMap((name) => readBodyTrait(name) ?? []).map(({ trait, level }) => [trait, level]));
