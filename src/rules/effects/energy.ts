import { field } from '../fields';
import { capitalised } from '../words';
import { signed } from '../working';
import { effectKind } from './effect';

export const energy = effectKind({
  label: 'Lends energy',
  hint: 'A caster in this campaign gains the FP at once. Below zero, it drains them.',
  fields: { perLevel: field.amount(1, [-1000, 1000, 'steps'], 'FP a level') },
  hasSubject: true,
  harms: ({ perLevel }) => perLevel < 0,
  brief: ({ perLevel }, level) => `${signed(perLevel * level)} FP`,
  describe: ({ perLevel }, level) => `${perLevel < 0 ? 'Drains' : 'Restores'} ${Math.abs(perLevel * level)} FP`,
  finish({ perLevel }, { level, body }) {
    const fp = Math.min(perLevel * level, body?.room.fp ?? Infinity);
    return { energy: fp, figures: { fp } };
  },
  keyFigure: ({ fp }: { fp: number }) => ({ figure: Math.abs(fp) }),
  describeResult: ({ fp }: { fp: number }, _, names) =>
    `${capitalised(names.subject)} ${fp < 0 ? 'loses' : 'regains'} ${Math.abs(fp) || 'no'} ${names.fp}.`,
});
