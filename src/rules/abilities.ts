import { base, type Line } from './working';

export const SKILL_NAMES = {
  beam: 'Innate Attack (Beam)',
  breath: 'Innate Attack (Breath)',
  gaze: 'Innate Attack (Gaze)',
  projectile: 'Innate Attack (Projectile)',
  writing: 'Writing',
  teaching: 'Teaching',
  calligraphy: 'Calligraphy',
  recoverEnergy: 'Recover Energy',
} as const;
export type Skill = keyof typeof SKILL_NAMES;
export const SKILLS = Object.keys(SKILL_NAMES) as Skill[];

export const SPECIALTIES = { beam: 'Beam', breath: 'Breath', gaze: 'Gaze', projectile: 'Projectile' } as const;
export type Specialty = keyof typeof SPECIALTIES;

export const ATTRIBUTES = { iq: 'IQ', will: 'Will', per: 'Per', dx: 'DX', ht: 'HT' } as const;
export type Attribute = keyof typeof ATTRIBUTES;

/** The part of a sheet that anyone has, mage or not. */
export interface Abilities extends Record<Attribute, number> {
  skills: Record<Skill, number | null>;
}

/** The best of the specialty itself, another at −2, and DX − 4. */
export function attackLine({ skills, dx }: Abilities, specialty: Specialty): Line {
  const name = SKILL_NAMES[specialty];
  const others = (Object.keys(SPECIALTIES) as Specialty[]).filter((each) => each !== specialty);
  return [
    base(name, skills[specialty] ?? -Infinity, 'range'),
    ...others.map((other) => base(`${name} from ${SPECIALTIES[other]} − 2`, (skills[other] ?? -Infinity) - 2, 'range')),
    base(`${name} by default, DX − 4`, dx - 4, 'range'),
  ].reduce((best, line) => (line.value > best.value ? line : best));
}
