import type { Converters3 } from './format-2';

export const casters3: Converters3 = {
  caster: ({ desk, ...caster }: { desk: unknown }) => ({ ...caster, booksAtHand: desk }),
};
