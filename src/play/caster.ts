import type { Powerstone } from '../rules/energy';
import type { Pools } from '../rules/pools';
import type { Sheet } from '../rules/sheet';
import type { Inscription } from '../rules/symbols/spell';
import { type Named, sameName } from '../rules/words';
import type { Effect, Missile, Parchment, Rune } from './belongings';
import type { Task } from './tasks/plan';

export interface Caster extends Pools {
  id: string;
  sheet: Sheet;
  stones: Powerstone[];
  /** Oldest first, like `runes`. */
  ready: Parchment[];
  carried: Parchment[];
  /** What the parchment slots last held, for refilling them. */
  loadout: Inscription[];
  runes: Rune[];
  effects: Effect[];
  missile: Missile | null;
  /** At most one is timed; the others are spells let loose that await a roll. */
  tasks: Task[];
  restingSince: number | null;
  /** Spells partly learned, in hours' worth with a teacher in one's own language. */
  studies: { spell: string; hours: number }[];
  /** The librams that home shows, so that start-up need not read the whole shelf. */
  desk: string[];
  /** Recent subjects, newest first. */
  subjects: string[];
}

export const ME = 'Me';
export const SOMEONE = 'Someone';

export const newCaster = (id: string, sheet: Sheet): Caster => ({
  id,
  sheet,
  fp: sheet.fp,
  hp: sheet.hp,
  stones: [],
  ready: [],
  carried: [],
  loadout: [],
  runes: [],
  effects: [],
  missile: null,
  tasks: [],
  restingSince: null,
  studies: [],
  desk: [],
  subjects: [],
});

export const identityOf = (caster: Caster): Named => ({ id: caster.id, name: caster.sheet.name });

export const timedTask = (caster: Caster): Task | undefined => caster.tasks.find((task) => task.timed);

export const hoursStudied = (caster: Caster, name: string): number =>
  caster.studies.find(({ spell }) => sameName(spell, name))?.hours ?? 0;

export const subjectName = (caster: Caster, subject: string): string =>
  subject === ME ? caster.sheet.name : subject === SOMEONE ? 'someone' : subject;
