import { Index, type JSX, Show } from 'solid-js';
import { answerKey } from '../../play/model/subject';
import type { Released } from '../../play/model/task';
import { stagesToCome } from '../../play/tasks/state';
import type { Question } from '../../rules/stage';
import { type Chip, Chips, Stepper } from '../kit/controls';
import { Subjects } from './choices';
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

export function ReleaseOptions(
  props: OptionsProps<'release'> | OptionsProps<'activate'> | OptionsProps<'trigger'>,
): JSX.Element {
  const spell = (): Released | undefined =>
    [props.state, props.state.next].flatMap((state) =>
      state?.attempt.target && 'effects' in state.attempt.target ? state.attempt.target : [],
    )[0];
  const keyOf = (question: Question): string => answerKey(question, spell()?.done ?? 0);
  return (
    <>
      <Show when={spell()}>
        {(cast) => (
          <Subjects
            takes={cast().takesSubjects}
            effects={cast().effects}
            value={props.choices.subjects}
            onChange={(subjects) => props.choose({ subjects })}
          />
        )}
      </Show>
      <Index each={stagesToCome(props.state).flatMap(({ asks = [] }) => asks)}>
        {(question) => (
          <Asked
            question={question()}
            value={props.choices.answers[keyOf(question())]}
            onChange={(to) => props.choose({ answers: { ...props.choices.answers, [keyOf(question())]: to } })}
          />
        )}
      </Index>
    </>
  );
}
