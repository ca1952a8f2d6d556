import { createSignal, type JSX } from 'solid-js';
import { trouble } from '../../storage/store';
import { Tick } from '../../ui/kit/controls';

/** A tick that is a record. It follows the finger at once, and goes back if the change is not saved. */
export function SavedTick(props: {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (on: boolean) => Promise<unknown>;
}): JSX.Element {
  const [asked, setAsked] = createSignal<{ on: boolean }>();
  async function change(on: boolean): Promise<void> {
    const mine = setAsked({ on });
    await props.onChange(on);
    setAsked((latest) => (latest === mine ? undefined : latest));
  }
  // A save that has failed waits on "Try again".
  const checked = (): boolean => (trouble() ? undefined : asked()?.on) ?? props.checked;
  return <Tick label={props.label} hint={props.hint} checked={checked()} onChange={(on) => void change(on)} />;
}
