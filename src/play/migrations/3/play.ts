import type { Converters3 } from './format-2';

/** Time, tasks and the journal. */
export const play3: Converters3 = {};
