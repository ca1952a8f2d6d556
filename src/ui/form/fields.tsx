import { Switch } from '@kobalte/core/switch';
import { TextField as Kobalte } from '@kobalte/core/text-field';
import { createComputed, createSignal, createUniqueId, For, type JSX, on, Show, untrack } from 'solid-js';
import { readDamage, readNumber } from '../../exchange/typed';
import { type Damage, damageText, MOST_DICE } from '../../rules/dice';
import { DAY, HOUR, MINUTE } from '../../rules/time';
import { grouped } from '../../rules/words';
import type { Chip } from '../controls';
import { useCheck } from './form';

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

interface Labelled {
  label: string;
  hint?: string;
  placeholder?: string;
}

type Reading<T> = { value: T } | { error: string };

interface TypedProps<T> extends Labelled, Bound<T> {
  read: (text: string) => Reading<T>;
  write: (value: T) => string;
  inputMode?: 'numeric' | 'decimal' | 'text' | 'search';
  multiline?: boolean;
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
  const shared = { dir: 'auto', autocomplete: 'off', onBlur: () => setLeft(text() !== '') } as const;
  return (
    <Kobalte
      class="field"
      value={text()}
      onChange={type}
      validationState={error() && (left() || tried()) ? 'invalid' : 'valid'}
    >
      <Kobalte.Label class="label">{props.label}</Kobalte.Label>
      <div class="field-row">
        <Show
          when={props.multiline}
          fallback={<Kobalte.Input {...shared} inputMode={props.inputMode} placeholder={props.placeholder} />}
        >
          <Kobalte.TextArea {...shared} rows={4} placeholder={props.placeholder} />
        </Show>
        {props.beside}
      </div>
      <Show when={props.hint}>
        <Kobalte.Description class="hint">{props.hint}</Kobalte.Description>
      </Show>
      <Kobalte.ErrorMessage class="error">{error()}</Kobalte.ErrorMessage>
    </Kobalte>
  );
}

const LONGEST_NAME = 200;
const LONGEST_TEXT = 5000;

interface TextProps extends Labelled, Bound<string> {
  required?: boolean;
  multiline?: boolean;
  longest?: number;
  /** A further rule: what is wrong with the text, if anything. */
  check?: (text: string) => string | undefined;
}

export function TextField(props: TextProps): JSX.Element {
  const read = (typed: string): Reading<string> => {
    const value = typed.trim();
    const longest = props.longest ?? (props.multiline ? LONGEST_TEXT : LONGEST_NAME);
    if (props.required && !value) return { error: 'This cannot be empty.' };
    const error = value.length > longest ? `Keep it to ${grouped(longest)} characters.` : props.check?.(value);
    return error ? { error } : { value };
  };
  return <TypedField {...props} read={read} write={(value) => value} />;
}

/** Names with commas, semicolons or line ends between them. */
export const ListField = (props: Labelled & Bound<string[]>): JSX.Element => (
  <TypedField
    {...props}
    read={(typed) => {
      const value = [
        ...new Set(
          typed
            .split(/[,;\n](?![^(]*\))/)
            .map((name) => name.trim())
            .filter(Boolean),
        ),
      ];
      return value.some((name) => name.length > 2 * LONGEST_NAME)
        ? { error: 'That is too long. Put commas between the names.' }
        : { value };
    }}
    write={(value) => value.join(', ')}
  />
);

interface Range {
  min: number;
  max: number;
  fractional?: boolean;
}

function readInRange(typed: string, { min, max, fractional }: Range): Reading<number> {
  const value = readNumber(typed);
  const fits = value !== null && value >= min && value <= max && (fractional || Number.isInteger(value));
  return fits
    ? { value }
    : { error: `Enter a ${fractional ? '' : 'whole '}number from ${grouped(min)} to ${grouped(max)}.` };
}

// The iOS number pads have no minus sign and no slash.
const keypadFor = ({ min, fractional }: Range): 'numeric' | 'text' => (min < 0 || fractional ? 'text' : 'numeric');

export const NumberField = (props: Labelled & Range & Bound<number>): JSX.Element => (
  <TypedField {...props} inputMode={keypadFor(props)} read={(typed) => readInRange(typed, props)} write={String} />
);

/** A number that may be left empty; the placeholder says what that means. */
export const OptionalNumber = (
  props: Labelled & Range & Bound<number | null> & { required?: boolean },
): JSX.Element => (
  <TypedField<number | null>
    {...props}
    inputMode={keypadFor(props)}
    read={(typed) => (typed.trim() || props.required ? readInRange(typed, props) : { value: null })}
    write={(value) => String(value ?? '')}
  />
);

export const DamageField = (props: Labelled & Bound<Damage | null>): JSX.Element => (
  <TypedField<Damage | null>
    {...props}
    read={(typed) => {
      const value = readDamage(typed);
      return value || !typed.trim() ? { value } : { error: `Write it like 3d+2, with 1 to ${MOST_DICE} dice.` };
    }}
    write={(value) => (value ? damageText(value) : '')}
  />
);

const UNITS = { seconds: 1, minutes: MINUTE, hours: HOUR, days: DAY };
const LONGEST_DAYS = 3650;

export function DurationField(props: Labelled & Bound<number | null> & { required?: boolean }): JSX.Element {
  const fitting = (seconds: number | null): number =>
    seconds ? (Object.values(UNITS).findLast((size) => seconds % size === 0) ?? 1) : 1;
  const [unit, setUnit] = createSignal(untrack(() => fitting(props.value)));
  const [amount, setAmount] = createSignal(untrack(() => props.value && props.value / unit()));
  const seconds = (): number | null => (amount() === null ? null : Math.max(1, Math.round((amount() ?? 0) * unit())));
  const longest = (): number => (LONGEST_DAYS * DAY) / unit();
  const tell = (): void => {
    if ((amount() ?? 0) <= longest()) props.onChange(seconds());
  };
  createComputed(
    on(
      () => props.value,
      (value) => {
        if (value === seconds()) return;
        setUnit(fitting(value));
        setAmount(value && value / fitting(value));
      },
      { defer: true },
    ),
  );
  const read = (typed: string): Reading<number | null> =>
    typed.trim() || props.required
      ? readInRange(typed, { min: unit() === 1 ? 1 : 0.1, max: longest(), fractional: unit() > 1 })
      : { value: null };
  return (
    <TypedField<number | null>
      label={props.label}
      hint={props.hint}
      placeholder={props.placeholder}
      inputMode="decimal"
      read={read}
      write={(value) => String(value ?? '')}
      value={amount()}
      onChange={(value) => {
        setAmount(value);
        tell();
      }}
      beside={
        <select
          aria-label={`Unit of ${props.label.toLowerCase()}`}
          onChange={(event) => {
            setUnit(Number(event.currentTarget.value));
            tell();
          }}
        >
          <For each={Object.entries(UNITS)}>
            {([name, size]) => (
              <option value={size} selected={size === unit()}>
                {name}
              </option>
            )}
          </For>
        </select>
      }
    />
  );
}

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

/** A rule that spans several fields. It shows once saving has been tried, and then takes the focus. */
export function FormRule(props: { error: string | undefined }): JSX.Element {
  const tried = useCheck(() => props.error);
  return (
    <Show when={tried() && props.error}>
      <p class="error" role="alert" tabindex="-1">
        {props.error}
      </p>
    </Show>
  );
}
