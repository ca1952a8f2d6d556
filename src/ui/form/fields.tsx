import { createComputed, createSignal, For, type JSX, on, untrack } from 'solid-js';
import { type Damage, damageText, MOST_DICE } from '../../rules/dice';
import { DAY, HOUR, MINUTE } from '../../rules/time';
import { readDamage, readNumber } from '../../rules/typed';
import { grouped } from '../../rules/words';
import { clamp } from '../../rules/working';
import { IconButton } from '../kit/controls';
import { type Bound, type Labelled, TypedField, type TypedValue } from './typed-field';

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
  const read = (typed: string): TypedValue<string> => {
    const value = typed.trim();
    const longest = props.longest ?? (props.multiline ? LONGEST_TEXT : LONGEST_NAME);
    if (props.required && !value) return { error: 'This cannot be empty.' };
    const error = value.length > longest ? `Keep it to ${grouped(longest)} characters.` : props.check?.(value);
    return error ? { error } : { value };
  };
  return <TypedField {...props} read={read} write={(value) => value} />;
}

/** Names with commas, semicolons or line ends between them. */
export function readList(typed: string): TypedValue<string[]> {
  const names = typed.split(/[,;\n](?![^(]*\))/).map((name) => name.trim());
  const value = [...new Set(names.filter(Boolean))];
  return value.some((name) => name.length > 2 * LONGEST_NAME)
    ? { error: 'That is too long. Put commas between the names.' }
    : { value };
}

export const ListField = (props: Labelled & Bound<string[]>): JSX.Element => (
  <TypedField {...props} read={readList} write={(value) => value.join(', ')} />
);

interface Range {
  min: number;
  max: number;
  fractional?: boolean;
}

function readInRange(typed: string, { min, max, fractional }: Range): TypedValue<number> {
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

/** A whole number that needs no keyboard, and still takes one. */
export function SteppedNumber(props: Labelled & Range & Bound<number>): JSX.Element {
  const step = (by: number): void => props.onChange(clamp(props.value + by, props.min, props.max));
  return (
    <div
      class="stepped ringed"
      onKeyDown={({ key }) => (key === 'ArrowUp' || key === 'ArrowDown') && step(key === 'ArrowUp' ? 1 : -1)}
    >
      <TypedField
        {...props}
        steps={props}
        inputMode={keypadFor(props)}
        read={(typed) => readInRange(typed, props)}
        write={String}
        beside={
          <>
            <IconButton icon="minus" label={`Lower ${props.label}`} repeats onClick={() => step(-1)} />
            <IconButton icon="plus" label={`Raise ${props.label}`} repeats onClick={() => step(1)} />
          </>
        }
      />
    </div>
  );
}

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
  const read = (typed: string): TypedValue<number | null> => {
    if (!typed.trim() && !props.required) return { value: null };
    const reading = readInRange(typed, { min: unit() === 1 ? 1 : 0.1, max: longest(), fractional: unit() > 1 });
    return 'value' in reading
      ? reading
      : { error: `Enter a ${unit() === 1 ? 'whole ' : ''}number above 0, for a time of up to ten years.` };
  };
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
