import { createEffect, createSignal, type JSX, Show, untrack } from 'solid-js';
import type { Missile } from '../../play/model/books';
import { casterOf } from '../../play/model/caster';
import { answerKey, type Subject } from '../../play/model/subject';
import type { Choices, Task } from '../../play/model/task';
import { planFor, withChoices } from '../../play/tasks/remembered';
import { capitalised } from '../../rules/words';
import { actor } from '../../storage/store';
import { attempt, undo } from '../../ui/actions/act';
import { taskScene } from '../../ui/actions/preview';
import { AmountPad } from '../../ui/kit/amount-pad';
import { LazyFold } from '../../ui/kit/blocks';
import { Button, Chips } from '../../ui/kit/controls';
import { createSettling } from '../../ui/roll/pad';
import { InHand } from '../../ui/running/in-hand';
import { addressOf, carry, replace, visit } from '../../ui/shell/router';
import { Subjects } from '../../ui/wizard/choices';
import { leave } from './actor';
import type { Flow, Start } from './create-wizard';

/** What the GM may still say of a spell that has landed: its subject's DR, or that it has caught someone else. */
export function SecondThoughts(props: { flow: Flow }): JSX.Element {
  const takesDr = (): boolean => Boolean(props.flow.entry()?.keyFigure?.takesDr);
  const [caught, setCaught] = createSignal<Subject[]>([]);
  const summary = (): string =>
    [takesDr() && 'enter its DR', props.flow.landed() && 'add a subject'].filter(Boolean).join(', or ');
  const subjects = (): Subject[] => props.flow.landed()?.choices.subjects ?? [];
  const [picked, setPicked] = createSignal<number>();
  /** The place in the list of the subject whose DR is asked: the latest, unless another is picked. */
  const whose = (): number => Math.min(picked() ?? Infinity, Math.max(0, (props.flow.landed()?.target.done ?? 1) - 1));

  function giveDr(dr: number): Promise<unknown> {
    const figures = { [answerKey({ key: 'dr', perSubject: true }, whose())]: dr };
    return attempt((storage) => storage.correct({ back: Infinity, figures }));
  }

  async function addSubjects(task: Task<'release'>): Promise<void> {
    await props.flow.answer(withChoices(task, { subjects: [...task.choices.subjects, ...caught()] }), []);
    setCaught([]);
  }

  return (
    <Show when={summary()}>
      <LazyFold summary={capitalised(summary())}>
        <Show when={takesDr()}>
          <Show when={subjects().length > 1}>
            <Chips
              label="Whose DR?"
              chips={subjects().map(({ name }, value) => ({ value, label: name || 'Someone' }))}
              value={whose()}
              onChange={setPicked}
            />
          </Show>
          <AmountPad label="Its DR" from={0} submit={(dr) => `DR ${dr}`} onPick={giveDr} />
        </Show>
        <Show when={props.flow.landed()}>
          {(task) => (
            <>
              <Subjects
                label="It also catches"
                takes="several"
                spell={task().target}
                except={task().choices.subjects}
                value={caught()}
                onChange={setCaught}
              />
              <Button off={!caught().length} onClick={() => addSubjects(task())}>
                Add {caught().length > 1 ? 'them' : 'this subject'}
              </Button>
            </>
          )}
        </Show>
      </LazyFold>
    </Show>
  );
}

/** The likely next steps, once a task is over. */
export function Afterwards(props: {
  start: Start | undefined;
  again: Partial<Choices>;
  canUndo: boolean;
  next?: JSX.Element;
}): JSX.Element {
  let buttons!: HTMLDivElement;
  const { path } = untrack(visit);
  const settling = createSettling(() => null);
  const missile = (): Missile | null | undefined => casterOf(actor())?.books.missile;
  const repeats = (): boolean =>
    Boolean(
      props.start &&
      !missile() &&
      props.start.kind !== 'wound' &&
      planFor(taskScene(), props.start.kind, props.start.targetId, props.again),
    );
  const repeat = (): void => {
    carry({ choices: props.again });
    replace(...addressOf(path));
  };
  createEffect(() => buttons.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true }));

  return (
    <div class="stack" ref={buttons} classList={{ settling: settling() }}>
      {props.next}
      <Show when={missile()}>{(held) => <InHand missile={held()} open={replace} />}</Show>
      <div class="roll-foot">
        <Show when={props.canUndo}>
          <Button off={settling()} icon="undo" onClick={undo}>
            Undo
          </Button>
        </Show>
        <Show when={repeats()}>
          <Button off={settling()} onClick={repeat}>
            Again
          </Button>
        </Show>
        <Button kind={missile() ? undefined : 'primary'} off={settling()} onClick={() => leave(props.start)}>
          Done
        </Button>
      </div>
    </div>
  );
}
