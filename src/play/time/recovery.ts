import { restSecondsPerFp } from '../../rules/energy';
import { clamp } from '../../rules/working';
import type { Caster } from '../model/caster';

/** A reserve refills whether or not its caster rests. `interval` is the seconds that a point takes. */
export function refilled(caster: Caster, clock: number, interval?: number): Caster {
  const { er, sheet } = caster;
  if (er >= sheet.er) return caster.erSince === null ? caster : { ...caster, erSince: null };
  const [since, each] = [caster.erSince ?? clock, interval ?? restSecondsPerFp(sheet)];
  const gained = clamp(Math.floor((clock - since) / each), 0, sheet.er - er);
  const erSince = er + gained === sheet.er ? null : since + gained * each;
  return erSince === caster.erSince ? caster : { ...caster, er: er + gained, erSince };
}

/** With the reserve and the FP that have come back by `clock`. */
export function recovered(before: Caster, clock: number, interval?: number): Caster {
  const caster = refilled(before, clock, interval);
  const { rest, sheet } = caster;
  if (!rest) return caster;
  const gained = Math.max(0, Math.floor((Math.min(clock, rest.until ?? clock) - rest.since) / rest.secondsPerFp));
  const fp = Math.min(sheet.fp, caster.fp + gained);
  const over = rest.until === null ? fp === sheet.fp : rest.until <= clock;
  if (!gained && !over) return caster;
  return { ...caster, fp, rest: over ? null : { ...rest, since: rest.since + gained * rest.secondsPerFp } };
}
