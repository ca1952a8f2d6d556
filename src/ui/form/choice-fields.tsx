import { Switch } from '@kobalte/core/switch';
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

export const SwitchField = (props: Labelled & Bound<boolean>): JSX.Element => (
  <Switch class="switch" checked={props.value} onChange={props.onChange}>
    <div class="grow">
      <Switch.Label>{props.label}</Switch.Label>
      <Show when={props.hint}>
        <Switch.Description class="hint">{props.hint}</Switch.Description>
      </Show>
    </div>
    <Switch.Input />
    <Switch.Control class="switch-track">
      <Switch.Thumb class="switch-thumb" />
    </Switch.Control>
  </Switch>
);
