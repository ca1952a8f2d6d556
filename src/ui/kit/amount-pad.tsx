import { createSignal, Index, type JSX, untrack } from 'solid-js';
import { Button, Stepper } from './controls';

const KEYS = 12;

interface AmountPadProps {
  label: string;
  /** The first key. */
  from?: number;
  /** A second line for each key. */
  detail?: (amount: number) => string;
  /** The words of the button that takes an amount past the keys. */
  submit: (amount: number) => string;
  onPick: (amount: number) => unknown;
}

/** A small amount in one tap, and any other without the keyboard. */
export function AmountPad(props: AmountPadProps): JSX.Element {
  const from = (): number => props.from ?? 1;
  const [more, setMore] = createSignal(untrack(from) + KEYS);
  return (
    <div class="choice" role="group" aria-label={props.label}>
      <span class="label">{props.label}</span>
      <div class="pad">
        <Index each={Array.from({ length: KEYS }, (_, index) => from() + index)}>
          {(amount) => (
            <button type="button" onClick={() => props.onPick(amount())}>
              {amount()} <small>{props.detail?.(amount())}</small>
            </button>
          )}
        </Index>
      </div>
      <div class="spread wrapping">
        <Stepper compact="More" label="Another amount" value={more()} min={from()} max={1000} onChange={setMore} />
        <Button onClick={() => props.onPick(more())}>{props.submit(more())}</Button>
      </div>
    </div>
  );
}
