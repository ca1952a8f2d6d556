import { createComputed, createResource, createSignal, type JSX, Match, on, Show, Switch } from 'solid-js';
import { canCorrect } from '../../play/history/game';
import type { JournalEntry, Roll } from '../../play/model/journal';
import type { Answer } from '../../play/model/task';
import { entrySummary, rollText } from '../../play/wording/journal';
import type { RollOutcome } from '../../rules/dice';
import { readLastTask } from '../../storage/journal';
import { ledger } from '../../storage/store';
import { Fold } from '../../ui/kit/blocks';
import { Button, Chips } from '../../ui/kit/controls';
import { notify } from '../../ui/kit/notice';
import { createSettling, Pad, Verdicts } from '../../ui/roll/pad';
import { Drawer } from '../../ui/shell/drawer';
import { back } from '../../ui/shell/router';
import { attempt } from '../../ui/actions/act';

/** The GM's word, in the words of the roll's own pad. */
const GmSays = (props: { roll: Roll; off: boolean; onAnswer: (answer: Answer) => void }): JSX.Element => {
  const call = (outcome: RollOutcome): void => props.onAnswer({ by: 'gm', outcome });
  return (
    <Show when={props.roll.type === 'resist'} fallback={<Verdicts off={props.off} onCall={call} />}>
      <div class="buttons">
        <Button icon="shield" off={props.off} onClick={() => call('failure')}>
          Resisted
        </Button>
        <Button icon="star" off={props.off} onClick={() => call('success')}>
          Affected
        </Button>
      </div>
    </Show>
  );
};

function Answers(props: { roll: Roll; off: boolean; onAnswer: (answer: Answer) => void }): JSX.Element {
  // A contest with no numbers, or a secret roll once called, has only the GM's word to change.
  const wordOnly = (): boolean =>
    props.roll.type === 'resist' ? props.roll.total === null : props.roll.secret && props.roll.outcome !== null;
  return (
    <Switch>
      <Match when={!props.roll.dice}>
        <p class="empty">No dice were rolled. Undo takes the GM’s word back.</p>
      </Match>
      <Match when={wordOnly()}>
        <GmSays {...props} />
      </Match>
      <Match when={true}>
        <Pad dice={props.roll.dice} off={props.off} onTotal={(total) => props.onAnswer({ by: 'player', total })} />
        <Show when={props.roll.outcome}>
          <Fold summary="GM says" open={props.roll.by === 'gm'}>
            <GmSays {...props} />
          </Fold>
        </Show>
      </Match>
    </Switch>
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
