import { type JSX, Show } from 'solid-js';
import type { Action } from '../../play/actions';
import type { Task } from '../../play/tasks/plan';
import { caster } from '../../storage/store';
import { Button } from '../controls';

/** The ways in which a task can be disturbed or given up. */
export function Stopping(props: { task: Task; send: (action: Action) => unknown }): JSX.Element {
  const on = (): { casterId: string; taskId: string } => ({ casterId: caster().id, taskId: props.task.id });
  const stop = (interrupted: boolean): unknown => props.send({ type: 'abandon', ...on(), interrupted });
  return (
    <Show
      when={props.task.timed}
      fallback={
        <Button kind="quiet" onClick={() => stop(false)}>
          {props.task.kind === 'backfire' ? 'Leave it to the GM' : 'Let the spell go to waste'}
        </Button>
      }
    >
      <div class="buttons stopping">
        <Show when={props.task.kind === 'ritual' && !props.task.distracted}>
          <Button onClick={() => props.send({ type: 'distract', ...on() })}>Distracted</Button>
        </Show>
        <Button onClick={() => stop(true)}>Interrupted</Button>
        <Button onClick={() => stop(false)}>Abandon</Button>
      </div>
    </Show>
  );
}
