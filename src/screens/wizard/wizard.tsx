import { createEffect, For, type JSX, on, Show } from 'solid-js';
import { createDrawn } from '../../device/paint';
import { ME } from '../../play/caster';
import { canCorrect } from '../../play/game';
import type { Entry } from '../../play/journal';
import type { Plan } from '../../play/tasks/plan';
import { type TaskState, rolledTogether } from '../../play/tasks/state';
import { fatigueOf } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { campaign, caster, ledger, settings } from '../../storage/store';
import { Notes } from '../../ui/blocks';
import { Button, IconButton } from '../../ui/controls';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { Outcome } from '../../ui/roll/outcome';
import { createSettling } from '../../ui/roll/pad';
import { RollPanel } from '../../ui/roll/roll-panel';
import { back, go, home } from '../../ui/router';
import { act, undo } from '../../ui/act';
import { createWizard, obstacleTo, type StepProps } from './create-wizard';
import { Obstacles, Overrides } from './gm';
import { Options } from './options';
import { Stopping } from '../../ui/wizard/stopping';
import { TaskClock } from './task-clock';
import './task.css';

const Steps = (props: { state: TaskState }): JSX.Element => (
  <Show when={props.state.stages.length > 1}>
    <ol class="steps" aria-label="Steps">
      <For each={props.state.stages}>
        {({ key, label }) => (
          <li aria-current={props.state.remaining[0]?.key === key ? 'step' : undefined}>
            <Show when={!props.state.remaining.some((stage) => stage.key === key)}>
              <Icon name="check" />
            </Show>
            {label}
          </li>
        )}
      </For>
    </ol>
  </Show>
);

function Panel(props: StepProps): JSX.Element {
  const pin = async (): Promise<void> => {
    if (await act({ type: 'pin', modifier: campaign().header.pinned + props.flow.modifier() }))
      props.flow.setModifier(0);
  };
  const settling = createSettling(() => props.state.remaining[0]?.key);
  return (
    <Show when={props.state.remaining[0]}>
      {(stage) => (
        <>
          <Show
            when={
              stage().key === 'aim' &&
              props.plan.kind === 'release' &&
              props.plan.spell.aimed?.skill === 'gaze' &&
              props.plan
            }
          >
            {(plan) => (
              <div class="on-myself spread">
                <small>On yourself, it needs no aiming.</small>
                <Button
                  icon="person"
                  off={settling()}
                  onClick={() => props.flow.answer({ ...plan(), subject: ME }, [{ by: 'tap' }])}
                >
                  {ME}
                </Button>
              </div>
            )}
          </Show>
          <RollPanel
            stage={stage()}
            together={rolledTogether(props.state.remaining)}
            round={`${props.plan.kind}/${stage().key}/${Boolean(props.flow.task()?.uncalled)}`}
            obstacle={obstacleTo(props)}
            gmAllows={props.plan.gm.allows}
            awaitsCall={Boolean(props.flow.task()?.uncalled)}
            modifier={props.flow.modifier()}
            onModifier={props.flow.setModifier}
            onPin={() => void pin()}
            onAnswers={(answers) => void props.flow.answer(props.plan, answers)}
          />
        </>
      )}
    </Show>
  );
}

function Afterwards(props: { next?: JSX.Element }): JSX.Element {
  let buttons!: HTMLDivElement;
  const settling = createSettling(() => null);
  createEffect(() => buttons.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true }));
  return (
    <div class="stack" ref={buttons} classList={{ settling: settling() }}>
      {props.next}
      <div class="roll-foot">
        <Button kind="primary" off={settling()} onClick={home}>
          Done
        </Button>
      </div>
    </div>
  );
}

function energyText(): string {
  const { fp, hp, sheet, stones } = caster();
  const names = poolNames(settings());
  const fatigue = fatigueOf(fp, sheet.fp);
  return [
    `${names.fp} ${fp}/${sheet.fp}${fatigue === 'fresh' ? '' : `, ${fatigue}`}`,
    `${names.hp} ${hp}/${sheet.hp}`,
    ...stones.map((stone) => `${stone.name} ${stone.charge}/${stone.capacity}`),
  ].join(' · ');
}

/** Without a roll, the outcome card already bears the entry's title. */
const titleAfter = (entry: Entry | undefined): string =>
  entry?.rolls.length ? entry.title : entry ? 'Result' : 'Nothing is under way';

interface WizardProps {
  start?: Plan;
  taskId?: string;
  /** Shown until the task begins. */
  children?: JSX.Element;
  /** What to offer besides "Done" at the end. */
  next?: JSX.Element;
}

/** The frame that every task shares: result, steps, choices, time, and the roll panel. */
export function Wizard(props: WizardProps): JSX.Element {
  const flow = createWizard(() => props.start, props.taskId);
  // A roll's result is not kept waiting for the choices of whatever follows from it.
  const drawn = createDrawn(() => flow.step()?.plan.kind);
  createEffect(on(flow.entry, () => scrollTo(0, 0), { defer: true }));
  return (
    <Page
      class={flow.step() ? 'wizard' : 'wizard finished'}
      title={flow.step()?.state.title ?? titleAfter(flow.entry())}
      onBack={() => ((flow.task() ?? flow.entry()) ? home() : back())}
      aside={
        <Show when={flow.entry() && flow.entry()?.id === ledger().last?.id}>
          <Show when={canCorrect(ledger())}>
            <Button kind="quiet" onClick={() => go('correct')}>
              Correct
            </Button>
          </Show>
          <IconButton icon="undo" label="Undo" onClick={() => void undo()} />
        </Show>
      }
      footer={
        <Show when={flow.step()} fallback={<Afterwards next={props.next} />}>
          {(step) => <Panel flow={flow} {...step()} />}
        </Show>
      }
    >
      <div role="status">
        <Show when={(Boolean(flow.entry()?.rolls.length) || !flow.task()?.timed) && flow.entry()} keyed>
          {(entry) => <Outcome entry={entry} />}
        </Show>
      </div>
      <Show when={flow.step()} fallback={<small class="centred">{energyText()}</small>}>
        {(step) => (
          <>
            <Steps state={step().state} />
            <Obstacles flow={flow} {...step()} />
            <Notes kind="warning" notes={step().state.warnings} />
            <TaskClock flow={flow} {...step()} />
            <Show when={flow.task()?.timed && flow.task()}>
              {(task) => <Stopping task={task()} send={flow.send} />}
            </Show>
            <Show when={drawn()}>
              <div class="choices stack">
                <Show when={!flow.locked()}>
                  <Options flow={flow} {...step()} />
                </Show>
                <Show when={flow.task()} fallback={props.children}>
                  {(task) => (
                    <Show when={!task().timed}>
                      <Stopping task={task()} send={flow.send} />
                    </Show>
                  )}
                </Show>
                <Overrides flow={flow} {...step()} />
              </div>
            </Show>
          </>
        )}
      </Show>
    </Page>
  );
}
