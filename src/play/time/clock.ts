import { crossesALine, recharged, restSecondsPerFp, stoneSecondsPerPoint } from '../../rules/energy';
import { DAY } from '../../rules/time';
import { clamp } from '../../rules/working';
import { type Campaign, effectName, type Header } from '../campaign';
import { type Caster, ownEnergy, type Rest, type RunningEffect, timedTask } from '../casters/caster';

// What time does to a campaign. Deadlines are anchored in the records, so any record can be brought up to any second.

export const stoneRate = (header: Header): number => stoneSecondsPerPoint(header.mana, header.settings);

/** A reserve refills whether or not its caster rests. */
function refilled(caster: Caster, clock: number): Caster {
  const { er, sheet } = caster;
  if (er >= sheet.er) return caster.erSince === null ? caster : { ...caster, erSince: null };
  const [since, interval] = [caster.erSince ?? clock, restSecondsPerFp(sheet)];
  const gained = clamp(Math.floor((clock - since) / interval), 0, sheet.er - er);
  const erSince = er + gained === sheet.er ? null : since + gained * interval;
  return erSince === caster.erSince ? caster : { ...caster, er: er + gained, erSince };
}

function rested(before: Caster, clock: number): Caster {
  const caster = refilled(before, clock);
  const { rest, sheet } = caster;
  if (!rest) return caster;
  const gained = Math.max(0, Math.floor((Math.min(clock, rest.until ?? clock) - rest.since) / rest.secondsPerFp));
  const fp = Math.min(sheet.fp, caster.fp + gained);
  const over = rest.until === null ? fp === sheet.fp : rest.until <= clock;
  if (!gained && !over) return caster;
  return { ...caster, fp, rest: over ? null : { ...rest, since: rest.since + gained * rest.secondsPerFp } };
}

/** Pays for the effects that are set to be kept up, in their turn. One that would harm the caster goes back to asking. */
function keptUp(start: Caster, clock: number): Caster {
  let caster = start;
  for (;;) {
    const [due] = caster.effects
      .filter(({ upkeep, endsAt }) => upkeep === 'keep' && endsAt <= clock)
      .sort((a, b) => a.endsAt - b.endsAt);
    if (!due) return caster;
    const cost = due.maintenance ?? 0;
    if (cost) caster = rested(caster, due.endsAt);
    const { fp, er } = ownEnergy(caster, cost);
    const harms = crossesALine(caster, caster.sheet.fp, fp);
    const periods = cost ? 1 : Math.floor((clock - due.endsAt) / due.seconds) + 1;
    const next: RunningEffect = harms
      ? { ...due, upkeep: 'ask' }
      : { ...due, endsAt: due.endsAt + periods * due.seconds };
    caster = { ...caster, effects: caster.effects.map((each) => (each === due ? next : each)) };
    if (cost && !harms) caster = refilled({ ...caster, fp: caster.fp - fp, er: caster.er - er }, due.endsAt);
  }
}

export const asksUpkeep = (effect: RunningEffect): boolean => effect.maintenance !== null && effect.upkeep === 'ask';

/** An effect that has asked to be kept up waits one further duration for the answer. */
export const lapsesAt = (effect: RunningEffect): number => effect.endsAt + (asksUpkeep(effect) ? effect.seconds : 0);

/** The caster as they stand at `clock`: the very same object when no deadline has passed. */
export function casterAt(before: Caster, clock: number, header: Header): Caster {
  const caster = rested(keptUp(before, clock), clock);
  const effects = caster.effects.filter((effect) => lapsesAt(effect) > clock);
  const stones = caster.stones.map((stone) => recharged(stone, clock, stoneRate(header)));
  const unchanged =
    effects.length === caster.effects.length && stones.every((stone, index) => stone === caster.stones[index]);
  return unchanged ? caster : { ...caster, effects, stones };
}

export function campaignAt(campaign: Campaign, clock: number): Campaign {
  let { casters } = campaign;
  for (const caster of Object.values(casters)) {
    const now = casterAt(caster, clock, campaign.header);
    if (now !== caster) casters = { ...casters, [caster.id]: now };
  }
  return clock === campaign.clock && casters === campaign.casters ? campaign : { ...campaign, clock, casters };
}

/** When a rest is over. Spells that are kept up meanwhile put that off; if they do so for a day, it is given up on. */
export function restEnd(caster: Caster, rest: Rest): number {
  if (rest.until !== null) return rest.until;
  const fullAt = (who: Caster): number => (who.rest?.since ?? 0) + (who.sheet.fp - who.fp) * rest.secondsPerFp;
  let resting: Caster = { ...caster, rest };
  const unhindered = fullAt(resting);
  for (let end = unhindered; end < unhindered + DAY; end = fullAt(resting)) {
    resting = rested(keptUp(resting, end), end);
    if (!resting.rest) return end;
  }
  return unhindered;
}

/** When the caster's one timed task, rest included, comes to its end. */
export const taskEnd = (caster: Caster): number | null =>
  caster.rest ? restEnd(caster, caster.rest) : (timedTask(caster)?.endsAt ?? null);

/** A moment at which a choice is due: a task awaits its roll, or an effect can be kept up. */
export interface Stop {
  at: number;
  text: string;
  casterId: string;
  taskId?: string;
  effect?: RunningEffect;
}

/** The choices that are due by `clock`, earliest first, those that are waiting already among them. */
export function stopsBy(campaign: Campaign, clock: number): Stop[] {
  const stops = Object.values(campaign.casters).flatMap((caster): Stop[] => {
    const [casterId, task] = [caster.id, timedTask(caster)];
    return [
      ...(task
        ? [{ at: task.endsAt, casterId, taskId: task.id, text: `${caster.sheet.name} is ready: ${task.title}.` }]
        : []),
      ...keptUp(caster, clock)
        .effects.filter(asksUpkeep)
        .map((effect) => ({
          at: effect.endsAt,
          casterId,
          effect,
          text: `${effectName(campaign, effect)} can be kept up.`,
        })),
    ];
  });
  return stops.filter(({ at }) => at <= clock).sort((a, b) => a.at - b.at);
}

/** Where time must stop on its way to `until`. No skip, rest, work, roll or timer runs past it. */
export const nextStop = (campaign: Campaign, until: number, ownTaskId?: string): Stop | undefined =>
  until > campaign.clock
    ? stopsBy(campaign, until).find(({ at, taskId }) => at > campaign.clock && !(taskId && taskId === ownTaskId))
    : undefined;
