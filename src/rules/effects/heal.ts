import { field } from '../fields';
import { capitalised } from '../words';
import { effectKind } from './effect';

export const heal = effectKind({
  label: 'Healing',
  hint: 'A caster in this campaign regains the HP at once.',
  fields: { perLevel: field.amount(2, [1, 1000], 'HP a level') },
  hasSubject: true,
  brief: ({ perLevel }, level) => `heals ${perLevel * level}`,
  describe: ({ perLevel }, level) => `Heals ${perLevel * level} HP`,
  finish({ perLevel }, { level, body }) {
    const hp = Math.min(perLevel * level, body?.room.hp ?? Infinity);
    return { hp, figures: { hp } };
  },
  keyFigure: ({ hp }: { hp: number }) => ({ figure: hp }),
  describeResult: ({ hp }: { hp: number }, _, names) =>
    `${capitalised(names.subject)} regains ${hp || 'no'} ${names.hp}.`,
});
