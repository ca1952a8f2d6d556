import { recharged } from '../../rules/energy';
import { DAY } from '../../rules/time';
import { actorsOf, withActor } from '../model/actors';
import { type Campaign, type Header, stoneRate } from '../model/campaign';
import { type Actor, type Caster, casterOf, type Rest, type RunningEffect, timedTask } from '../model/caster';
import { recovered } from './recovery';
import { keptUp } from './upkeep';

// What time does to a campaign. Deadlines are anchored in the records, so any record can be brought up to any second.

export const asksUpkeep = (effect: RunningEffect): boolean => effect.maintenance !== null && effect.upkeep === 'ask';

/** An effect that has asked to be kept up waits one further duration for the answer. */
export const lapsesAt = (effect: RunningEffect): number => effect.endsAt + (asksUpkeep(effect) ? effect.seconds : 0);

/** The caster as they stand at `clock`: the very same object when no deadline has passed. */
export function casterAt(before: Caster, clock: number, header: Header): Caster {
  const caster = withoutLapsed(recovered(keptUp(before, clock), clock), clock);
  const stones = caster.stones.map((stone) => recharged(stone, clock, stoneRate(header)));
  return stones.every((stone, index) => stone === caster.stones[index]) ? caster : { ...caster, stones };
}

function withoutLapsed<Who extends Actor>(actor: Who, clock: number): Who {
  const effects = actor.effects.filter((effect) => lapsesAt(effect) > clock);
  return effects.length === actor.effects.length ? actor : { ...actor, effects };
}

export function campaignAt(campaign: Campaign, clock: number): Campaign {
  let now = clock === campaign.clock ? campaign : { ...campaign, clock };
  for (const before of actorsOf(campaign)) {
    const caster = casterOf(before);
    const actor = caster ? casterAt(caster, clock, campaign.header) : withoutLapsed(before, clock);
    if (actor !== before) now = withActor(now, actor);
  }
  return now;
}

/** When a rest is over. Spells that are kept up meanwhile put that off; if they do so for a day, it is given up on. */
export function restEnd(caster: Caster, rest: Rest): number {
  if (rest.until !== null) return rest.until;
  const fullAt = (who: Caster): number => (who.rest?.since ?? 0) + (who.sheet.fp - who.fp) * rest.secondsPerFp;
  let resting: Caster = { ...caster, rest };
  const unhindered = fullAt(resting);
  for (let end = unhindered; end < unhindered + DAY; end = fullAt(resting)) {
    resting = recovered(keptUp(resting, end), end);
    if (!resting.rest) return end;
  }
  return unhindered;
}

/** When the caster's one timed task, rest included, comes to its end. */
export const taskEnd = (caster: Caster): number | null =>
  caster.rest ? restEnd(caster, caster.rest) : (timedTask(caster)?.endsAt ?? null);
