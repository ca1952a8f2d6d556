import { createUniqueId, For, type JSX, Show } from 'solid-js';
import type { Chip } from '../kit/controls';
import type { Bound, Labelled } from './typed-field';

export function SelectField<T>(props: Labelled & Bound<T> & { options: Chip<T>[] }): JSX.Element {
  const id = createUniqueId();
  const choose = (index: number): void => {
    const option = props.options[index];
    if (option) props.onChange(option.value);
  };
  return (
    <div class="field">
      <label class="label" for={id}>
        {props.label}
      </label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        <For each={props.options}>
          {(option) => <option selected={option.value === props.value}>{option.label}</option>}
        </For>
      </select>
      <Show when={props.hint}>
        <span class="hint">{props.hint}</span>
      </Show>
    </div>
  );
}

export function SwitchField(props: Labelled & Bound<boolean>): JSX.Element {
  const id = createUniqueId();
  // The switch shows the value, and so stays as it was if the change is not taken.
  function flip(input: HTMLInputElement): void {
    props.onChange(input.checked);
    input.checked = props.value;
  }
  return (
    <div class="switch">
      <div class="grow">
        <label for={id}>{props.label}</label>
        <div class="hint" id={`${id}-hint`}>
          {props.hint}
        </div>
      </div>
      <input
        type="checkbox"
        role="switch"
        id={id}
        aria-describedby={`${id}-hint`}
        checked={props.value}
        onChange={(event) => flip(event.currentTarget)}
      />
      <div class="switch-track">
        <div class="switch-thumb" />
      </div>
    </div>
  );
}
