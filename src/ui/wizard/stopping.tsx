import { type JSX, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import { isBinding } from '../../play/model/caster';
import type { Task } from '../../play/model/task';
import { actor } from '../../storage/store';
import { Button } from '../kit/controls';
import { go } from '../shell/router';

function givingUp(task: Task): string {
  const { offered } = task.kind === 'release' ? task.target : {};
  return offered ? 'Not this time' : 'Let the spell go to waste';
}

/** The ways in which a task can be disturbed or given up. */
export function Stopping(props: { task: Task; send: (action: Action) => unknown }): JSX.Element {
  const on = (): { casterId: string; taskId: string } => ({ casterId: actor().id, taskId: props.task.id });
  const stop = (): unknown => props.send({ type: 'abandon', ...on(), gmAllows: isBinding(props.task) });
  const label = (freely: string): string => (isBinding(props.task) ? 'The GM waives it' : freely);
  return (
    <Show
      when={props.task.timed}
      fallback={
        <Button kind="quiet" onClick={() => stop()}>
          {label(givingUp(props.task))}
        </Button>
      }
    >
      <div class="buttons stopping">
        <Show when={!props.task.distracted && !props.task.secretDice}>
          <Button onClick={() => props.send({ type: 'distract', ...on() })}>Interrupted</Button>
        </Show>
        <Button onClick={() => go('hit')}>I’m hit</Button>
        <Button onClick={stop}>{label('Abandon')}</Button>
      </div>
    </Show>
  );
}
