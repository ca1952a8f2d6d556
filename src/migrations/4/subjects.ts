import { fingerprint } from '../helpers';
import type { Around } from '../converters';
import type { Effect } from './effects';
import type { Converters4 } from './format-3';
// A spell has one list of subjects, in its task and once it runs.

type Fields = Record<string, unknown>;

interface Subject {
  casterId: string | null;
  name: string;
}

interface Choices3 extends Fields {
  subject?: Subject;
  release?: { subject: Subject; answers: object };
  casterIds?: string[];
  others?: string;
}

interface Plan3 {
  kind: string;
  choices: Choices3;
}

interface Caster3 {
  id: string;
  sheet?: { name: string; spells: Held3[] };
  effects?: Running3[];
}

const castersIn = ({ casters }: Around): Caster3[] => casters.filter(Boolean) as Caster3[];

const TARGETED = ['activate', 'trigger', 'ritual', 'memory', 'release'];

/** A draft or a remembered answer holds only some of a task's choices. */
function plan4({ kind: old, choices, ...plan }: Plan3, around: Around, whole = !('after' in plan)): object {
  const kind = old === 'spring' ? 'trigger' : old;
  if (!TARGETED.includes(kind)) return { ...plan, kind, choices };
  const { release, casterIds, others, rest, ...flat } = choices;
  const { subject, ...kept } = { ...flat, ...release };
  const caught = [
    ...castersIn(around).flatMap(({ id, sheet }) =>
      casterIds?.includes(id) ? { casterId: id, name: sheet?.name ?? '' } : [],
    ),
    ...(others ?? '').split(/[,;]/).flatMap((name) => (name.trim() ? { casterId: null, name: name.trim() } : [])),
  ];
  const subjects = subject ? [subject] : caught;
  return {
    ...plan,
    kind,
    choices: { ...(whole && { answers: {} }), ...kept, ...((whole || subjects.length) && { subjects }) },
  };
}

interface Released3 extends Fields {
  onArea: boolean;
  effects: Effect[];
  on?: Subject;
  others?: Subject[];
}

function released4({ on, others, asked, ...target }: Released3, choices: object): object {
  const catches = target.effects.some(({ kind, explosive }) =>
    target.onArea ? ['resist', 'damage', 'bind'].includes(kind) : explosive,
  );
  const takesSubjects = (others ?? catches) ? 'several' : (on ?? target.onArea) ? 'none' : 'one';
  const subjects = on ? [on, ...(others ?? [])] : target.onArea && [];
  return {
    target: { ...target, takesSubjects, ...(on && !others && { among: [on] }) },
    choices: { ...choices, ...(subjects && { subjects }) },
  };
}

interface Task3 extends Plan3 {
  target: unknown;
  passed: string[];
  totals: Record<string, number>;
  uncalled: unknown;
}

function task4({ passed, totals, uncalled, ...old }: Task3, around: Around): object {
  const task = plan4(old, around) as Plan3;
  // Only whether a passed stage had a target is still asked, so its total stands for it.
  const results = passed.map(
    (key) => [key, { target: totals[key] ?? 0, total: totals[key] ?? null, outcome: 'success' }] as const,
  );
  return {
    ...task,
    ...(old.kind === 'release' && released4(old.target as Released3, task.choices)),
    landed: false,
    results: Object.fromEntries(results),
    secretDice: uncalled,
  };
}

interface Running3 {
  id: string;
  subject: Subject | null;
  offer: { label: string; eachTurn?: boolean } | null;
}

function running4({ subject, offer, ...effect }: Running3, around: Around): object {
  const actors = [...castersIn(around), ...((around as { gm?: Caster3[] }).gm ?? [])];
  const unnamed = actors.flatMap(({ effects = [] }) => effects).filter((each) => each.subject?.name === '');
  const name =
    subject?.name ||
    `Subject ${
      Math.max(
        0,
        unnamed.findIndex(({ id }) => id === effect.id),
      ) + 1
    }`;
  const { eachTurn, ...offered } = offer ?? { label: '' };
  return {
    ...effect,
    subjects: subject ? [{ ...subject, name }] : [],
    // A jet was on nobody too.
    onArea: !subject && offered.label !== 'Attack',
    offer: offer && { ...offered, ...(eachTurn && { every: 1 }) },
  };
}

interface Held3 {
  id: string;
  spell: Fields;
}

interface Remembered3 extends Plan3 {
  about: string;
  fingerprint: number;
}

const MECHANICS = ['name', 'classes', 'cost', 'time', 'maintenance', 'duration', 'mostEnergy', 'resistedBy', 'magery'];

/** An answer that held for a book spell still holds, under the spell's new fingerprint. */
function remembered4(answer: Remembered3, around: Around): object {
  const held = [
    ...(around.librams as (Held3 | null)[]),
    ...castersIn(around).flatMap(({ sheet }) => sheet?.spells ?? []),
  ];
  const spell = held.find((each) => each?.id === answer.about)?.spell ?? {};
  const { notes, reference, imported, attack, told, ...mechanics } = spell;
  const holds = fingerprint(mechanics) === answer.fingerprint;
  return {
    ...plan4(answer, around, false),
    ...(holds && { fingerprint: fingerprint(MECHANICS.map((key) => spell[key])) }),
  };
}

export const subjects4: Converters4 = {
  plan: (plan: Plan3, around) => plan4(plan, around),
  task: task4,
  running: running4,
  remembered: remembered4,
  libram: ({ rest, ...libram }: Fields) => libram,
};
