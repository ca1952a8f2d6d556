import { readingOf } from '../model/campaign';
import type { Caster } from '../model/caster';
import type { Play } from '../model/play';

/** The same deadlines, on a clock that reads `by` seconds later. */
export const shifted = (caster: Caster, by: number): Caster => ({
  ...caster,
  rest: caster.rest && {
    ...caster.rest,
    since: caster.rest.since + by,
    until: caster.rest.until === null ? null : caster.rest.until + by,
  },
  erSince: caster.erSince === null ? null : caster.erSince + by,
  repeats: caster.repeats.map((each) => ({ ...each, until: each.until + by })),
  wounds: {
    ...caster.wounds,
    consciousAt: caster.wounds.consciousAt === null ? null : caster.wounds.consciousAt + by,
    blows: caster.wounds.blows.map((blow) => ({ ...blow, at: blow.at + by })),
  },
  stones: caster.stones.map((stone) => ({ ...stone, since: stone.since + by })),
  effects: caster.effects.map((effect) => ({
    ...effect,
    endsAt: effect.endsAt + by,
    ...(effect.usedAt !== undefined && { usedAt: effect.usedAt + by }),
  })),
  symbols: { ...caster.symbols, runes: caster.symbols.runes.map((rune) => ({ ...rune, armedAt: rune.armedAt + by })) },
  tasks: caster.tasks.map((task) => ({ ...task, startedAt: task.startedAt + by, endsAt: task.endsAt + by })),
});

/** Changes what the clock reads, and nothing else. */
export function setClock(play: Play, reading: number): void {
  const by = reading - readingOf(play.campaign);
  if (!by) return;
  play.header().clockOffset += by;
  play.record({ is: 'clock-moved', by });
}
