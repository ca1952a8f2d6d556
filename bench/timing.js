const ROUNDS = Number(process.env.ROUNDS ?? 15);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of each, measured in turn, after two rounds of warming up. */
export async function interleaved(names, measure) {
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < ROUNDS + 2; round++) for (const name of names) times[name].push(await measure(name));
  return Object.fromEntries(names.map((name) => [name, median(times[name].slice(2))]));
}

export const ratio = (measure, part, whole, target, unit = 'ms') => ({
  measure,
  result: `${(part / whole).toFixed(2)}x (${part.toFixed(1)} / ${whole.toFixed(1)} ${unit})`,
  target: `${target}x`,
  met: part / whole <= target,
});
