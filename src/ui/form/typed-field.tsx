import { createComputed, createSignal, createUniqueId, type JSX, on, Show, untrack } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { useCheck } from './checks';

export interface Bound<T> {
  value: T;
  onChange: (value: T) => void;
}

/** Ties a field to one property of a form's working copy: `<TextField {...bind(sheet, 'name')} />`. */
export const bind = <O, K extends keyof O>(object: O, key: K): Bound<O[K]> => ({
  get value() {
    return object[key];
  },
  onChange: (value) => void (object[key] = value),
});

export interface Labelled {
  label: string;
  hint?: string;
  placeholder?: string;
}

export type TypedValue<T> = { value: T } | { error: string };

interface TypedProps<T> extends Labelled, Bound<T> {
  read: (text: string) => TypedValue<T>;
  write: (value: T) => string;
  inputMode?: 'numeric' | 'decimal' | 'text' | 'search';
  multiline?: boolean;
  /** The bounds of a number that has buttons to step it. */
  steps?: { min: number; max: number };
  /** A control that stands beside the input. */
  beside?: JSX.Element;
}

/** What was typed stays in the field, right or wrong; only what reads well reaches the value. */
export function TypedField<T>(props: TypedProps<T>): JSX.Element {
  const [text, setText] = createSignal(untrack(() => props.write(props.value)));
  const [left, setLeft] = createSignal(false);
  const error = (): string | undefined => {
    const reading = props.read(text());
    return 'error' in reading ? reading.error : undefined;
  };
  const tried = useCheck(error);
  const type = (typed: string): void => {
    setText(typed);
    const reading = props.read(typed);
    if ('value' in reading) props.onChange(reading.value);
  };
  // Follows a value that something else has changed.
  createComputed(
    on(
      () => props.write(props.value),
      (written, previous) => {
        const reading = props.read(text());
        if (
          previous !== undefined &&
          written !== previous &&
          !('value' in reading && props.write(reading.value) === written)
        )
          setText(written);
      },
    ),
  );
  const stepping = (): JSX.AriaAttributes | undefined =>
    props.steps && {
      role: 'spinbutton',
      'aria-valuemin': props.steps.min,
      'aria-valuemax': props.steps.max,
      'aria-valuenow': props.write(props.value),
    };
  const id = createUniqueId();
  const shownError = (): string | undefined => (left() || tried() ? error() : undefined);
  return (
    <div class="field">
      <label class="label" for={id}>
        {props.label}
      </label>
      <div class="field-row">
        <Dynamic
          component={props.multiline ? 'textarea' : 'input'}
          id={id}
          dir="auto"
          autocomplete="off"
          rows={props.multiline ? 4 : undefined}
          inputmode={props.inputMode}
          placeholder={props.placeholder}
          aria-invalid={shownError() ? true : undefined}
          aria-describedby={`${id}-hint ${id}-error`}
          {...stepping()}
          value={text()}
          onInput={(event: { currentTarget: { value: string } }) => type(event.currentTarget.value)}
          onBlur={() => setLeft(text() !== '')}
        />
        {props.beside}
      </div>
      <Show when={props.hint}>
        <div class="hint" id={`${id}-hint`}>
          {props.hint}
        </div>
      </Show>
      <Show when={shownError()}>
        <div class="error" id={`${id}-error`}>
          {shownError()}
        </div>
      </Show>
    </div>
  );
}
