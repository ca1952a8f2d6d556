import type { Caster } from '../model/caster';

/** A caster is stored, and undone, in parts. Every field that is not listed is in `state`, which must stay small. */
const FIELDS = {
  sheet: ['sheet'],
  tasks: ['tasks'],
  symbols: ['symbols'],
  answers: ['answers'],
} satisfies Record<string, (keyof Caster)[]>;

export type PartName = keyof typeof FIELDS | 'state';

/** One or more whole parts of a caster. */
export type CasterParts = Pick<Caster, 'id'> & Partial<Caster>;

const PART_OF = new Map(
  Object.entries(FIELDS).flatMap(([part, fields]) =>
    fields.map((field): [string, PartName] => [field, part as PartName]),
  ),
);

/** Those parts that are present, each with the caster's id. */
export function partsOf({ id, ...fields }: CasterParts): Map<PartName, CasterParts> {
  const parts = new Map<PartName, CasterParts>();
  for (const [field, value] of Object.entries(fields)) {
    const name = PART_OF.get(field) ?? 'state';
    parts.set(name, { id, ...parts.get(name), [field]: value });
  }
  return parts;
}

export const joined = <T>(parts: T[]): T => Object.assign({}, ...parts) as T;
