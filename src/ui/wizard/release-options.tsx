import { type Accessor, Index, type JSX, Show } from 'solid-js';
import type { Subject } from '../../play/model/subject';
import { unpaidSpell } from '../../play/tasks/release';
import { effectKindOf, effectsNow, mayBeOnSelf } from '../../rules/effects/table';
import type { Question } from '../../rules/stage';
import { listed } from '../../rules/words';
import { campaign } from '../../storage/store';
import { Fold } from '../kit/blocks';
import { type Chip, Chips, Stepper } from '../kit/controls';
import { EffectButtons } from '../running/upkeep';
import { SubjectName, Subjects } from './choices';
import type { OptionsProps } from './options';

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

type ReleaseProps = Omit<OptionsProps<'release'>, 'stateWith'> & {
  /** The spell is not cast yet. */
  beforehand?: boolean;
};

/** Draws whatever the next stage asks, and so serves every kind of effect. */
export function ReleaseOptions(props: ReleaseProps): JSX.Element {
  const questions = (minor: boolean): Question[] =>
    (props.state.remaining[0]?.asks ?? []).filter((each) => Boolean(each.minor) === minor);
  const hasSubject = (): boolean =>
    !props.target.onArea &&
    !props.target.on &&
    effectsNow(props.target.effects).some((effect) => effectKindOf(effect).hasSubject);
  // Once it is cast, an aimed spell has its own button for the caster.
  const withMe = (): boolean =>
    mayBeOnSelf(props.target.effects) &&
    (Boolean(props.beforehand) || !props.state.stages.some((stage) => stage.type === 'roll' && stage.offersSelf));
  const anyNames = (): boolean =>
    withMe() ||
    campaign().header.names.length + Object.keys(campaign().casters).length > 1 ||
    props.choices.subject.name !== '';
  const asked = (question: Accessor<Question>): JSX.Element => (
    <Asked
      question={question()}
      value={props.choices.answers[question().key]}
      onChange={(to) => props.choose({ answers: { ...props.choices.answers, [question().key]: to } })}
    />
  );
  // What was answered before the cast is stated, and can still be changed in the fold.
  const settled = (): boolean => Boolean(props.target.asked) && !props.beforehand && !props.state.attempt.passed.length;
  const foldTitle = (): string => {
    if (settled()) return questions(false).length ? 'Change the range or the subject' : 'Change the subject';
    const parts = [...(hasSubject() ? ['name'] : []), ...questions(true).map(({ label, minor }) => minor ?? label)];
    return questions(true).length ? `Subject’s ${listed(parts)}` : 'Name the subject';
  };
  const setSubject = (subject: Subject): void => props.choose({ subject });
  const Chief = (): JSX.Element => (
    <>
      <Show when={unpaidSpell(props.state.attempt)}>{(running) => <EffectButtons {...running()} />}</Show>
      <Index each={questions(false)}>{asked}</Index>
      <Show when={hasSubject() && anyNames()}>
        <Subjects withMe={withMe()} value={props.choices.subject} onChange={setSubject} />
      </Show>
    </>
  );
  return (
    <>
      <Show when={!settled()}>
        <Chief />
      </Show>
      <Show
        when={!props.beforehand && (hasSubject() || questions(true).length || (settled() && questions(false).length))}
      >
        <Fold summary={foldTitle()}>
          <Show when={settled()}>
            <Chief />
          </Show>
          <Show when={hasSubject()}>
            <SubjectName value={props.choices.subject} onChange={setSubject} />
          </Show>
          <Index each={questions(true)}>{asked}</Index>
        </Fold>
      </Show>
    </>
  );
}
