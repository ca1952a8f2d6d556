import type { DraftChoices } from '../../exchange/schemas/tasks';
import type { Choices, Kind } from '../../play/model/task';
import { casterDraft } from '../../storage/drafts';
import { ledger } from '../../storage/store';

// The choices made in a wizard before its first action. They hold only while the campaign stands where it did: so the
// first action ends them, undoing it brings them back, and none outlives its occasion.

const MOST_KEPT = 5;

const latestAction = (): string | null => ledger().last?.id ?? null;

export const keptChoices = (kind: Kind, targetId: string): Partial<Choices> | undefined =>
  casterDraft('choices')
    .get()
    ?.find((each) => each.kind === kind && each.targetId === targetId && each.after === latestAction())?.choices;

/** With no choices, they are discarded. */
export function keepChoices<K extends Kind>(
  kind: K,
  targetId: string,
  choices?: Partial<Choices<K>>,
  draft = casterDraft('choices'),
): void {
  const after = latestAction();
  const others = (draft.get() ?? []).filter(
    (each) => each.kind !== kind || each.targetId !== targetId || each.after !== after,
  );
  const added = (choices ? [{ after, kind, targetId, choices }] : []) as unknown[] as DraftChoices[];
  draft.set([...others, ...added].slice(-MOST_KEPT));
}
