import { capitalised, count, dollars } from '../../rules/words';
import type { PointFacts } from '../model/facts';
import { leftText, purseText } from './amounts';
import type { Sentences } from './names';

const because = (reason: string): string => (reason ? `: ${reason}` : '');

export const pointSentences: Sentences<PointFacts> = {
  award: ({ points, reason }) =>
    `${points > 0 ? 'Earn' : 'Take back'} ${count(Math.abs(points), 'point')}${because(reason)}`,
  buy: ({ name, level }) => `Buy ${name} ${level}`,
  'spend-elsewhere': ({ reason }) => `Buy ${reason || 'something else'}`,
  'set-purse': ({ from, to }) =>
    to === null
      ? 'Stop keeping a purse'
      : `${from === null ? 'Start a purse with' : 'Set the purse to'} ${dollars(to)}`,
  'adjust-purse': ({ by, reason }) => `${by > 0 ? 'Receive' : 'Pay'} ${dollars(Math.abs(by))}${because(reason)}`,

  'points-left': ({ left }) => `${capitalised(leftText(left))}.`,
  'points-spent': ({ points, left }) => `It costs ${count(points, 'point')}: ${leftText(left)}.`,
  'purse-left': ({ left }) => `${purseText(left)}.`,
  'purse-paid': ({ casterId, price, left }, names) =>
    `${dollars(price)} from ${names.whose(casterId) || 'the '}purse: ${purseText(left)}.`,
};
