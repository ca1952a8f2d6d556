import { type JSX, lazy, Show } from 'solid-js';
import { tooLowToRoll } from '../../play/tasks/judge';
import { caster } from '../../storage/store';
import { Button, LazyFold, Notes } from '../../ui/controls';
import { GmAllows } from '../../ui/gm-allows';
import { replace } from '../../ui/router';
import type { StepProps } from './create-wizard';

const OverrideFields = lazy(() => import('./override-fields'));

export function Obstacles(props: StepProps): JSX.Element {
  const objections = (): string[] => {
    const [next] = props.outlook.remaining;
    return [
      ...props.outlook.objections,
      ...(next && tooLowToRoll(next) ? ['There is no roll below a target of 3.'] : []),
    ];
  };
  return (
    <>
      <Show when={props.outlook.busyWith}>
        {(task) => (
          <>
            <Notes
              kind="ban"
              notes={[`${caster().sheet.name} can do one thing at a time, and is busy: ${task().title}.`]}
            />
            <Button onClick={() => replace('task', task().id)}>Finish or abandon it</Button>
          </>
        )}
      </Show>
      <Notes kind="info" notes={props.outlook.questions} />
      <GmAllows
        objections={objections()}
        value={props.plan.gm.allows}
        onChange={(allows) => props.flow.choose({ gm: { ...props.plan.gm, allows } })}
      />
    </>
  );
}

export const Stopping = (props: StepProps): JSX.Element => (
  <div class="buttons stopping">
    <Show when={props.plan.kind === 'ritual' && !props.flow.task()?.distracted}>
      <Button onClick={() => props.flow.send({ type: 'distract', ...props.flow.on(props.plan) })}>Distracted</Button>
    </Show>
    <Show when={props.outlook.timed}>
      <Button onClick={() => props.flow.send({ type: 'abandon', ...props.flow.on(props.plan), interrupted: true })}>
        Interrupted
      </Button>
    </Show>
    <Button onClick={() => props.flow.send({ type: 'abandon', ...props.flow.on(props.plan), interrupted: false })}>
      {props.plan.kind === 'backfire' ? 'Leave it to the GM' : 'Abandon'}
    </Button>
  </div>
);

export const Overrides = (props: StepProps): JSX.Element => (
  <Show when={(props.outlook.cost ?? props.outlook.seconds) !== undefined}>
    <LazyFold
      summary={
        (props.plan.gm.cost ?? props.plan.gm.seconds) === null
          ? 'GM sets the cost or time'
          : 'The GM has set the cost or time'
      }
    >
      <OverrideFields {...props} />
    </LazyFold>
  </Show>
);
