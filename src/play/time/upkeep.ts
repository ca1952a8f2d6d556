import { crossesALine, restSecondsPerFp } from '../../rules/energy';
import { type Caster, ownEnergy, type RunningEffect } from '../model/caster';
import { recovered, refilled } from './recovery';

// What keeping spells up does to a caster over any span.

/** Upkeep that has fallen into no round by then goes back to asking. Only absurd pools or durations get so far. */
const MOST_PAYMENTS = 5000;

const isKept = ({ upkeep }: RunningEffect): boolean => upkeep === 'keep';
const isPaidFor = (effect: RunningEffect): boolean => isKept(effect) && Boolean(effect.maintenance);

const withEffect = (caster: Caster, old: RunningEffect, changed: Partial<RunningEffect>): Caster => ({
  ...caster,
  effects: caster.effects.map((each) => (each === old ? { ...old, ...changed } : each)),
});

/** With every clock that upkeep depends on moved by so many seconds. */
const moved = (caster: Caster, by: number): Caster => ({
  ...caster,
  erSince: caster.erSince === null ? null : caster.erSince + by,
  rest: caster.rest && { ...caster.rest, since: caster.rest.since + by },
  effects: caster.effects.map((effect) => (isPaidFor(effect) ? { ...effect, endsAt: effect.endsAt + by } : effect)),
});

/** Equal at two payments if all that follows the one will follow the other. */
function patternAt(caster: Caster, at: number): string {
  const { fp, er, erSince, rest, effects } = moved(caster, -at);
  return [fp, er, erSince, rest?.since, ...effects.filter(isPaidFor).map(({ endsAt }) => endsAt)].join();
}

const nextDue = ({ effects }: Caster, clock: number): RunningEffect | undefined =>
  effects.filter((effect) => isPaidFor(effect) && effect.endsAt <= clock).sort((a, b) => a.endsAt - b.endsAt)[0];

/** Payments soon fall into a round that repeats. One round is played out, and the others are counted. */
function paid(start: Caster, clock: number): Caster {
  const interval = restSecondsPerFp(start.sheet);
  const seen = new Map<string, number>();
  let caster = start;
  for (let due = nextDue(caster, clock); due; due = nextDue(caster, clock)) {
    const at = due.endsAt;
    caster = recovered(caster, at, interval);
    const pattern = patternAt(caster, at);
    const round = at - (seen.get(pattern) ?? at);
    const rounds = round && Math.floor((Math.min(clock, caster.rest?.until ?? clock) - at) / round);
    seen.set(pattern, at);
    const { fp, er } = ownEnergy(caster, due.maintenance ?? 0);
    if (rounds) {
      caster = moved(caster, rounds * round);
      seen.clear();
    } else if (crossesALine(caster, caster.sheet.fp, fp) || seen.size > MOST_PAYMENTS) {
      caster = withEffect(caster, due, { upkeep: 'ask' });
    } else {
      const renewed = withEffect(caster, due, { endsAt: at + due.seconds });
      caster = refilled({ ...renewed, fp: caster.fp - fp, er: caster.er - er }, at, interval);
    }
  }
  return caster;
}

/** Pays for the effects that are set to be kept up, in their turn. One that would harm the caster goes back to asking. */
export function keptUp(start: Caster, clock: number): Caster {
  const due = start.effects.filter((effect) => isKept(effect) && effect.endsAt <= clock);
  const renewed = due
    .filter((effect) => !isPaidFor(effect))
    .reduce((caster, free) => {
      const periods = Math.floor((clock - free.endsAt) / free.seconds) + 1;
      return withEffect(caster, free, { endsAt: free.endsAt + periods * free.seconds });
    }, start);
  return due.some(isPaidFor) ? paid(renewed, clock) : renewed;
}
