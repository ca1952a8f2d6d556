import {
  type Accessor,
  createComputed,
  createMemo,
  createSignal,
  Index,
  type JSX,
  on,
  onCleanup,
  Show,
} from 'solid-js';
import { OUTCOME_NAMES, OUTCOMES, type RollOutcome } from '../../rules/dice';
import { Button, Chips } from '../kit/controls';

const SETTLE_MS = 300;

/** True for a moment whenever `key` changes, so that a tap meant for one pad does not land on the next. */
export function createSettling(key: Accessor<unknown>): Accessor<boolean> {
  const [settling, setSettling] = createSignal(true);
  const latest = createMemo(key);
  createComputed(
    on(latest, () => {
      setSettling(true);
      const timer = setTimeout(() => setSettling(false), SETTLE_MS);
      onCleanup(() => clearTimeout(timer));
    }),
  );
  return settling;
}

interface PadProps {
  dice: number;
  off: boolean;
  /** What each total would come to, where that is known. */
  outcomeOf?: (total: number) => RollOutcome;
  onTotal: (total: number) => void;
  /** A button that fills the last two places. */
  children?: JSX.Element;
}

/** The totals of 6d. More than these come in bands. */
const MOST_KEYS = 31;
const BAND = 24;

/** Every total that the dice can show, in one band or several. One of them has the likeliest in its middle. */
export function bandsOf(dice: number): number[][] {
  const totals = Array.from({ length: dice * 5 + 1 }, (_, index) => dice + index);
  if (totals.length <= MOST_KEYS) return [totals];
  const from = Math.ceil(dice * 3.5) - BAND / 2;
  const bandOf = (total: number): number => Math.floor((total - from) / BAND);
  return [...new Set(totals.map(bandOf))].map((band) => totals.filter((total) => bandOf(total) === band));
}

export function Pad(props: PadProps): JSX.Element {
  const bands = createMemo(() => bandsOf(props.dice));
  const [picked, setPicked] = createSignal<number[]>();
  const band = (): number[] =>
    bands().find((each) => each === picked()) ??
    bands().find((each) => each.includes(Math.ceil(props.dice * 3.5))) ??
    [];
  return (
    <>
      <Show when={bands().length > 1}>
        <div class="sideways">
          <Chips
            label="Totals from"
            chips={bands().map((each, value) => ({ value, label: `${each[0]}–${each.at(-1)}` }))}
            value={bands().indexOf(band())}
            onChange={(index) => setPicked(bands()[index])}
          />
        </div>
      </Show>
      <div class="pad" role="group" aria-label="Dice total">
        <Index each={band()}>
          {(total) => (
            <button
              type="button"
              class={props.outcomeOf?.(total())}
              aria-disabled={props.off}
              onClick={() => props.off || props.onTotal(total())}
            >
              {total()}
            </button>
          )}
        </Index>
        {props.children}
      </div>
    </>
  );
}

export const Verdicts = (props: { off: boolean; onCall: (outcome: RollOutcome) => void }): JSX.Element => (
  <div class="choice" role="group" aria-label="GM says">
    <span class="label">GM says</span>
    <div class="pad verdicts">
      <Index each={OUTCOMES}>
        {(outcome) => (
          <button
            type="button"
            class={outcome()}
            aria-disabled={props.off}
            onClick={() => props.off || props.onCall(outcome())}
          >
            {OUTCOME_NAMES[outcome()]}
          </button>
        )}
      </Index>
    </div>
  </div>
);

/** The GM's word on a contest. */
export const Contested = (props: {
  off: boolean;
  fallsShort?: boolean;
  onCall: (outcome: RollOutcome) => void;
}): JSX.Element => (
  <div class="roll-foot">
    <Button
      icon="shield"
      kind={props.fallsShort ? 'primary' : undefined}
      off={props.off}
      onClick={() => props.onCall('failure')}
    >
      Resisted
    </Button>
    <Button
      icon="star"
      kind={props.fallsShort ? undefined : 'primary'}
      off={props.off}
      onClick={() => props.onCall('success')}
    >
      Affected
    </Button>
  </div>
);
