import { createComputed, createResource, createSignal, type JSX, on, Show } from 'solid-js';
import { canCorrect } from '../../play/history/game';
import { entrySummary, type JournalEntry, type Roll, rollText } from '../../play/history/journal';
import type { Answer } from '../../play/tasks/plan';
import { readLastTask } from '../../storage/journal';
import { ledger } from '../../storage/store';
import { Fold } from '../../ui/kit/blocks';
import { Chips } from '../../ui/kit/controls';
import { notify } from '../../ui/kit/notice';
import { createSettling, Pad, Verdicts } from '../../ui/roll/pad';
import { Drawer } from '../../ui/shell/drawer';
import { back } from '../../ui/shell/router';
import { attempt } from '../../ui/table/act';

function Answers(props: { roll: Roll; off: boolean; onAnswer: (answer: Answer) => void }): JSX.Element {
  const verdicts = (): JSX.Element => (
    <Verdicts off={props.off} onCall={(outcome) => props.onAnswer({ by: 'gm', outcome })} />
  );
  return (
    <Show
      when={props.roll.dice && !(props.roll.secret && props.roll.outcome)}
      fallback={props.roll.dice ? verdicts() : <p class="empty">No dice were rolled. Undo takes the GM’s word back.</p>}
    >
      <Pad dice={props.roll.dice} off={props.off} onTotal={(total) => props.onAnswer({ by: 'player', total })} />
      <Show when={props.roll.outcome}>
        <Fold summary="GM says" open={props.roll.by === 'gm'}>
          {verdicts()}
        </Fold>
      </Show>
    </Show>
  );
}

export default function Correct(): JSX.Element {
  const settling = createSettling(() => ledger().revision);
  const [steps] = createResource(ledger, readLastTask, { initialValue: [] });
  /** Oldest first. */
  const rolls = (): { entry: JournalEntry; roll: Roll }[] =>
    steps.latest.flatMap(({ entry }) => entry.rolls.map((roll) => ({ entry, roll })));
  // Counted from the last roll, which is the one most often wrong.
  const [chosen, setChosen] = createSignal(0);
  createComputed(on(ledger, () => setChosen(0)));

  const correct = async (answer: Answer): Promise<void> => {
    const correction = { back: chosen(), answer };
    const entry = (await attempt((storage) => storage.correct(correction)))?.entries.at(-1);
    if (!entry) return;
    notify('Corrected', `${entry.casterName} · ${entrySummary(entry)}`);
    back();
  };
  return (
    <Drawer title="Correct the last roll">
      <Show
        when={rolls().at(-1 - chosen())}
        fallback={
          <Show when={!steps.loading}>
            <p class="empty">
              {canCorrect(ledger())
                ? 'These rolls were made as one job. Undo takes them all back.'
                : 'The last action was not a roll. Undo back to the roll, then correct it.'}
            </p>
          </Show>
        }
      >
        {(wrong) => (
          <>
            <p>
              <bdi class="row-title">{wrong().entry.casterName}</bdi> · <bdi>{wrong().entry.title}</bdi>
            </p>
            <Show when={rolls().length > 1}>
              <Chips
                label="Which roll"
                chips={rolls().map(({ roll }, index, all) => ({
                  value: all.length - 1 - index,
                  label: roll.label,
                  detail: roll.total === null ? roll.verdict : `rolled ${roll.total}`,
                }))}
                value={chosen()}
                onChange={setChosen}
              />
            </Show>
            <p>{rollText(wrong().roll)}. What should it have been?</p>
            <Answers roll={wrong().roll} off={settling()} onAnswer={(answer) => void correct(answer)} />
          </>
        )}
      </Show>
    </Drawer>
  );
}
