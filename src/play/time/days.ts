import { NIGHT, workedIn } from '../../rules/downtime';
import { restSecondsPerFp } from '../../rules/energy';
import { DAY } from '../../rules/time';
import type { Work } from '../books/belongings';
import type { Scene } from '../campaign';
import { type Caster, type Rest, timedTask } from '../casters/caster';
import type { Play } from '../play';
import { advance, moveClock } from './advance';

// Days with a night's sleep in each, for the whole party. They are counted from `dawn`, whatever the clock reads then.

/** The rest that a caster is taking, or would begin now. */
export const restOf = ({ caster, campaign }: Scene, seconds: number | null): Rest => ({
  since: campaign.clock,
  secondsPerFp: restSecondsPerFp(caster.sheet),
  ...caster.rest,
  until: seconds ? campaign.clock + seconds : null,
});

const nextDawn = (clock: number, dawn: number): number => clock + DAY - ((clock - dawn) % DAY);

/** Whether a night could give them anything: they are short of FP, or are paying to keep a spell up. */
const needsSleep = (caster: Caster): boolean =>
  !timedTask(caster) &&
  (caster.fp < caster.sheet.fp || caster.effects.some(({ upkeep, maintenance }) => upkeep === 'keep' && maintenance));

/** Passes a waking day or a night at a time, as far as `until` or the first stop. */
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
    stopped = moveClock(play, end, ({ endsRest }) => !endsRest);
  }
}

/** Advances with sleep, credits `work` with the working hours that did pass, and keeps what is left for "Go on". */
export function passDays(play: Play, until: number, work: Work[], dawn = play.campaign.clock): void {
  const { campaign } = play;
  const from = campaign.clock;
  advance(play, until, () => liveThrough(play, until, dawn));
  const worked = workedIn(campaign.clock - dawn) - workedIn(from - dawn);
  if (worked) for (const each of work) for (const magic of play.magics) magic.credit?.(play, each, worked);
  for (const caster of Object.values(campaign.casters)) {
    const task = timedTask(caster);
    // A task that has only just stopped the clock is told of already.
    if (task && task.endsAt !== campaign.clock)
      play.note(`${caster.sheet.name} is busy with ${task.title}, and neither sleeps nor works.`);
  }
  if (campaign.clock < until) play.header().unpassed = { until, resterId: null, dawn, work };
}

/** Ends a night that was cut short. */
export function wake(play: Play, dawn: number): void {
  const { casters, clock } = play.campaign;
  for (const { id, rest } of Object.values(casters))
    if (rest?.until === nextDawn(clock, dawn)) play.edit('casters', id).rest = null;
}
