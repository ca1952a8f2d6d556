import type { Converters3 } from './format-2';

/** What the GM kept in drafts becomes records. */
export const loot3: Converters3 = {};
