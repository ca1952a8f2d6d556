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
import { OUTCOME_NAMES, OUTCOMES, type RollOutcome, succeeded } from '../../rules/dice';
import { count } from '../../rules/words';
import { sum } from '../../rules/working';
import { Button } from '../kit/controls';
import { Icon, type IconName } from '../kit/icon';
import { Die } from './die';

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
}

const Totals = (props: PadProps): JSX.Element => (
  <div class="pad" classList={{ six: props.dice === 1 }} role="group" aria-label="Dice total">
    <Index each={Array.from({ length: props.dice * 5 + 1 }, (_, index) => props.dice + index)}>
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
  </div>
);

/** A fistful of dice has too many totals for a pad, so the player taps each die's face. */
function Faces(props: PadProps): JSX.Element {
  const [faces, setFaces] = createSignal<number[]>([]);
  const add = (face: number): void => {
    const all = [...faces(), face];
    setFaces(all.length < props.dice ? all : []);
    if (all.length === props.dice) props.onTotal(sum(all));
  };
  return (
    <>
      <div class="spread">
        <span aria-live="polite">
          Tap each die: {faces().length} of {props.dice}, {count(sum(faces()), 'pip')} so far
        </span>
        <Button kind="quiet" off={!faces().length} onClick={() => setFaces(faces().slice(0, -1))}>
          Take back
        </Button>
      </div>
      <div class="pad six" role="group" aria-label="Die face">
        <Index each={[1, 2, 3, 4, 5, 6]}>
          {(face) => (
            <button
              type="button"
              aria-label={String(face())}
              data-repeats
              aria-disabled={props.off}
              onClick={() => props.off || add(face())}
            >
              <Die face={face()} />
            </button>
          )}
        </Index>
      </div>
    </>
  );
}

export const Pad = (props: PadProps): JSX.Element => (
  <Show when={props.dice <= 3} fallback={<Faces {...props} />}>
    <Totals {...props} />
  </Show>
);

export const OUTCOME_ICONS: Record<RollOutcome, IconName> = {
  'critical-success': 'star',
  success: 'check',
  failure: 'close',
  'critical-failure': 'bolt',
};

export const Verdicts = (props: { off: boolean; onCall: (outcome: RollOutcome) => void }): JSX.Element => (
  <div class="pad verdicts" role="group" aria-label="The GM says">
    <Index each={OUTCOMES}>
      {(outcome) => (
        <button
          type="button"
          class={succeeded(outcome()) ? 'success' : 'failure'}
          aria-disabled={props.off}
          onClick={() => props.off || props.onCall(outcome())}
        >
          <Icon name={OUTCOME_ICONS[outcome()]} /> {OUTCOME_NAMES[outcome()]}
        </button>
      )}
    </Index>
  </div>
);
