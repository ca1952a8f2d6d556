import type { Payment } from '../../rules/energy';
import type { Pools } from '../../rules/pools';
import { listed } from '../../rules/words';

export function paymentText(payment: Payment, { fp, hp }: Record<keyof Pools, string>): string {
  const parts = [
    payment.er && `${payment.er} from the reserve`,
    payment.fp && `${payment.fp} ${fp}`,
    payment.stone && `${payment.stone} from the stone`,
    payment.hp && `${payment.hp} ${hp}`,
  ];
  return listed(parts.filter((part) => part !== 0)) || 'nothing';
}
