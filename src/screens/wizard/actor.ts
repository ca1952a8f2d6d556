import { actorsOf, GM } from '../../play/model/actors';
import { placedRune } from '../../play/model/campaign';
import { runningSpell } from '../../play/model/running-spells';
import { campaign, ledger } from '../../storage/store';
import { toOwnTable } from '../../ui/actions/act';
import { back } from '../../ui/shell/router';
import type { Start } from './create-wizard';

/** Whose task a wizard is. Null leaves it to the caster whose table this is. */
export function actorFor(start: Start | undefined, taskId: string | undefined): string | null {
  const { last } = ledger();
  if (start)
    return placedRune(campaign(), start.targetId) || runningSpell(campaign(), start.targetId)?.casterId === GM
      ? GM
      : (start.casterId ?? null);
  const holder = actorsOf(campaign()).find(({ tasks }) => tasks.some(({ id }) => id === taskId));
  return holder?.id ?? (last && last.taskId === taskId ? last.casterId : null);
}

/** A caster's own task ends at their table, and any other where it began. */
export const leave = (start: Start | undefined): void => (start?.casterId ? back() : toOwnTable());
