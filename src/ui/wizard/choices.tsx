import { createUniqueId, type JSX } from 'solid-js';
import { ME, SOMEONE } from '../../play/caster';
import { caster } from '../../storage/store';
import { type Chip, Chips } from '../controls';

// Choices that several wizards share. None of them needs the keyboard.

/** Optional words, with nothing to validate. */
export function OptionalText(props: {
  label: string;
  value: string;
  placeholder?: string;
  onChange: (value: string) => void;
}): JSX.Element {
  const id = createUniqueId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {props.label}
      </label>
      <input
        id={id}
        dir="auto"
        autocomplete="off"
        maxLength={200}
        placeholder={props.placeholder ?? 'Optional'}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </div>
  );
}

export const isNamed = (subject: string): boolean => subject !== ME && subject !== SOMEONE;

export function Subjects(props: { withMe: boolean; value: string; onChange: (subject: string) => void }): JSX.Element {
  const chips = (): Chip<string>[] =>
    [...new Set([...(props.withMe ? [ME] : []), SOMEONE, ...caster().subjects, props.value])].map((value) => ({
      value,
      label: value,
    }));
  return <Chips label="Subject" chips={chips()} value={props.value} onChange={props.onChange} />;
}

export const SubjectName = (props: { value: string; onChange: (subject: string) => void }): JSX.Element => (
  <OptionalText
    label="Subject’s name"
    value={isNamed(props.value) ? props.value : ''}
    onChange={(name) => props.onChange(name.trim() ? name : SOMEONE)}
  />
);
