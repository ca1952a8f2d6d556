import { type JSX, Match, Switch } from 'solid-js';
import type { Field } from '../../rules/fields';
import { Chips, chipsOf, Stepper } from '../kit/controls';
import { SelectField, SwitchField } from './choice-fields';
import { DurationField, OptionalNumber, TextField } from './fields';
import type { Bound, Labelled } from './typed-field';

interface DeclaredProps {
  field: Field;
  /** Part of a form's working copy. The declaration fixes the type of the value under `name`. */
  values: Record<string, unknown>;
  name: string;
}

const MOST_CHIPS = 8;

export function DeclaredField(props: DeclaredProps): JSX.Element {
  const bound = <T,>(): Bound<T> & Labelled => ({
    label: props.field.label,
    hint: props.field.hint,
    get value() {
      return props.values[props.name] as T;
    },
    onChange: (value) => void (props.values[props.name] = value),
  });
  return (
    <Switch>
      <Match when={props.field.type === 'toggle'}>
        <SwitchField {...bound<boolean>()} />
      </Match>
      <Match when={props.field.type === 'text'}>
        <TextField {...bound<string>()} longest={5000} />
      </Match>
      <Match when={props.field.type === 'amount' && props.field.unit === 'seconds'}>
        <DurationField {...bound<number | null>()} required={props.field.default !== null} />
      </Match>
      <Match when={props.field.type === 'amount' && props.field.unit === 'steps' && props.field}>
        {(amount) => <Stepper {...bound<number>()} min={amount().min} max={amount().max} />}
      </Match>
      <Match
        when={props.field.type === 'choice' && Object.keys(props.field.options).length > MOST_CHIPS && props.field}
      >
        {(choice) => <SelectField {...bound<string>()} options={chipsOf(choice().options)} />}
      </Match>
      <Match when={props.field.type === 'amount' && props.field}>
        {(amount) => (
          <OptionalNumber
            {...bound<number | null>()}
            min={amount().min}
            max={amount().max}
            fractional={amount().unit === 'fraction'}
            required={amount().default !== null}
          />
        )}
      </Match>
      <Match when={props.field.type === 'choice' && props.field}>
        {(choice) => (
          <div>
            <Chips {...bound<string>()} chips={chipsOf(choice().options)} />
            <span class="hint">{choice().hint}</span>
          </div>
        )}
      </Match>
    </Switch>
  );
}
