import { span } from '../../rules/time';
import type { Caster } from '../casters/caster';
import type { Play } from '../play';
import { passTime } from './advance';

/** The same deadlines, on a clock that reads `by` seconds later. */
export const shifted = (caster: Caster, by: number): Caster => ({
  ...caster,
  rest: caster.rest && {
    ...caster.rest,
    since: caster.rest.since + by,
    until: caster.rest.until === null ? null : caster.rest.until + by,
  },
  erSince: caster.erSince === null ? null : caster.erSince + by,
  shock: caster.shock && { ...caster.shock, at: caster.shock.at + by },
  stones: caster.stones.map((stone) => ({ ...stone, since: stone.since + by })),
  effects: caster.effects.map((effect) => ({ ...effect, endsAt: effect.endsAt + by })),
  runes: caster.runes.map((rune) => ({ ...rune, armedAt: rune.armedAt + by })),
  tasks: caster.tasks.map((task) => ({ ...task, startedAt: task.startedAt + by, endsAt: task.endsAt + by })),
});

/** Time passes up to a later clock. An earlier one only changes what the clock reads: all that runs keeps its time left. */
export function setClock(play: Play, clock: number): void {
  const by = clock - play.campaign.clock;
  if (by > 0) {
    play.note(`The clock goes forward by ${span(by)}.`);
    passTime(play, clock);
  }
  if (by >= 0) return;
  for (const caster of Object.values(play.campaign.casters)) play.put('casters', shifted(caster, by));
  Object.assign(play.header(), { unpassed: null, fight: null });
  play.campaign.clock = clock;
  play.note(`The clock goes back by ${span(-by)}. Whatever is running keeps the time that it has left.`);
}
