import { count, few } from '../../rules/words';
import type { Listed } from '../../storage/campaigns';

export const moment = (instant: number): string =>
  new Date(instant).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const campaignText = ({ casters, entries, openedAt }: Omit<Listed, 'id' | 'name'>): string =>
  `${few(casters) || 'No casters'} · ${count(entries, 'action')} · opened ${moment(openedAt)}`;
