import type { Around } from '../converters';
import { fingerprint, fold } from '../helpers';
import type { Converters4 } from './format-3';

// Each magic's state comes together, traits are read once, and the GM keeps only tasks and running spells.

type Fields = Record<string, unknown>;

interface Work3 {
  libramId?: string;
  writingId?: string;
  spare?: number;
}

interface Header3 {
  timeLeft: { work: Work3[] } | null;
}

/** An undo step may hold only some of a caster's parts, and each part is whole or absent. */
interface Caster3 extends Fields {
  id: string;
  wounds?: object;
  shock?: object | null;
  missile?: object | null;
}

const TRAITS: Record<string, string> = {
  st: 'st',
  'high pain threshold': 'highPainThreshold',
  'low pain threshold': 'lowPainThreshold',
  'hard to kill': 'hardToKill',
  'hard to subdue': 'hardToSubdue',
  fit: 'fit',
  'very fit': 'veryFit',
};

export function traitIn(text: string): [trait: string, level: number][] {
  const plain = fold(text).replace(/ ?\((?!\+?\d+\))[^)]*\)| ?\[[^\]]*\]/g, '');
  const [, name = '', level = '1'] = /^(.*?)(?:[ :(]+\+?(\d{1,3})\)?)?$/.exec(plain) ?? [];
  return Object.hasOwn(TRAITS, name) ? [[TRAITS[name] ?? '', Number(level)]] : [];
}

const workLeft = ({ header }: Around): Work3[] => (header as Header3 | undefined)?.timeLeft?.work ?? [];

/** Downtime that has stopped used to list its work. It now goes on with each caster's own pursuit. */
function pursuitIn(casterId: string, around: Around): string | undefined {
  const own = ([...around.librams, ...around.writings] as (Fields | null)[]).filter(
    (each) => each?.ownerId === casterId && !each.scribe,
  );
  return workLeft(around)
    .map(({ libramId, writingId }) => libramId ?? writingId)
    .find((id) => own.some((each) => each?.id === id));
}

function caster4(old: Caster3, around: Around): object {
  const { ready, carried, runes, loadout, loadouts, subjects, recentSpells, shock, ...rest } = old;
  const { booksAtHand, pinnedSpells, missile, untold, studies, pursuit, taught, ...caster } = rest;
  const held = missile && { ...missile, heldAs: null, radius: 1, targeting: { subjects: [], answers: {} } };
  const books = { atHand: booksAtHand, pinned: pinnedSpells, missile: held, studies, taught };
  return {
    ...caster,
    ...('ready' in old && { symbols: { ready, carried, runes, loadout, loadouts } }),
    ...('wounds' in old && {
      wounds: { ...old.wounds, blows: shock ? [shock] : [], dr: 0 },
      books: { ...books, pursuit: pursuitIn(old.id, around) ?? pursuit },
    }),
  };
}

const PARTS: Record<string, string> = {
  id: 'id',
  sheet: 'sheet',
  tasks: 'tasks',
  symbols: 'symbols',
  answers: 'answers',
};

interface Change4 {
  kind: string;
  before: Fields | null;
  after: Fields | null;
}

/** A step from format 2 holds whole casters, so undoing it would also take back a task's later choices. */
function narrowed(change: Change4): Change4[] {
  const { kind, before, after } = change;
  if (kind !== 'casters' || !before || !after) return [change];
  const partOf = (field: string): string => PARTS[field] ?? 'state';
  const differing = Object.keys({ ...before, ...after })
    .filter((field) => fingerprint([before[field]]) !== fingerprint([after[field]]))
    .map(partOf);
  const cut = (caster: Fields): Fields =>
    Object.fromEntries(Object.entries(caster).filter(([field]) => ['id', ...differing].includes(partOf(field))));
  return differing.length ? [{ ...change, before: cut(before), after: cut(after) }] : [];
}

interface Running3 {
  detail: string;
  holds: object[];
  cast: { level: number };
}

/** A Boon of ST or of a pain threshold used to be words alone. */
function running4(effect: Running3): object {
  const [, sign, amount] = /^([+−])(\d{1,3}) ST$/.exec(effect.detail) ?? [];
  const granted = amount ? [['st', Number(amount) * (sign === '+' ? 1 : -1)] as const] : traitIn(effect.detail);
  const holds = granted.map(([trait, level]) => ({
    kind: 'trait',
    trait,
    perLevel: Math.round(level / effect.cast.level) || 1,
  }));
  return holds.length ? { ...effect, holds: [...effect.holds, ...holds] } : effect;
}

export const actors4: Converters4 = {
  caster: caster4,
  gm: ({ id, tasks, effects }: Fields) => ({ id, tasks, effects }),
  sheet: (sheet: { traits: string[] }) => ({ ...sheet, body: Object.fromEntries(sheet.traits.flatMap(traitIn)) }),
  running: running4,
  writing: (writing: { id: string }, around) => ({
    ...writing,
    spare: workLeft(around).find(({ writingId }) => writingId === writing.id)?.spare ?? 0,
  }),
  header({ timeLeft, ...header }: Header3, around) {
    const actors = [...around.casters, ...((around as { gm?: unknown[] }).gm ?? [])] as ({
      subjects?: string[];
    } | null)[];
    const { work, ...left } = timeLeft ?? { work: [] };
    const names = [...new Set(actors.flatMap((actor) => actor?.subjects ?? []))].slice(0, 8);
    return { ...header, names, timeLeft: timeLeft && left };
  },
  step: (step: { changes: Change4[] }) => ({ ...step, changes: step.changes.flatMap(narrowed) }),
};
