import { fold } from '../helpers';
import type { Around } from '../converters';
import type { Converters3 } from './format-2';

// Time, tasks and the journal.

const [MINUTE, DAY] = [60, 86_400];

interface Roll2 {
  label: string;
  target: unknown;
  outcome: string | null;
  verdict: string;
}

interface Entry2 {
  number: number;
  clock: number;
  seconds?: number;
  casterId: string | null;
  taskId: string | null;
  rolls: Roll2[];
  fate: string;
}

type Fight = { from: number; turns: number } | null;

/** Format 2 kept only a roll's words. */
function roll3(roll: Roll2): object {
  const { label, target, outcome, verdict } = roll;
  const resisted = /^(Affected|Resisted)$/.test(verdict);
  const type = resisted
    ? 'resist'
    : verdict.startsWith('Line ')
      ? 'table'
      : target || (outcome && verdict !== 'Defended')
        ? 'roll'
        : 'damage';
  return { ...roll, type, key: resisted ? 'resist' : (label.toLowerCase().split(',')[0] ?? '') };
}

/** Format 1 did not say how long an entry took, and neither format what fight it was in. Both follow from the entries before. */
function timings(journal: (Entry2 | null)[]): Map<number, { seconds: number; fight: Fight }> {
  const found = new Map<number, { seconds: number; fight: Fight }>();
  let [previous, standing]: (Entry2 | undefined)[] = [];
  let fight: { from: number; lastTurn: number } | undefined;
  for (const entry of journal) {
    if (!entry || !Number.isSafeInteger(entry.clock)) continue;
    const { clock, fate } = entry;
    // What stands was done after the last thing that stands. What was undone may have followed anything.
    const before = fate !== 'stands' && previous && previous.clock <= clock ? previous : standing;
    const seconds = entry.seconds ?? Math.max(0, clock - (before ?? entry).clock);
    previous = entry;
    if (fate === 'stands') {
      standing = entry;
      if (fight && (clock - fight.lastTurn >= MINUTE || clock < fight.lastTurn)) fight = undefined;
      if (seconds === 1 && !entry.casterId && !entry.taskId)
        fight = { from: fight?.from ?? clock - 1, lastTurn: clock };
    }
    found.set(entry.number, { seconds, fight: fight ? { from: fight.from, turns: clock - fight.from } : null });
  }
  return found;
}

const timingsByCampaign = new WeakMap<Around, ReturnType<typeof timings>>();

function entry3(entry: Entry2, around: Around): object {
  const all = timingsByCampaign.get(around) ?? timings((around.journal ?? []) as Entry2[]);
  timingsByCampaign.set(around, all);
  return { seconds: 0, fight: null, ...all.get(entry.number), ...entry, rolls: entry.rolls.map(roll3) };
}

interface Caster2 {
  id: string;
  healings: { subject: unknown; day: number }[];
}

function caster3({ healings, ...caster }: Caster2, { drafts }: Around): object {
  const pursuit = drafts.find(([[, , kind, name]]) => kind === 'pursuit' && name === caster.id)?.[1];
  const taught = drafts.filter(([[, id, kind], value]) => kind === 'teacher' && id === caster.id && value === true);
  return {
    ...caster,
    repeats: healings.map(({ subject, day }) => ({ effect: 'mend', subject, until: (day + 1) * DAY })),
    pursuit: typeof pursuit === 'string' ? pursuit : null,
    taught: taught.flatMap(([[, , , libramId]]) => libramId || []),
  };
}

interface Task2 {
  target: { id?: string; name?: string; spell?: { id?: string; name: string } } | null;
  terms: { sheet: { spells: { spell: { name: string } }[]; symbolSpells: { id: string }[] } };
}

/** A task keeps, of the sheet's spells, only the one that it is about. */
function task3(task: Task2): object {
  const { id, name = '' } = task.target?.spell ?? task.target ?? {};
  const { sheet } = task.terms;
  const spells = sheet.spells.filter(({ spell }) => name && fold(spell.name).startsWith(fold(name)));
  const symbolSpells = sheet.symbolSpells.filter((known) => known.id === id);
  return { ...task, terms: { ...task.terms, sheet: { ...sheet, spells, symbolSpells } } };
}

interface Writing2 {
  scribe: { wage: number } | null;
  daysDone: number;
  daysLost: number;
}

/** Wages were worked out afresh at each look. They stand as they were last shown. */
function writing3(writing: Writing2, { header }: Around): object {
  const { rarityMultiplier = 1 } = (header as { settings?: { rarityMultiplier?: number } } | undefined)?.settings ?? {};
  const wagesPaid = Math.round((writing.scribe?.wage ?? 0) * (writing.daysDone + writing.daysLost) * rarityMultiplier);
  return { ...writing, wagesPaid };
}

const NO_LONGER_DRAFTS = ['pursuit', 'teacher', 'converted'];

export const play3: Converters3 = {
  header: ({ unpassed, ...header }: { unpassed: unknown }) => ({ ...header, clockOffset: 0, timeLeft: unpassed }),
  entry: entry3,
  caster: caster3,
  task: task3,
  writing: writing3,
  draft: (draft: { key: string[] }) => (NO_LONGER_DRAFTS.includes(draft.key[2] ?? '') ? null : draft),
};
