import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';

/** Taps from inside the page, so that the kill can come before, during or after what follows. */
export const tapSoon = (control) => control.evaluate((element) => void setTimeout(() => element.click()));

const NUDGE = { 'did not land': 1.25, landed: 0.8, shown: 0.8 };

/** Seeded choices. The waits close in on the moment of the write, however fast or busy the machine is. */
export function luckOf(seed, writesAt) {
  const [numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  const below = (limit) => numbers.next().value % limit;
  let waited = false;
  const wait = () => {
    waited = true;
    return pause((writesAt * below(200)) / 100);
  };
  return {
    below,
    pick: (list) => list[below(list.length)],
    wait,
    aimAt: (measured) => void (writesAt = measured),
    tapAndWait: (control) => tapSoon(control).then(wait),
    learn(outcome) {
      if (waited) writesAt *= NUDGE[outcome] ?? 1;
      waited = false;
    },
  };
}
