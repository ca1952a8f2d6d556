import { fold } from '../helpers';
import type { Around } from '../converters';
import type { Converters3 } from './format-2';
import { requirement3 } from './requirements';

interface Quota2 {
  kind: string;
  match: string;
}
interface Book2 {
  spell: { colleges: string[] };
  path?: { quotas: Quota2[] } | null;
}
interface Need2 {
  all?: Need2[];
  any?: Need2[];
  quota?: Quota2;
  trait?: string;
  level?: number;
  unknown?: string;
}

const COLLEGES = (
  'Air,Animal,Body Control,Communication & Empathy,Communication and Empathy,Earth,Enchantment,Fire,Food,Gate,Healing,' +
  'Illusion & Creation,Illusion and Creation,Knowledge,Light & Darkness,Light and Darkness,Making & Breaking,' +
  'Making and Breaking,Meta-Spells,Mind Control,Movement,Necromantic,Necromancy,Plant,Protection & Warning,' +
  'Protection and Warning,Sound,Technological,Technology,Water,Weather'
).split(',');

const collegesOf = (books: unknown[]): string[] => [
  ...new Set([...COLLEGES, ...books.flatMap((book) => (book as Partial<Book2> | null)?.spell?.colleges ?? [])]),
];

const collegesAround = new WeakMap<Around, string[]>();

function collegesIn(around: Around): string[] {
  const known = (caster: unknown): unknown[] => (caster as { sheet?: { spells?: [] } } | null)?.sheet?.spells ?? [];
  const colleges = collegesAround.get(around) ?? collegesOf([...around.librams, ...around.casters.flatMap(known)]);
  collegesAround.set(around, colleges);
  return colleges;
}

const letters = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, '');

/** Format 1 kept a tag as a college. A quota of a tag counts colleges too, so a wrong guess bars no one. */
const quota3 = (quota: Quota2, colleges: string[]): Quota2 =>
  quota.kind === 'college' && !colleges.some((college) => letters(college).includes(letters(quota.match)))
    ? { ...quota, kind: 'tag' }
    : quota;

function book3(book: Book2, around: Around): Book2 {
  const quotas = book.path?.quotas.map((quota) => quota3(quota, [...book.spell.colleges, ...collegesIn(around)]));
  return quotas ? { ...book, path: { ...book.path, quotas } } : book;
}

function need3(need: Need2, colleges: string[]): object {
  const { all, any, quota, trait, level = 0, unknown } = need;
  if (all) return { all: all.map((each) => need3(each, colleges)) };
  if (any) return { any: any.map((each) => need3(each, colleges)) };
  if (quota) return { quota: quota3(quota, colleges) };
  if (unknown !== undefined) return { requirement: { kind: 'question', name: unknown.replace(/^A /, 'a '), level } };
  if (trait === undefined) return need;
  const read = requirement3(trait);
  const isGraded = read.kind !== 'language' || (read.use && level <= 3);
  return { requirement: { ...read, level: (isGraded && level) || read.level } };
}

/** What a path asks for besides spells was text, and becomes data. */
export const paths3: Converters3 = {
  path: ({ traits, ...path }: { traits: string[] }) => ({ ...path, requirements: traits.map(requirement3) }),
  libram: book3,
  known: book3,
  library(library: { spells: (Book2 & { need: Need2 })[] }) {
    const colleges = collegesOf(library.spells);
    return { ...library, spells: library.spells.map((row) => ({ ...row, need: need3(row.need, colleges) })) };
  },
};
