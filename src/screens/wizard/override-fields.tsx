import { type JSX, Show } from 'solid-js';
import { DurationField, OptionalNumber } from '../../ui/form/fields';
import type { StepProps } from './create-wizard';

export function OverrideFields(props: StepProps): JSX.Element {
  return (
    <div class="columns">
      <Show when={props.state.cost !== undefined}>
        <OptionalNumber
          label="GM’s cost"
          placeholder="By the rules"
          min={0}
          max={1000}
          value={props.plan.choices.gm.cost}
          onChange={(cost) => props.flow.override({ cost })}
        />
      </Show>
      <Show when={props.state.seconds !== undefined}>
        <DurationField
          label="GM’s time"
          placeholder="Rules"
          value={props.plan.choices.gm.seconds}
          onChange={(seconds) => props.flow.override({ seconds })}
        />
      </Show>
    </div>
  );
}
