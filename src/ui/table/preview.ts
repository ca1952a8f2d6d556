import { type Action, type Applied, apply, type Refused } from '../../play/actions';
import { displacementWarnings } from '../../play/symbols/displacement';
import { campaign } from '../../storage/store';

const trial = (action: Action): Applied | Refused => apply(campaign(), action, { id: 'trial', now: 0 });

/** What the journal would say of an action, without taking it. */
export function consequencesOf(action: Action): string[] {
  const applied = trial(action);
  return 'refused' in applied ? [] : applied.entry.notes;
}

/** What an action would push out of a caster's slots, to be said before it is taken. */
export function displacedBy(action: Action & { casterId: string }): string[] {
  const applied = trial(action);
  const before = campaign().casters[action.casterId];
  const after = 'refused' in applied ? undefined : applied.campaign.casters[action.casterId];
  return before && after ? displacementWarnings(before, after) : [];
}

export function refusalOf(action: Action): string | undefined {
  const applied = trial(action);
  return 'refused' in applied ? applied.refused : undefined;
}
