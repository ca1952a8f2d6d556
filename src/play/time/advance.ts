import { banked } from '../../rules/energy';
import { byId, stoneRate } from '../model/campaign';
import type { Caster } from '../model/caster';
import type { Fact } from '../model/facts';
import type { Play } from '../model/play';
import { casterAt, restEnd } from './clock';
import { eventsBy, recoveryFacts } from './events';
import { nextStop } from './stops';

/** The one way in which an action moves the clock. It goes no further than the next choice, and says if it met one. */
export function moveClock(
  play: Play,
  until: number,
  tells: (fact: Fact) => boolean = () => true,
  waitsFor = Object.values(play.campaign.casters),
): boolean {
  const { campaign } = play;
  const stop = nextStop({ ...campaign, casters: byId(waitsFor) }, until);
  const to = stop?.at ?? until;
  if (to <= campaign.clock) return false;
  play.meanwhile.push(
    ...eventsBy(campaign, to)
      .map(({ fact }) => fact)
      .filter(tells),
  );
  campaign.clock = to;
  for (const caster of Object.values(campaign.casters)) {
    const after = casterAt(caster, to, campaign.header);
    // A rest that upkeep will never let fill the pool is given up.
    const givenUp = after.rest && caster.rest && restEnd(caster, caster.rest) <= to;
    if (after === caster && !givenUp) continue;
    const { fp, er, erSince, rest, effects, stones } = structuredClone(givenUp ? { ...after, rest: null } : after);
    Object.assign(play.edit('casters', caster.id), { fp, er, erSince, rest, effects, stones });
  }
  return stop !== undefined;
}

/** Moves the clock towards `until`, in one stretch unless `move` takes several, and reports on the whole of it once. */
export function advance(play: Play, until: number, move = (): unknown => moveClock(play, until)): void {
  const { campaign } = play;
  const before = Object.values(campaign.casters).map((caster) => ({ ...caster }));
  move();
  const isEdited = ({ id }: Caster): boolean => campaign.casters[id] !== play.before.casters[id];
  for (const caster of before.filter(isEdited))
    play.meanwhile.push(...recoveryFacts(caster, play.get('casters', caster.id)));
  if (campaign.clock < until) play.meanwhile.push({ is: 'stopped-short', left: until - campaign.clock });
}

/** Advances, and keeps what is left for "Go on". */
export function passTime(play: Play, until: number, resterId: string | null = null): void {
  advance(play, until);
  if (play.campaign.clock < until) play.header().timeLeft = { until, resterId, dawn: null };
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
