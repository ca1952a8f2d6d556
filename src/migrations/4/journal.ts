import type { Around } from '../converters';
import { fold } from '../helpers';
import type { Converters4 } from './format-3';

// An entry used to be judged by its words each time that the journal was shared. That is settled here, once.

interface Entry3 {
  id: string;
  casterId: string | null;
  taskId: string | null;
  title: string;
  notes: string[];
  rolls: { label: string; target?: { working: { label: string }[] } | null }[];
  secret?: true;
  fight?: unknown;
}

interface Thing3 {
  id: string;
  title?: string;
  secret?: boolean;
  spell: { id?: string; name: string };
}

interface Campaign3 {
  casters: ({ id: string; rival?: true; ready?: Thing3[]; carried?: Thing3[] } | null)[];
  librams: (Thing3 | null)[];
  spells: ({ id: string; name: string } | null)[];
  loot?: ({ parchment?: Thing3; libram?: Thing3 } | null)[];
}

/** The titles of the GM's preparation. */
const DESK =
  /^(Stock a \w+ bookshop$|(Add|Edit|Reroll|Remove) a book: |(Rename|Delete) a shop: |(Make|Roll) a \w+ as loot$|Mark a \w+ as |Delete a \w+ from the loot$|(Keep|Give up) a secret$|(Add|Remove) [\d,]+ loot cards?$|(Put|Take) [\d,]+ things? (in|out of) the pack$)/;

/** Titles that name a book or a parchment. */
const ABOUT = { libram: /^Ritual of |libram of /, parchment: /^(Activate|Study) (?!.* for \d)/ };

const wordsOf = (text: string): string =>
  ` ${fold(text)
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `;

interface Known {
  /** The words that name each spell and book, with the ids that they stand for. */
  names: [words: string, id: string][];
  secretIds: Set<string>;
  secretKinds: (keyof typeof ABOUT)[];
  rivalIds: string[];
}

const known = new WeakMap<Around, Known>();

function knownIn(around: Around): Known {
  const { casters, librams, spells, loot = [] } = around as unknown as Campaign3;
  const isWhole = (thing: Thing3 | null | undefined): thing is Thing3 => typeof thing?.spell?.name === 'string';
  const books = [...librams, ...loot.map((each) => each?.libram)].filter(isWhole);
  const parchments = [
    ...casters.flatMap((each) => [each?.ready, each?.carried].flat()),
    ...loot.map((each) => each?.parchment),
  ].filter(isWhole);
  const named = [
    ...books.flatMap(({ id, title, spell }) => [
      [spell.name, id],
      [title, id],
    ]),
    ...parchments.map(({ spell }) => [spell.name, spell.id]),
    ...spells.map((spell) => [spell?.name, spell?.id]),
  ];
  const secret = { libram: books.filter((each) => each.secret), parchment: parchments.filter((each) => each.secret) };
  return {
    names: named.flatMap(([name, id]) => (name && id ? [[wordsOf(name), id]] : [])),
    secretIds: new Set([...secret.libram.map(({ id }) => id), ...secret.parchment.map(({ spell }) => spell.id ?? '')]),
    secretKinds: (['libram', 'parchment'] as const).filter((kind) => secret[kind].length),
    rivalIds: casters.flatMap((each) => (each?.rival ? each.id : [])),
  };
}

function entry4({ secret, ...entry }: Entry3, around: Around): object {
  const { names, secretIds, secretKinds, rivalIds } = known.get(around) ?? knownIn(around);
  known.set(around, { names, secretIds, secretKinds, rivalIds });
  const lines = entry.rolls.flatMap((roll) => [roll, ...(roll.target?.working ?? [])]);
  const words = wordsOf([entry.title, ...entry.notes, ...lines.map(({ label }) => label)].join(' '));
  const ids = [...new Set(names.filter(([name]) => words.includes(name)).map(([, id]) => id))];
  // A book or a parchment that nothing here is called any more may be a secret one, under an earlier name.
  const isDoubtful = !ids.length && secretKinds.some((kind) => ABOUT[kind].test(entry.title));
  // The upgrade's own entry can name a rival, or a spell in the GM's preparation.
  const isGms =
    secret || entry.id === 'format-4' || ['gm', ...rivalIds].includes(entry.casterId ?? '') || DESK.test(entry.title);
  return {
    fight: null,
    ...entry,
    concerns: [...(entry.casterId ? [entry.casterId] : []), ...ids],
    readers: isGms || isDoubtful || ids.some((id) => secretIds.has(id)) ? 'gm' : 'table',
  };
}

interface Task3 {
  targetId: string;
  target: { spellIds?: string[]; spell?: { id?: string } } | null;
}

export const journal4: Converters4 = {
  entry: entry4,
  task: (task: Task3) => ({
    ...task,
    concerns: [task.targetId, task.target?.spell?.id, ...(task.target?.spellIds ?? [])].filter(Boolean),
  }),
};
