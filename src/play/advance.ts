import { banked } from '../rules/energy';
import { span } from '../rules/time';
import type { Work } from './books/belongings';
import { casterAt, nextStop, stoneRate } from './clock';
import { eventsBy, recoveryNotes } from './events';
import type { Play } from './play';

/** The one way in which an action moves the clock. It goes no further than the next choice, and reports what it crossed. */
export function advance(play: Play, until: number): void {
  const { campaign } = play;
  const to = nextStop(campaign, until)?.at ?? until;
  if (to <= campaign.clock) return;
  play.aside.push(...eventsBy(campaign, to).map(({ text }) => text));
  campaign.clock = to;
  for (const caster of Object.values(campaign.casters)) {
    const after = casterAt(caster, to, campaign.header);
    if (after === caster) continue;
    play.aside.push(...recoveryNotes(campaign, caster, after));
    const { fp, er, erSince, rest, effects, stones } = structuredClone(after);
    Object.assign(play.edit('casters', caster.id), { fp, er, erSince, rest, effects, stones });
  }
  if (to < until) play.aside.push(`Stopped there, with ${span(until - to)} left.`);
}

/** Advances, credits `work` with the time that did pass, and keeps what is left for "Go on". */
export function passTime(play: Play, until: number, work: Work[] = [], resterId: string | null = null): void {
  const from = play.campaign.clock;
  advance(play, until);
  const { clock } = play.campaign;
  for (const each of work) for (const magic of play.magics) magic.credit?.(play, each, clock - from);
  if (clock < until) play.header().unpassed = { until, work, resterId };
}

/** A stone keeps the part of a point that it gathered before its rate changed. */
export function bankStones(play: Play): void {
  const { casters, clock, header } = play.campaign;
  const rate = stoneRate(play.before.header);
  if (rate === stoneRate(header)) return;
  for (const { id, stones } of Object.values(casters)) {
    if (stones.every((stone) => stone.charge === stone.capacity)) continue;
    play.edit('casters', id).stones = stones.map((stone) => banked(stone, clock, rate));
  }
}
