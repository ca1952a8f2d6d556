import { field, type ValuesOf } from '../fields';
import { capitalised } from '../words';
import { effectKind, withAmount } from './effect';

const FIELDS = {
  text: field.text('', 'What happens', '# stands for the amount.'),
  perLevel: field.amount(1, [0, 1000], 'Amount a level'),
  onHit: field.flag('It is what an attack does besides any dice'),
};

const wordsAt = ({ text, perLevel, onHit }: ValuesOf<typeof FIELDS>, level: number): string =>
  onHit ? text : withAmount(text, perLevel, level);

export const note = effectKind({
  label: 'In words',
  hint: 'Something happens that the app need not track.',
  fields: FIELDS,
  harms: ({ onHit }) => onHit,
  brief: wordsAt,
  describe: (effect, level) => `${effect.onHit ? 'A hit: ' : ''}${wordsAt(effect, level)}`,
  finish: (_, { level }) => ({ figures: { level } }),
  describeResult: ({ level }: { level: number }, effect, { subject }) =>
    `${effect.onHit ? `${capitalised(subject)} is hit: ` : ''}${wordsAt(effect, level)}.`,
});
