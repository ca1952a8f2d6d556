import { type JSX, Show } from 'solid-js';
import { canCorrect } from '../../play/game';
import { entrySummary, rollText } from '../../play/journal';
import type { Answer } from '../../play/tasks/plan';
import { ledger } from '../../storage/store';
import { attempt } from '../../ui/act';
import { Fold } from '../../ui/blocks';
import { Drawer } from '../../ui/drawer';
import { notify } from '../../ui/notice';
import { createSettling, Pad, Verdicts } from '../../ui/roll/pad';
import { back } from '../../ui/router';

export default function Correct(): JSX.Element {
  const settling = createSettling(() => ledger().revision);
  const correct = async (answer: Answer): Promise<void> => {
    const entry = (await attempt((storage) => storage.correct(answer)))?.entries.at(-1);
    if (!entry) return;
    notify('Corrected', entrySummary(entry));
    back();
  };
  const verdicts = (): JSX.Element => (
    <Verdicts off={settling()} onCall={(outcome) => void correct({ by: 'gm', outcome })} />
  );
  return (
    <Drawer title="Correct the last roll">
      <Show
        when={canCorrect(ledger()) && ledger().last?.rolls.at(-1)}
        fallback={<p class="empty">The last action was not a roll. Undo back to the roll, then correct it.</p>}
      >
        {(roll) => (
          <>
            <p>{rollText(roll())}. What should it have been?</p>
            <Show
              when={roll().dice && !(roll().secret && roll().outcome)}
              fallback={
                roll().dice ? verdicts() : <p class="empty">No dice were rolled. Undo takes the GM’s word back.</p>
              }
            >
              <Pad dice={roll().dice} off={settling()} onTotal={(total) => void correct({ by: 'player', total })} />
              <Show when={roll().outcome}>
                <Fold summary="GM says" open={roll().by === 'gm'}>
                  {verdicts()}
                </Fold>
              </Show>
            </Show>
          </>
        )}
      </Show>
    </Drawer>
  );
}
