import { createSignal, For, type JSX } from 'solid-js';
import { count, grouped } from '../../rules/words';
import { OptionalNumber } from '../../ui/form/fields';
import { Form, Submit } from '../../ui/form/form';
import { Fold } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { Meter } from '../../ui/kit/meter';

// Long work, logged a little or a lot at a time: days of writing, and hours of study.

export const Progress = (props: { label: string; done: number; whole: number }): JSX.Element => (
  <div class="card">
    <Meter label={props.label} value={props.done} max={props.whole} />
  </div>
);

export function Logging(props: {
  unit: string;
  amounts: number[];
  left: number;
  off?: boolean;
  onLog: (amount: number) => unknown;
}): JSX.Element {
  const [amount, setAmount] = createSignal<number | null>(null);
  return (
    <>
      <div class="buttons">
        <For each={props.amounts}>
          {(each) => (
            <Button off={props.off} onClick={() => props.onLog(each)}>
              +{count(each, props.unit)}
            </Button>
          )}
        </For>
      </div>
      <Button kind="primary" off={props.off} onClick={() => props.onLog(props.left)}>
        Log all {grouped(props.left)} left
      </Button>

      <Fold summary="Another amount">
        <Form onSubmit={() => props.onLog(amount() ?? 0)}>
          <OptionalNumber
            label={`Number of ${props.unit}s`}
            required
            min={1}
            max={props.left}
            value={amount()}
            onChange={setAmount}
          />
          <Submit>Log them</Submit>
        </Form>
      </Fold>
    </>
  );
}
