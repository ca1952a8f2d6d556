import { Index, type JSX, Show } from 'solid-js';
import type { Subject } from '../../play/subject';
import { kindOf } from '../../rules/effects/table';
import type { Question } from '../../rules/stage';
import { campaign, caster } from '../../storage/store';
import { Fold } from '../blocks';
import { type Chip, Chips, Stepper } from '../controls';
import { SubjectName, Subjects } from './choices';
import type { OptionsProps } from './options';

function Asked(props: OptionsProps<'release'> & { question: Question }): JSX.Element {
  const value = (): number => props.choices.answers[props.question.key] ?? props.question.initial;
  const answer = (to: number): void =>
    props.choose({ answers: { ...props.choices.answers, [props.question.key]: to } });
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

/** Draws whatever the next stage asks, and so serves every kind of effect. */
export function ReleaseOptions(props: OptionsProps<'release'>): JSX.Element {
  const questions = (minor: boolean): Question[] =>
    (props.state.remaining[0]?.asks ?? []).filter((each) => Boolean(each.minor) === minor);
  const hasSubject = (): boolean =>
    !props.target.onArea && props.target.effects.some((effect) => kindOf(effect).hasSubject);
  const anyNames = (): boolean =>
    caster().subjects.length + Object.keys(campaign().casters).length > 1 || props.choices.subject.name !== '';
  const setSubject = (subject: Subject): void => props.choose({ subject });
  return (
    <>
      <Index each={questions(false)}>{(question) => <Asked {...props} question={question()} />}</Index>
      <Show when={hasSubject() && anyNames()}>
        <Subjects withMe={false} value={props.choices.subject} onChange={setSubject} />
      </Show>
      <Show when={hasSubject() || questions(true).length}>
        <Fold summary={questions(true).length ? 'Subject’s name and size' : 'Name the subject'}>
          <SubjectName value={props.choices.subject} onChange={setSubject} />
          <Index each={questions(true)}>{(question) => <Asked {...props} question={question()} />}</Index>
        </Fold>
      </Show>
    </>
  );
}
