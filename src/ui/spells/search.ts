import { stemmer } from 'stemmer';
import { fold } from '../../rules/words';
import { sum } from '../../rules/working';
import type { Listed } from './listing';

/** Forms of a word that no stemmer relates. */
const SAME_WORDS: Record<string, string> = {
  fly: 'flight',
  flying: 'flight',
  armour: 'armor',
  cure: 'heal',
  unseen: 'invisible',
  asleep: 'sleep',
};

const stemsOf = (text: string): string[] =>
  fold(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .map((word) => stemmer(Object.hasOwn(SAME_WORDS, word) ? (SAME_WORDS[word] ?? word) : word));

/** Our names are whimsical, so what a spell does counts for more than a word of its name. */
const WEIGHTS = { does: 8, name: 6, themes: 3, besides: 1 };
/** For a name that begins with all that was typed. */
const BY_NAME = 100;

type Field = keyof typeof WEIGHTS;
const FIELDS = Object.keys(WEIGHTS) as Field[];

/** Each field is its stems between spaces, so that a stem's start is found by one look. */
const indexed = new WeakMap<Listed, Record<Field | 'whole', string>>();

function indexOf(listed: Listed): Record<Field | 'whole', string> {
  const known = indexed.get(listed);
  if (known) return known;
  const { does, themes, besides } = listed.words();
  const stems = (text: string): string => ` ${stemsOf(text).join(' ')} `;
  const index = {
    whole: fold(listed.name),
    name: stems(listed.name),
    does: stems(does),
    themes: stems(themes),
    besides: stems(besides),
  };
  indexed.set(listed, index);
  return index;
}

/** Those that have every word in some form, the best first. Equals keep their order. */
export function searchSpells<Spell>(spells: Listed<Spell>[], search: string): Listed<Spell>[] {
  const whole = fold(search);
  const words = stemsOf(search).map((stem) => ({ begun: ` ${stem}`, ended: ` ${stem} ` }));
  function scoreOf(listed: Listed<Spell>): number {
    const index = indexOf(listed);
    // A word that is only begun counts for half.
    const scores = words.map(({ begun, ended }) =>
      sum(
        FIELDS.map(
          (field) => WEIGHTS[field] * (index[field].includes(begun) ? (index[field].includes(ended) ? 1 : 0.5) : 0),
        ),
      ),
    );
    const byName =
      index.whole === whole
        ? 2 * BY_NAME
        : index.whole.startsWith(whole)
          ? BY_NAME
          : Number(index.whole.includes(whole));
    return byName + (scores.every(Boolean) ? sum(scores) : 0);
  }
  return spells
    .map((listed) => ({ listed, score: scoreOf(listed) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ listed }) => listed);
}
