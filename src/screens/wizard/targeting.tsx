import { Index, type JSX, Show } from 'solid-js';
import { answerKey, SOMEONE, type Subject, type Targeting } from '../../play/model/subject';
import type { Plan, Released } from '../../play/model/task';
import { stagesToCome, type TaskState } from '../../play/tasks/state';
import type { Question } from '../../rules/stage';
import { Asked, Subjects } from '../../ui/wizard/choices';
import type { StepProps } from './create-wizard';

// On whom a spell is to land, and what its effects ask. It is the same before the casting and after it.

/** The spell that this task resolves, or that its success will. */
const spellOf = (state: TaskState | undefined): Released | undefined => {
  const target = state?.attempt.target;
  return target && 'effects' in target ? target : state && spellOf(state.next);
};

const targetingIn = ({ choices }: Plan): Targeting | undefined => ('answers' in choices ? choices : undefined);

export function Whom(props: StepProps): JSX.Element {
  const spell = (): Released | undefined => spellOf(props.state);
  const takes = (): 'one' | 'several' | undefined => {
    const { takesSubjects, done } = spell() ?? {};
    // Those who have had their turn cannot be taken off the list.
    return takesSubjects === 'none' || done ? undefined : takesSubjects;
  };
  const subjects = (): Subject[] => {
    const picked = targetingIn(props.plan)?.subjects ?? [];
    return picked.length || spell()?.onArea ? picked : [SOMEONE];
  };
  return (
    <Show when={targetingIn(props.plan) && takes() && spell()}>
      {(cast) => (
        <Subjects
          label={takes() === 'one' ? 'On whom?' : 'Whom does it catch?'}
          takes={takes() ?? 'one'}
          spell={cast()}
          value={subjects()}
          onChange={(picked) => props.flow.choose({ subjects: picked })}
        />
      )}
    </Show>
  );
}

/** With `minor`, those that are seldom changed, and otherwise the rest. */
export function Questions(props: StepProps & { minor?: boolean }): JSX.Element {
  const keyOf = (question: Question): string => answerKey(question, spellOf(props.state)?.done ?? 0);
  const questions = (): Question[] => {
    const asked = stagesToCome(props.state).flatMap(({ asks = [] }) => asks);
    return [...new Map(asked.map((each) => [each.key, each])).values()].filter(
      ({ minor }) => Boolean(minor) === Boolean(props.minor),
    );
  };
  return (
    <Show when={targetingIn(props.plan)}>
      {(targeting) => (
        <Index each={questions()}>
          {(question) => (
            <Asked
              question={question()}
              value={targeting().answers[keyOf(question())]}
              onChange={(to) => props.flow.choose({ answers: { ...targeting().answers, [keyOf(question())]: to } })}
            />
          )}
        </Index>
      )}
    </Show>
  );
}
