import { type Accessor, createEffect, createMemo, createSignal, on } from 'solid-js';
import type { JournalEntry, Roll } from '../../play/model/journal';
import { readJournal } from '../../storage/reading';
import { ledger } from '../../storage/store';

/** How many entries back a task's rolls are looked for. */
const LOOK_BACK = 20;

/** The rolls that a task made before this entry, such as a bolt's activation and aim under its damage. */
export function createEarlierRolls(entry: Accessor<JournalEntry | undefined>): Accessor<Roll[]> {
  const [found, setFound] = createSignal<JournalEntry[]>([]);
  createEffect(
    on(entry, (latest) => {
      if (latest) void readJournal(ledger().id, Math.max(1, latest.number - LOOK_BACK), latest.number).then(setFound);
    }),
  );
  const earlier = createMemo(() => {
    const latest = entry();
    if (!latest || found().at(-1)?.id !== latest.id) return [];
    return found()
      .filter(({ number, taskId, fate }) => fate === 'stands' && taskId === latest.taskId && number < latest.number)
      .flatMap(({ rolls }) => rolls);
  });
  return earlier;
}
