import { createUniqueId, For, type JSX, Show } from 'solid-js';
import { castersByName } from '../../play/model/campaign';
import { asSubject } from '../../play/model/caster';
import { sameSubject, type Subject } from '../../play/model/subject';
import { mayBeOnSelf, type SpellEffect, type SubjectCount } from '../../rules/effects/table';
import { actor, campaign } from '../../storage/store';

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

export function Subjects(props: {
  takes: SubjectCount;
  effects: SpellEffect[];
  value: Subject[];
  onChange: (subjects: Subject[]) => void;
}): JSX.Element {
  const offered = (): Subject[] => [
    ...castersByName(campaign())
      .filter(({ id }) => id !== actor().id || mayBeOnSelf(props.effects))
      .map(asSubject),
    ...campaign().header.names.map((name) => ({ casterId: null, name })),
  ];
  const isPicked = (subject: Subject): boolean => props.value.some((each) => sameSubject(each, subject));
  const named = (): Subject[] => props.value.filter(({ name }) => name);
  const toggle = (subject: Subject): void =>
    props.onChange(
      isPicked(subject)
        ? props.value.filter((each) => !sameSubject(each, subject))
        : [...(props.takes === 'several' ? named() : []), subject],
    );
  const typed = (): Subject | undefined => named().find((each) => !offered().some((other) => sameSubject(each, other)));
  return (
    <Show when={props.takes !== 'none'}>
      <div class="chips" role="group" aria-label="Subject">
        <For each={offered()}>
          {(subject) => (
            <label class="chip">
              <input type="checkbox" checked={isPicked(subject)} onChange={() => toggle(subject)} />
              <bdi>{subject.casterId === actor().id ? 'Me' : subject.name}</bdi>
            </label>
          )}
        </For>
      </div>
      <OptionalText
        label="Subject’s name"
        value={typed()?.name ?? ''}
        onChange={(name) =>
          props.onChange([
            ...(props.takes === 'several' ? named().filter((each) => each !== typed()) : []),
            { casterId: null, name },
          ])
        }
      />
    </Show>
  );
}
