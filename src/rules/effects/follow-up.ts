import { succeeded } from '../dice';
import { distanceText, warpLine, warpRow } from '../distance';
import { field } from '../fields';
import { poolNames } from '../pools';
import type { Question } from '../stage';
import { capitalised } from '../words';
import { base, figure, modifier } from '../working';
import { effectKind } from './effect';
import { bands } from './questions';

const DISTANCE: Question = {
  key: 'warpYards',
  label: 'Distance, up to',
  initial: 10,
  among: bands(12, warpRow, distanceText),
  remembered: true,
};

export const followUp = effectKind({
  label: 'Follow-up roll',
  hint: 'Against the lowest skill used in drawing.',
  fields: { name: field.text('Teleport', 'Roll’s name'), withDistance: field.toggle(true, 'Warp distance counts') },
  hasSubject: true,
  brief: ({ name }) => name.toLowerCase(),
  describe: ({ name }) => `${name} roll`,
  stage({ name, withDistance }, { skill, destination, settings, ownerless, answer }) {
    const extra: Question = {
      key: 'extraFp',
      label: `Extra ${poolNames(settings).fp}, +1 each`,
      initial: 0,
      among: [0, 50],
    };
    const fp = withDistance ? answer(extra) : 0;

    return {
      type: 'roll',
      key: 'follow-up',
      label: name,
      target: figure(
        base('The lowest skill used in drawing', skill, 'runes'),
        ...(withDistance ? [warpLine(answer(DISTANCE)), modifier('Extra energy', fp, 'runes')] : []),
      ),
      asks: withDistance ? [DISTANCE, ...(ownerless ? [] : [extra])] : [],
      fp,
      resolve: ({ outcome }) => ({ fp, figures: { works: succeeded(outcome), destination } }),
    };
  },
  describeResult({ works, destination }: { works: boolean; destination: string }, { name, withDistance }, { subject }) {
    if (works && withDistance)
      return `${capitalised(subject)} is sent to ${destination || 'the place named at drawing'}.`;
    return `${name} ${works ? 'succeeds' : 'fails'} on ${subject}.`;
  },
});
