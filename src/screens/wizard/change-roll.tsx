import { createResource, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Roll } from '../../play/model/journal';
import type { Answer } from '../../play/model/task';
import { rollText } from '../../play/wording/journal';
import type { RollOutcome } from '../../rules/dice';
import { readLastTask } from '../../storage/journal';
import { ledger } from '../../storage/store';
import { attempt } from '../../ui/actions/act';
import { Button } from '../../ui/kit/controls';
import { Contested, createSettling, Pad, Verdicts } from '../../ui/roll/pad';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Drawer } from '../../ui/shell/drawer';
import { back, replace } from '../../ui/shell/router';

function Answers(props: { roll: Roll; off: boolean; onAnswer: (answer: Answer) => void }): JSX.Element {
  const call = (outcome: RollOutcome): void => props.onAnswer({ by: 'gm', outcome });
  // A contest with no numbers, or a secret roll once called, has only the GM's word to change.
  const wordOnly = (): boolean =>
    props.roll.type === 'resist' ? props.roll.total === null : props.roll.secret && props.roll.outcome !== null;
  return (
    <Show when={props.roll.dice} fallback={<p class="empty">No dice were rolled. Undo takes the GM’s word back.</p>}>
      <Show when={props.roll.outcome}>
        <Dynamic component={props.roll.type === 'resist' ? Contested : Verdicts} off={props.off} onCall={call} />
      </Show>
      <Show when={!wordOnly()}>
        <Pad dice={props.roll.dice} off={props.off} onTotal={(total) => props.onAnswer({ by: 'player', total })} />
      </Show>
    </Show>
  );
}

export default function ChangeRoll(props: ScreenProps): JSX.Element {
  const settling = createSettling(() => ledger().revision);
  const [steps] = createResource(ledger, readLastTask, { initialValue: [] });
  const after = (): number => Number(props.args[0]) || 0;
  const rollAt = (place: number): Roll | undefined => steps.latest.flatMap(({ entry }) => entry.rolls).at(-1 - place);
  const roll = (): Roll | undefined => rollAt(after());
  /** The dice that waited for this call of the GM's. */
  const hasOwnDice = (): boolean => rollAt(after() + 1)?.key === roll()?.key && rollAt(after() + 1)?.outcome === null;

  async function change(answer: Answer): Promise<void> {
    const correction = { back: after(), answer };
    if (await attempt((storage) => storage.correct(correction))) back();
  }

  return (
    <Drawer title={`Change ${roll()?.label ?? 'a roll'}`}>
      <Show
        when={roll()}
        fallback={
          <Show when={!steps.loading}>
            <p class="empty">Something has happened since that roll. Undo back to it, and then change it.</p>
          </Show>
        }
      >
        {(wrong) => (
          <>
            <p>{rollText(wrong())}. What should it have been?</p>
            <Show when={hasOwnDice()}>
              <Button onClick={() => replace('change', String(after() + 1))}>Change the dice instead</Button>
            </Show>
            <Answers roll={wrong()} off={settling()} onAnswer={(answer) => void change(answer)} />
          </>
        )}
      </Show>
    </Drawer>
  );
}
