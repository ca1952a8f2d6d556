import { type Attribute, ATTRIBUTES } from '../abilities';
import { rangeLine, rangeRow } from '../distance';
import type { Question } from '../stage';
import { count, sameName } from '../words';
import { figureText, signed } from '../working';
import type { SomeEffect, SubjectBody } from './effect';

/** Chips for the rows of a table of distances, each with its penalty. */
export const bands = (
  rows: number,
  row: (penalty: number) => number,
  label: (yards: number) => string,
): Exclude<Question['among'], [number, number]> =>
  Array.from({ length: rows }, (_, penalty) => ({
    value: row(penalty),
    label: label(row(penalty)),
    name: `${label(row(penalty))}${penalty ? `, ${signed(-penalty)} to the roll` : ''}`,
  }));

const ROWS = Array.from({ length: 18 }, (_, penalty) => rangeRow(penalty));

/** Its chips break at an attack's two ranges, so that none lies on both sides of one. A jet has no other rows. */
export function rangeQuestion(maxYards: number | null, halfBeyond: number | null = null, jet = false): Question {
  const breaks = [(halfBeyond ?? 1) - 1, maxYards ?? 0];
  const tops = [...new Set([...(jet ? [] : ROWS), ...breaks])]
    .filter((yards) => yards > 0 && yards <= (maxYards ?? Infinity))
    .sort((a, b) => a - b);
  const chips = tops.map((value) => {
    const penalty = jet ? 0 : rangeLine(value).value;
    const detail = value >= (halfBeyond ?? Infinity) ? 'half damage' : '';
    const name = [count(value, 'yard'), penalty && `${figureText(penalty)} to the roll`, detail]
      .filter(Boolean)
      .join(', ');
    return { value, label: String(value), detail, name };
  });
  return {
    key: 'yards',
    label: 'Yards away, up to',
    initial: tops[0] ?? 2,
    among: maxYards === null ? chips : [...chips, { value: maxYards + 1, label: 'Farther', detail: 'out of range' }],
    remembered: true,
  };
}

/** The range of an attack, which its aim and its damage both go by. */
export function attackRange(effects: SomeEffect[]): Question {
  type Ranged = SomeEffect & { maxYards?: number | null; halfBeyond?: number | null; jet?: boolean };
  const [aim, damage] = ['aim', 'damage'].map((kind) => (effects as Ranged[]).find((each) => each.kind === kind));
  return rangeQuestion(aim?.maxYards ?? null, damage?.halfBeyond, aim?.jet);
}

/** A subject's score: a caster's own, or else the GM's. */
export const scoreQuestion = (name: string, initial = 10): Question => ({
  key: 'score',
  label: `Subject’s ${name}`,
  initial,
  among: [1, 1000],
  perSubject: true,
});

/** A caster's attribute, by the name that a spell gives it. */
export function scoreOf(body: SubjectBody | null, name: string): number | undefined {
  if (sameName(name, 'ST')) return body?.st;
  const attribute = (Object.keys(ATTRIBUTES) as Attribute[]).find((each) => sameName(ATTRIBUTES[each], name));
  return attribute && body?.score(attribute);
}
