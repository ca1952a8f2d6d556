import type { Payment } from '../../rules/energy';
import type { Pools } from '../../rules/pools';
import { count, dollars, listed } from '../../rules/words';

export function paymentText(payment: Payment, { fp, hp }: Record<keyof Pools, string>, stone = 'the stone'): string {
  const parts = [
    payment.er && `${payment.er} from the reserve`,
    payment.fp && `${payment.fp} ${fp}`,
    payment.stone && `${payment.stone} from ${stone}`,
    payment.hp && `${payment.hp} ${hp}`,
  ];
  return listed(parts.filter((part) => part !== 0)) || 'nothing';
}

export const leftText = (left: number): string =>
  left < 0 ? `${count(-left, 'point')} overspent` : `${left ? count(left, 'point') : 'no points'} left`;

export const purseText = (left: number): string => (left < 0 ? `${dollars(-left)} in debt` : `${dollars(left)} left`);
