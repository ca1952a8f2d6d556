import { capitalised, count, dollars } from '../../rules/words';
import type { SentenceTable } from '../names';
import { leftText, purseText } from './balance-text';

type Reason = { reason: string };
type Left = { left: number };

const because = (reason: string): string => (reason ? `: ${reason}` : '');

export const pointSentences = {
  award: ({ points, reason }: Reason & { points: number }) =>
    `${points > 0 ? 'Earn' : 'Take back'} ${count(Math.abs(points), 'point')}${because(reason)}`,
  buy: ({ name, level }: { name: string; level: number }) => `Buy ${name} ${level}`,
  'spend-elsewhere': ({ reason }: Reason) => `Buy ${reason || 'something else'}`,
  'set-purse': ({ from, to }: Record<'from' | 'to', number | null>) =>
    to === null
      ? 'Stop keeping a purse'
      : `${from === null ? 'Start a purse with' : 'Set the purse to'} ${dollars(to)}`,
  'adjust-purse': ({ by, reason }: Reason & { by: number }) =>
    `${by > 0 ? 'Receive' : 'Pay'} ${dollars(Math.abs(by))}${because(reason)}`,

  'points-left': ({ left }: Left) => `${capitalised(leftText(left))}.`,
  'points-spent': ({ points, left }: Left & { points: number }) =>
    `It costs ${count(points, 'point')}: ${leftText(left)}.`,
  'purse-left': ({ left }: Left) => `${purseText(left)}.`,
  'purse-paid': ({ casterId, price, left }: Left & { casterId: string; price: number }, names) =>
    `${dollars(price)} from ${names.whose(casterId) || 'the '}purse: ${purseText(left)}.`,
} satisfies SentenceTable;
