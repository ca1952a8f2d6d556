import { type JSX, Show } from 'solid-js';
import type { Objection } from '../../play/model/objections';
import { rollObjections } from '../../rules/stage';
import { span } from '../../rules/time';
import { capitalised } from '../../rules/words';
import { caster } from '../../storage/store';
import { GmAllows } from '../../ui/actions/gm-allows';
import { objectionTexts } from '../../ui/actions/preview';
import { LazyFold, Notes } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { replace } from '../../ui/shell/router';
import type { StepProps } from './create-wizard';
import { OverrideFields } from './override-fields';
import { StartByTurns } from './task-clock';

export function Obstacles(props: StepProps): JSX.Element {
  const objections = (): Objection[] => [...props.state.objections, ...rollObjections(props.state.remaining[0])];
  return (
    <>
      <Show when={props.state.busyWith}>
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
      <Notes kind="info" notes={objectionTexts(props.state.questions)} />
      <GmAllows
        objections={props.state.locked && props.plan.choices.gm.allows ? [] : objections()}
        value={props.plan.choices.gm.allows}
        onChange={(allows) => props.flow.override({ allows })}
      />
    </>
  );
}

/** Time, materials, payment and overrides, under one line that states them. */
export function Particulars(props: StepProps & { stated: string[]; children: JSX.Element }): JSX.Element {
  const line = (): string => {
    const { cost, seconds } = props.plan.choices.gm;
    const overrides = (cost ?? seconds) === null ? 'GM’s overrides' : 'overridden by the GM';
    return [props.state.seconds && span(props.state.seconds), ...props.stated, overrides].filter(Boolean).join(' · ');
  };
  return (
    <Show when={(props.state.cost ?? props.state.seconds) !== undefined}>
      <LazyFold summary={capitalised(line())}>
        {props.children}
        <StartByTurns flow={props.flow} plan={props.plan} state={props.state} />
        <OverrideFields flow={props.flow} plan={props.plan} state={props.state} />
      </LazyFold>
    </Show>
  );
}
