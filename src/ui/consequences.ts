import { type Action, apply } from '../play/actions';
import { campaign } from '../storage/store';

/** What the journal would say of an action, without taking it. */
export function consequencesOf(action: Action): string[] {
  const applied = apply(campaign(), action, { id: 'trial', now: 0 });
  return 'refused' in applied ? [] : applied.entry.notes;
}
