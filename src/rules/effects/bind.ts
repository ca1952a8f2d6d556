import { field } from '../fields';
import { capitalised, count } from '../words';
import { figureText } from '../working';
import {
  defence,
  type EffectContext,
  effectKind,
  type EffectStage,
  FARTHEST,
  FOR_EVER,
  type SomeEffect,
  UNKEPT,
} from './effect';
import { scoreQuestion } from './questions';

const THREE_DICE = { dice: 3, adds: 0 };

type Holding = { is: 'held'; strength: number; everyone: boolean } | { is: 'free' | 'still-held' };

/** A Quick Contest of ST, in which a tie goes to the snare. */
function contest(strength: number, { body, results, answer }: EffectContext): EffectStage<Holding>[] {
  const st = scoreQuestion('ST', body?.st);
  const toBeat = strength - (results.snare?.total ?? 0);
  const common = { type: 'damage', damage: THREE_DICE, orElse: 'GM says free' } as const;
  const breaksFree = (total: number | null): boolean => total === null || answer(st) - total > toBeat;
  return [
    {
      ...common,
      asks: [st],
      key: 'snare',
      label: `The snare, against ST ${strength}`,
      verdictOf: (total) => `The snare’s margin is ${figureText(strength - total)}`,
      resolve: ({ total }) => (total === null ? { ends: true, figures: { is: 'free' } } : {}),
    },
    {
      ...common,
      asks: [st],
      key: 'struggle',
      label: `The subject, against ST ${answer(st)}`,
      verdictOf: (total) => `The subject’s margin is ${figureText(answer(st) - total)}, against ${figureText(toBeat)}`,
      resolve: ({ total }) =>
        breaksFree(total) ? { ends: true, figures: { is: 'free' } } : { figures: { is: 'still-held' } },
    },
  ];
}

export const binding = effectKind({
  label: 'Binding',
  hint: 'It holds with an ST of its own, until that is broken.',
  fields: {
    strength: field.amount(1, [1, 1000], 'ST a level'),
    radius: field.amount(0, [0, FARTHEST], 'Radius in yards'),
  },
  hasSubject: true,
  harms: () => true,
  brief: ({ strength }, level) => `holds at ST ${strength * level}`,
  describe: ({ strength, radius }, level) =>
    `Holds ${radius ? `everyone within ${count(radius, 'yard')} ` : ''}with ST ${strength * level}`,
  stage({ strength }, context) {
    if (context.running) return contest(strength * context.level, context);
    return defence(context) ? { type: 'tap', key: 'bind', label: 'Caught', orElse: defence(context) } : undefined;
  },
  finish(effect, { level, running, hasSubject }) {
    const strength = effect.strength * level;
    const offer = { label: 'Break free', effects: [effect as typeof effect & SomeEffect], onSubject: true };
    const lasts = {
      seconds: FOR_EVER,
      detail: `held with ST ${strength}`,
      ...UNKEPT,
      offer,
    };
    return running ? {} : { figures: { is: 'held' as const, strength, everyone: !hasSubject }, lasts };
  },
  describeResult(holding: Holding, { radius }, { subject }) {
    if (holding.is !== 'held')
      return `${capitalised(subject)} ${holding.is === 'free' ? 'breaks free' : 'is still held'}.`;
    return `${holding.everyone ? `Everyone within ${count(radius, 'yard')}` : capitalised(subject)} is held with ST ${holding.strength}, until it is broken.`;
  },
});
