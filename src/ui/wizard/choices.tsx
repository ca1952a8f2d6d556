import { createMemo, createUniqueId, type JSX } from 'solid-js';
import { GM } from '../../play/model/actors';
import { partyOf, rivalsOf, subjectName } from '../../play/model/campaign';
import { asSubject } from '../../play/model/caster';
import { SOMEONE, type Subject } from '../../play/model/subject';
import { fold } from '../../rules/words';
import { actor, campaign, caster } from '../../storage/store';
import { Chips } from '../kit/controls';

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

const MOST_OTHER_CASTERS = 6;

export function Subjects(props: {
  withMe: boolean;
  value: Subject;
  onChange: (subject: Subject) => void;
}): JSX.Element {
  const keyOf = ({ casterId, name }: Subject): string =>
    casterId === null ? `name/${fold(name)}` : `caster/${casterId}`;
  const subjects = createMemo(() => {
    const others = [...partyOf(campaign()), ...rivalsOf(campaign())].filter(({ id }) => id !== actor().id);
    const all = [
      ...(props.withMe && actor().id !== GM ? [asSubject(caster())] : []),
      SOMEONE,
      ...others.slice(0, MOST_OTHER_CASTERS).map(asSubject),
      ...campaign().header.names.map((name) => ({ casterId: null, name })),
      props.value,
    ];
    return new Map(all.map((subject) => [keyOf(subject), subject]));
  });
  const labelOf = (subject: Subject): string =>
    subject.casterId === actor().id ? 'Me' : subject.name ? subjectName(campaign(), subject) : 'Someone';
  return (
    <Chips
      label="Subject"
      chips={[...subjects()].map(([value, subject]) => ({ value, label: labelOf(subject) }))}
      value={keyOf(props.value)}
      onChange={(key) => props.onChange(subjects().get(key) ?? SOMEONE)}
    />
  );
}

export const SubjectName = (props: { value: Subject; onChange: (subject: Subject) => void }): JSX.Element => (
  <OptionalText
    label="Subject’s name"
    value={props.value.casterId === null ? props.value.name : ''}
    onChange={(name) => props.onChange({ casterId: null, name: name.trim() ? name : '' })}
  />
);
