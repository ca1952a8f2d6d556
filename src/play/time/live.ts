import { clamp } from '../../rules/working';
import type { Campaign } from '../model/campaign';
import { taskEnd } from './clock';
import { nextStop } from './stops';

/** The running timer: game second `from` was at real instant `wall`, and it stops at game second `until`. */
export interface Live {
  wall: number;
  from: number;
  until: number;
  /** Whose task it is timing; null when it only passes time. */
  casterId: string | null;
}

/** Never earlier than the settled clock and never past the stop, whatever the phone's own clock does. */
export function liveClock(clock: number, live: Live | null, now: number): number {
  if (!live) return clock;
  return clamp(live.from + Math.floor((now - live.wall) / 1000), clock, Math.max(clock, live.until));
}

/** The real instant at which a game second arrives. */
export const instantOf = (live: Live, clock: number): number => live.wall + (clock - live.from) * 1000;

/** The timer after the campaign has changed under it; null when it has nothing left to time. */
export function retimed(live: Live | null, campaign: Campaign): Live | null {
  if (!live) return null;
  const caster = live.casterId === null ? null : campaign.casters[live.casterId];
  const end = caster === null ? live.until : caster && taskEnd(caster);
  const until = nextStop(campaign, end ?? 0)?.at ?? end ?? 0;
  return until > campaign.clock ? { ...live, until } : null;
}
