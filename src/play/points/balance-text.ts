import { count, dollars } from '../../rules/words';

export const leftText = (left: number): string =>
  left < 0 ? `${count(-left, 'point')} overspent` : `${left ? count(left, 'point') : 'no points'} left`;

export const purseText = (left: number): string => (left < 0 ? `${dollars(-left)} in debt` : `${dollars(left)} left`);
