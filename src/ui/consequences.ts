import { type Action, type Applied, apply, type Refused } from '../play/actions';
import { campaign } from '../storage/store';

const trial = (action: Action): Applied | Refused => apply(campaign(), action, { id: 'trial', now: 0 });

/** What the journal would say of an action, without taking it. */
export function consequencesOf(action: Action): string[] {
  const applied = trial(action);
  return 'refused' in applied ? [] : applied.entry.notes;
}

export function refusalOf(action: Action): string | undefined {
  const applied = trial(action);
  return 'refused' in applied ? applied.refused : undefined;
}
