import { NIGHT, WORKDAY, workedIn } from '../../rules/downtime';
import { restSecondsPerFp } from '../../rules/energy';
import { DAY } from '../../rules/time';
import { canConvalesce, convalesce } from '../body/wounds';
import type { Work } from '../model/books';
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

/** Advances with sleep, credits `work` with the working hours that did pass, and keeps what is left for "Go on". */
export function passDays(play: Play, until: number, work: Work[], dawn = play.campaign.clock): void {
  const { campaign } = play;
  const from = campaign.clock;
  stopAskingRivals(play, until);
  letSpellsLapse(play, until);
  advance(play, until, () => liveThrough(play, until, dawn));
  const worked = workedIn(campaign.clock - dawn) - workedIn(from - dawn);
  if (worked) for (const each of work) for (const magic of play.magics) magic.credit?.(play, each, worked);
  // Counted by their working hours, so that a night's sleep alone is no day of downtime.
  const days = Math.floor(workedIn(campaign.clock - dawn) / WORKDAY) - Math.floor(workedIn(from - dawn) / WORKDAY);
  for (const caster of Object.values(campaign.casters).filter(({ rival }) => !rival)) {
    if (days && canConvalesce(caster)) convalesce(play, caster.id, days);
    const task = timedTask(caster);
    // A task that has only just stopped the clock is told of already.
    if (task && task.endsAt !== campaign.clock)
      play.record({ is: 'stays-awake', casterId: caster.id, task: task.title });
  }
  if (campaign.clock < until) play.header().timeLeft = { until, resterId: null, dawn, work };
}

/** Ends a night that was cut short. */
export function wake(play: Play, dawn: number): void {
  const { casters, clock } = play.campaign;
  for (const { id, rest } of Object.values(casters))
    if (rest?.until === nextDawn(clock, dawn)) play.edit('casters', id).rest = null;
}
