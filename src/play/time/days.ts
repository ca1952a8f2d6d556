import { NIGHT, WORKDAY, workedIn } from '../../rules/downtime';
import { restSecondsPerFp } from '../../rules/energy';
import { DAY } from '../../rules/time';
import { isDown } from '../body/perils';
import { knockedOutBy } from '../body/spells-on';
import { canConvalesce, convalesce, dropMissile } from '../body/wounds';
import { byId, partyOf, rivalsOf, type Scene } from '../model/campaign';
import { type Caster, type Rest, type RunningEffect, timedTask } from '../model/caster';
import type { Fact } from '../model/facts';
import type { Play } from '../model/play';
import { advance, moveClock } from './advance';
import { asksUpkeep } from './clock';
import { nextStop } from './stops';

// Days with a night's sleep in each, for the whole party. They are counted from `dawn`, whatever the clock reads then.

/** The rest that a caster is taking, or would begin now. */
export const restOf = ({ caster, campaign }: Scene, seconds: number | null): Rest => ({
  since: campaign.clock,
  secondsPerFp: restSecondsPerFp(caster.sheet),
  ...caster.rest,
  until: seconds ? campaign.clock + seconds : null,
});

const nextDawn = (clock: number, dawn: number): number => clock + DAY - ((clock - dawn) % DAY);

const sleeps = (caster: Caster): boolean => !caster.rival && !timedTask(caster);

const needsSleep = (caster: Caster): boolean => sleeps(caster) && caster.fp < caster.sheet.fp;

/** The party is not woken to ask about a rival's spells: they run out, unless they are set to be kept up. */
function stopAskingRivals(play: Play, until: number): void {
  const asks = (effect: RunningEffect): boolean => asksUpkeep(effect) && effect.endsAt < until;
  for (const { id } of rivalsOf(play.campaign).filter(({ effects }) => effects.some(asks)))
    for (const effect of play.edit('casters', id).effects.filter(asks)) effect.upkeep = 'end';
}

/** A sleeper keeps nothing up: whatever falls due before time next stops runs out. */
function letSpellsLapse(play: Play, until: number): void {
  const { campaign } = play;
  const casters = partyOf(campaign);
  const end = nextStop({ ...campaign, casters: byId(casters.filter((caster) => !sleeps(caster))) }, until)?.at ?? until;
  const lapses = ({ maintenance, endsAt }: RunningEffect): boolean => maintenance !== null && endsAt < end;
  for (const { id, effects } of casters.filter((caster) => sleeps(caster) && caster.effects.some(lapses))) {
    play.meanwhile.push(...effects.filter(lapses).map((effect): Fact => ({ is: 'lapses', casterId: id, effect })));
    const sleeper = play.edit('casters', id);
    sleeper.effects = sleeper.effects.filter((effect) => !lapses(effect));
  }
}

/** Passes a waking day or a night at a time, as far as `until` or the party's first stop. A rival's roll can wait. */
function liveThrough(play: Play, until: number, dawn: number): void {
  const { campaign } = play;
  for (let stopped = false; !stopped && campaign.clock < until;) {
    const sleepers = Object.values(campaign.casters).filter(needsSleep);
    const morning = nextDawn(campaign.clock, dawn);
    const isNight = campaign.clock >= morning - NIGHT;
    for (const caster of isNight ? sleepers : [])
      play.edit('casters', caster.id).rest = restOf({ campaign, caster }, morning - campaign.clock);
    // Once nobody needs sleep, the remaining days are all alike.
    const end = sleepers.length ? Math.min(until, isNight ? morning : morning - NIGHT) : until;
    stopped = moveClock(play, end, ({ is }) => is !== 'rest-ends', partyOf(campaign));
  }
}

/** When a caster can first work: at once, or if they are down, at the dawn after they come round. */
function fitFrom(scene: Scene, dawn: number): number {
  const { caster, campaign } = scene;
  if (caster.wounds.fall === 'dead') return Infinity;
  if (!isDown(scene)) return campaign.clock;
  return nextDawn(Math.max(campaign.clock, ...knockedOutBy(scene).map(({ endsAt }) => endsAt)), dawn);
}

/** Advances with sleep, credits the work that is under way with the hours that did pass, and keeps the rest for "Go on". */
export function passDays(play: Play, until: number, dawn = play.campaign.clock): void {
  const { campaign } = play;
  const from = campaign.clock;
  const fit = new Map(partyOf(campaign).map((caster) => [caster.id, fitFrom({ campaign, caster }, dawn)]));
  stopAskingRivals(play, until);
  letSpellsLapse(play, until);
  advance(play, until, () => liveThrough(play, until, dawn));

  const workedSince = (start: number): number =>
    start < campaign.clock ? workedIn(campaign.clock - dawn) - workedIn(start - dawn) : 0;
  const worked = (caster?: Caster): number =>
    caster && timedTask(caster) ? 0 : workedSince(caster ? (fit.get(caster.id) ?? Infinity) : from);
  for (const magic of play.magics) magic.work?.(play, worked);
  // Days are counted by their working hours, so that a night's sleep alone is no day of downtime.
  const days = Math.floor(workedIn(campaign.clock - dawn) / WORKDAY) - Math.floor(workedIn(from - dawn) / WORKDAY);
  const nightHasBegun = campaign.clock > nextDawn(from, dawn) - NIGHT;
  for (const caster of partyOf(campaign)) {
    if (days && canConvalesce(caster)) convalesce(play, caster.id, days);
    if (nightHasBegun && sleeps(caster)) dropMissile(play, caster);
    const task = timedTask(caster);
    // The stop has already named a task that ends at this very second.
    if (task && task.endsAt !== campaign.clock)
      play.record({ is: 'stays-awake', casterId: caster.id, task: task.title });
  }
  if (campaign.clock < until) play.header().timeLeft = { until, resterId: null, dawn };
}

/** Ends a night that was cut short. */
export function wake(play: Play, dawn: number): void {
  const { casters, clock } = play.campaign;
  for (const { id, rest } of Object.values(casters))
    if (rest?.until === nextDawn(clock, dawn)) play.edit('casters', id).rest = null;
}
