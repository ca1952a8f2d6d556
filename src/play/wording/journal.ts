import { uncapitalised } from '../../rules/words';
import type { Roll } from '../model/journal';

export const ROLLERS: Record<Roll['by'], string> = { app: 'app’s dice', player: 'player’s dice', gm: 'GM says' };

export function rollText({ label, total, target, secret, outcome, verdict, why }: Roll): string {
  if (!target && !outcome) return `${verdict}, from a roll of ${total}`;
  const against = target ? ` against ${secret ? 'at most ' : ''}${target.value}` : '';
  return `${label}: ${total === null ? '' : `${total}${against}, `}${verdict.startsWith('GM') ? verdict : uncapitalised(verdict)}${why ? `. ${why}` : ''}`;
}
