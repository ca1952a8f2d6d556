import { type Accessor, type ComponentProps, createEffect, createSignal, type JSX } from 'solid-js';
import { trouble } from '../../storage/store';
import { type Chip, Chips, Tick } from '../kit/controls';

// Controls whose value is a record. Each follows the finger at once, and goes back if the change is refused or not saved.

type Save<T> = (value: T) => Promise<unknown>;

function createSaving<T>(saved: Accessor<T>, save: Save<T>): { shown: Accessor<T>; change: (value: T) => void } {
  const [asked, setAsked] = createSignal<{ value: T }>();
  async function change(value: T): Promise<void> {
    const mine = setAsked({ value });
    await save(value);
    setAsked((latest) => (latest === mine ? undefined : latest));
  }
  // A save that has failed waits on "Try again", which may never come.
  createEffect(() => trouble() && asked() && setAsked(undefined));
  return { shown: () => (asked() ?? { value: saved() }).value, change: (value) => void change(value) };
}

export function SavedTick(
  props: Omit<ComponentProps<typeof Tick>, 'onChange'> & { onChange: Save<boolean> },
): JSX.Element {
  const { shown, change } = createSaving(
    () => props.checked,
    (on) => props.onChange(on),
  );
  return <Tick label={props.label} hint={props.hint} checked={shown()} onChange={change} />;
}

export function SavedChips<T>(props: { label: string; chips: Chip<T>[]; value: T; onChange: Save<T> }): JSX.Element {
  const { shown, change } = createSaving(
    () => props.value,
    (value) => props.onChange(value),
  );
  return <Chips label={props.label} chips={props.chips} value={shown()} onChange={change} />;
}
