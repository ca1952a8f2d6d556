import { field } from '../fields';
import { effectKind, withAmount } from './effect';

export const tell = effectKind({
  label: 'Told',
  hint: 'Something happens that the app need not track.',
  fields: {
    text: field.text('', 'What happens', '# stands for the amount.'),
    perLevel: field.amount(1, [0, 1000], 'Amount a level'),
  },
  brief: ({ text, perLevel }, level) => withAmount(text, perLevel, level),
  describe: ({ text, perLevel }, level) => withAmount(text, perLevel, level),
  finish: (_, { level }) => ({ figures: { level } }),
  tell: ({ level }: { level: number }, { text, perLevel }) => `${withAmount(text, perLevel, level)}.`,
});
