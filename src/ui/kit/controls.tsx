import { createUniqueId, For, Index, type JSX, Show } from 'solid-js';
import { Icon, type IconName } from './icon';

export const IconButton = (props: {
  icon: IconName;
  label: string;
  onClick: () => void;
  repeats?: boolean;
}): JSX.Element => (
  <button
    type="button"
    class="icon-button"
    aria-label={props.label}
    data-repeats={props.repeats}
    onClick={() => props.onClick()}
  >
    <Icon name={props.icon} />
  </button>
);

interface ButtonProps {
  onClick: () => unknown;
  kind?: 'primary' | 'quiet' | 'danger';
  icon?: IconName;
  label?: string;
  /** Unlike `disabled`, it keeps the focus where it is. */
  off?: boolean;
  children: JSX.Element;
}

export const Button = (props: ButtonProps): JSX.Element => (
  <button
    type="button"
    class={`button ${props.kind ?? ''}`}
    aria-label={props.label}
    aria-disabled={props.off}
    onClick={() => props.off || props.onClick()}
  >
    <Show when={props.icon}>{(icon) => <Icon name={icon()} />}</Show>
    {props.children}
  </button>
);

export interface Chip<T> {
  value: T;
  label: string;
  /** A second line, such as the odds. */
  detail?: string;
  /** What a screen reader says, where the label alone would be a bare number. */
  name?: string;
}

export const chipsOf = <T extends string>(labels: Record<T, string>): Chip<T>[] =>
  (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));

/** Brings the chosen chip into view, in a row that scrolls sideways. */
export function showChecked(group: HTMLElement): void {
  requestAnimationFrame(() => {
    const chip = group.querySelector(':checked')?.parentElement;
    const row = chip?.parentElement;
    if (row && chip.offsetLeft + chip.offsetWidth > row.clientWidth)
      row.scrollLeft = chip.offsetLeft - row.clientWidth / 2;
  });
}

export function Chips<T>(props: {
  label: string;
  chips: Chip<T>[];
  value: T;
  onChange: (value: T) => void;
}): JSX.Element {
  const name = createUniqueId();
  return (
    <div class="choice" role="radiogroup" aria-labelledby={name} ref={showChecked}>
      <span class="label" id={name}>
        {props.label}
      </span>
      <div class="chips">
        <Index each={props.chips}>
          {(chip) => (
            <label class="chip">
              <input
                type="radio"
                name={name}
                aria-label={chip().name}
                checked={chip().value === props.value}
                onChange={() => props.onChange(chip().value)}
              />
              <bdi>{chip().label}</bdi>
              <Show when={chip().detail}>
                {' '}
                <small>{chip().detail}</small>
              </Show>
            </label>
          )}
        </Index>
      </div>
    </div>
  );
}

/** Chips of which any number can be on. */
export const Toggles = <T extends string>(props: {
  label: string;
  options: readonly T[];
  value: T[];
  onChange: (value: T[]) => void;
}): JSX.Element => (
  <div class="choice" role="group" aria-label={props.label}>
    <span class="label">{props.label}</span>
    <div class="chips">
      <For each={props.options}>
        {(option) => (
          <label class="chip">
            <input
              type="checkbox"
              checked={props.value.includes(option)}
              onChange={() =>
                props.onChange(props.options.filter((each) => props.value.includes(each) !== (each === option)))
              }
            />
            {option}
          </label>
        )}
      </For>
    </div>
  </div>
);

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** The size of a step, if not 1. */
  by?: number;
  /** How the value reads, when not as a plain number. */
  text?: string;
  /** A short word to show above the value in place of the label, so that it fits beside other things. */
  compact?: string;
  onChange: (value: number) => void;
}

export function Stepper(props: StepperProps): JSX.Element {
  const step = (by: number): void => {
    const value = props.value + by * (props.by ?? 1);
    if (by < 0 ? value >= props.min : value <= props.max) props.onChange(value);
  };
  return (
    <div class="stepper" classList={{ compact: Boolean(props.compact) }} role="group" aria-label={props.label}>
      <span class="label">{props.compact ?? props.label}</span>
      <IconButton icon="minus" label={`Lower ${props.label}`} repeats onClick={() => step(-1)} />
      <b aria-live="polite">{props.text ?? props.value}</b>
      <IconButton icon="plus" label={`Raise ${props.label}`} repeats onClick={() => step(1)} />
    </div>
  );
}

export const Tick = (props: {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element => (
  <label class="tick">
    <input type="checkbox" checked={props.checked} onChange={(event) => props.onChange(event.currentTarget.checked)} />
    <span>
      {props.label}{' '}
      <Show when={props.hint}>
        <small>{props.hint}</small>
      </Show>
    </span>
  </label>
);
