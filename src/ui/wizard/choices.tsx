import { createMemo, createSignal, createUniqueId, Index, type JSX, Show } from 'solid-js';
import { GM } from '../../play/model/actors';
import { cardsByName, castersByName, hasCard } from '../../play/model/campaign';
import { cardName } from '../../play/model/card';
import { asSubject, casterOf } from '../../play/model/caster';
import { sameSubject, SOMEONE, type Subject } from '../../play/model/subject';
import type { Released } from '../../play/model/task';
import { isHarmful, mayBeOnSelf } from '../../rules/effects/table';
import type { Question } from '../../rules/stage';
import { sameName } from '../../rules/words';
import { actor, campaign } from '../../storage/store';
import { type Chip, Chips, showChecked, Stepper } from '../kit/controls';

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

/** A row of chips that ends in "+ Name", which opens a field. What is typed counts at once. */
export function OrName(props: {
  label: string;
  field: string;
  role: 'radiogroup' | 'group';
  onType: (name: string) => void;
  children: JSX.Element;
}): JSX.Element {
  const id = createUniqueId();
  const [typed, setTyped] = createSignal<string>();
  return (
    <div class="choice" role={props.role} aria-labelledby={id} ref={showChecked}>
      <span class="label" id={id}>
        {props.label}
      </span>
      <div class="or-name sideways">
        <div class="chips" onChange={() => setTyped(undefined)}>
          {props.children}
        </div>
        <button type="button" class="chip" aria-expanded={typed() !== undefined} onClick={() => setTyped('')}>
          + Name
        </button>
      </div>
      <Show when={typed() !== undefined}>
        <div ref={(field) => queueMicrotask(() => field.querySelector('input')?.focus())}>
          <OptionalText
            label={props.field}
            placeholder=""
            value={typed() ?? ''}
            onChange={(name) => props.onType(setTyped(name))}
          />
        </div>
      </Show>
    </div>
  );
}

interface SubjectsProps {
  label: string;
  takes: 'one' | 'several';
  spell: Pick<Released, 'effects' | 'among'>;
  /** Those whom it has already dealt with. */
  except?: Subject[];
  value: Subject[];
  onChange: (subjects: Subject[]) => void;
}

const isSame = (a: Subject, b: Subject): boolean => sameSubject(a, b) || (!a.name && !b.name);

/** The likely come first: oneself for a kind spell, and a foe for a harmful one. */
function likelySubjects({ spell: { effects, among }, takes }: SubjectsProps): Subject[] {
  if (among) return among;
  const casters = castersByName(campaign()).map(asSubject);
  const me = casters.filter(({ casterId }) => casterId === actor().id && (takes === 'several' || mayBeOnSelf(effects)));
  // A player who has a card hears the result read out, even if an old copy of them is here too.
  const isGms = casterOf(actor())?.rival ?? actor().id === GM;
  const here = casters.filter(({ casterId, name }) => casterId !== actor().id && !(isGms && hasCard(campaign(), name)));
  const unlisted = (names: string[], listed: Subject[]): Subject[] =>
    names.filter((name) => !listed.some((each) => sameName(each.name, name))).map((name) => ({ casterId: null, name }));
  const others = [...unlisted(cardsByName(campaign()).map(cardName), [...me, ...here]), ...here];
  const named = unlisted(campaign().header.names, others);
  return isHarmful(effects) ? [SOMEONE, ...named, ...others, ...me] : [...me, ...others, ...named, SOMEONE];
}

export function Subjects(props: SubjectsProps): JSX.Element {
  const name = createUniqueId();
  const isPicked = (subject: Subject): boolean => props.value.some((each) => isSame(each, subject));
  const offered = createMemo(() => {
    const likely = likelySubjects(props).filter((subject) => !props.except?.some((each) => sameSubject(each, subject)));
    return [...props.value.filter((subject) => !likely.some((each) => isSame(each, subject))), ...likely];
  });
  /** Naming someone says who the unnamed subject was. */
  const withSubject = (subject: Subject, others: Subject[]): Subject[] => [
    ...(props.takes === 'several' ? others.filter((each) => each.name) : []),
    subject,
  ];
  let typed: Subject = SOMEONE;
  function type(words: string): void {
    const others = props.value.filter((each) => !isSame(each, typed));
    typed = { casterId: null, name: words.trim() };
    props.onChange(withSubject(typed, others));
  }
  function toggle(subject: Subject): void {
    typed = SOMEONE;
    props.onChange(
      isPicked(subject) ? props.value.filter((each) => !isSame(each, subject)) : withSubject(subject, props.value),
    );
  }
  return (
    <OrName
      label={props.label}
      field="Subject’s name"
      role={props.takes === 'one' ? 'radiogroup' : 'group'}
      onType={type}
    >
      <Index each={offered()}>
        {(subject) => (
          <label class="chip">
            <input
              type={props.takes === 'one' ? 'radio' : 'checkbox'}
              name={name}
              checked={isPicked(subject())}
              onChange={() => toggle(subject())}
            />
            <bdi>{subject().casterId === actor().id ? 'Me' : subject().name || 'Someone'}</bdi>
          </label>
        )}
      </Index>
    </OrName>
  );
}

export function Asked(props: {
  question: Question;
  value: number | null | undefined;
  onChange: (value: number) => void;
}): JSX.Element {
  const value = (): number => props.value ?? props.question.initial;
  const answer = (to: number): void => props.onChange(to);
  const bounds = (): [number, number] | false =>
    typeof props.question.among[0] === 'number' && (props.question.among as [number, number]);
  return (
    <Show
      when={bounds()}
      fallback={
        <div class="sideways">
          <Chips
            label={props.question.label}
            chips={props.question.among as Chip<number>[]}
            value={value()}
            onChange={answer}
          />
        </div>
      }
    >
      {(range) => (
        <Stepper
          label={props.question.label}
          value={value()}
          text={props.question.text?.(value())}
          min={range()[0]}
          max={range()[1]}
          onChange={answer}
        />
      )}
    </Show>
  );
}
