import { type Component, createEffect, createMemo, type JSX, on, Show, untrack } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { createDrawn } from '../../device/paint';
import type { Objection } from '../../play/model/objections';
import type { Running } from '../../play/model/running-spells';
import type { Kind, Task } from '../../play/model/task';
import { unpaidSpell } from '../../play/tasks/running';
import { rolledTogether, stagesToCome, type TaskState } from '../../play/tasks/state';
import { rollObjections } from '../../rules/stage';
import { actAs, actor, campaign, caster, ledger } from '../../storage/store';
import { act, actQuietly, undo } from '../../ui/actions/act';
import { GmAllows } from '../../ui/actions/gm-allows';
import { objectionTexts } from '../../ui/actions/preview';
import Conditions from '../../ui/body/conditions';
import { ChecksContext } from '../../ui/form/checks';
import { DurationField, OptionalNumber } from '../../ui/form/fields';
import { LazyFold, Notes, Section } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { RollPanel } from '../../ui/roll/roll-panel';
import { EffectButtons } from '../../ui/running/upkeep';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Page } from '../../ui/shell/page';
import { back, go, replace, visit } from '../../ui/shell/router';
import type { TaskView } from '../../ui/wizard/options';
import { StopButton } from '../../ui/wizard/stopping';
import { TASK_VIEWS } from '../task-views';
import { actorFor, leave } from './actor';
import { Afterwards, SecondThoughts } from './afterwards';
import { cannotGoOn, createWizard, type Start, type StepProps } from './create-wizard';
import { createTaskEntries, Result, SoFar } from './result';
import { revealFold } from './reveal-fold';
import { RollsToCome } from './rolls-to-come';
import { Questions, Whom } from './targeting';
import { MoreTime, TaskClock } from './task-clock';
import './task.css';

/** A view is only ever given a task of its own kind. */
const viewOf = (kind: Kind | undefined): TaskView<Kind> => (kind ? ((TASK_VIEWS[kind] ?? {}) as TaskView<Kind>) : {});

/** One part of a view, for as long as its choices can be changed. */
const Part = (props: StepProps & { part: 'Spell' | 'Options' | 'Paying' | 'More' }): JSX.Element => (
  <Show when={!props.state.locked}>
    <Dynamic
      component={viewOf(props.plan.kind)[props.part]}
      target={props.state.attempt.target}
      choices={props.plan.choices}
      state={props.state}
      choose={props.flow.choose}
      stateWith={(choices) => props.flow.stateWith(choices) ?? props.state}
    />
  </Show>
);

/** What warns or forbids stands beside the pad, where it cannot be missed and moves no choice. */
function Obstacles(props: StepProps): JSX.Element {
  const objections = (): Objection[] => [...props.state.objections, ...rollObjections(props.state.remaining[0])];
  return (
    <div class="obstacles" aria-live="polite">
      <Show when={props.state.busyWith}>
        {(task) => (
          <>
            <Notes kind="ban" notes={[`${caster().sheet.name} is busy: ${task().title}.`]} />
            <Button onClick={() => replace('task', task().id)}>Finish or stop it</Button>
          </>
        )}
      </Show>
      <Notes kind="info" notes={objectionTexts(props.state.questions)} />
      <Notes kind="warning" notes={objectionTexts(props.state.warnings)} />
      <GmAllows
        objections={props.state.locked && props.plan.choices.gm.allows ? [] : objections()}
        value={props.plan.choices.gm.allows}
        onChange={(allows) => props.flow.override({ allows })}
      />
    </div>
  );
}

function Panel(props: StepProps): JSX.Element {
  const modifier = (): number => props.plan.choices.gm.modifier;
  const pin = async (): Promise<void> => {
    if (await act({ type: 'pin', modifier: campaign().header.pinned + modifier() }))
      props.flow.override({ modifier: 0 });
  };
  return (
    <>
      <Obstacles {...props} />
      <Show when={props.state.remaining[0]}>
        {(stage) => (
          <RollPanel
            stage={stage()}
            together={rolledTogether(props.state.remaining)}
            round={`${props.plan.kind}/${stage().key}/${stage().label}/${Boolean(props.flow.task()?.secretDice)}`}
            blocked={cannotGoOn(props) || Boolean(props.state.stop)}
            gmAllows={props.plan.choices.gm.allows}
            awaitsCall={Boolean(props.flow.task()?.secretDice)}
            modifier={modifier()}
            onModifier={(value) => props.flow.override({ modifier: value })}
            onPin={() => void pin()}
            onAnswers={(answers) => void props.flow.answer(props.plan, answers)}
          />
        )}
      </Show>
    </>
  );
}

const Overrides = (props: StepProps): JSX.Element => (
  <Show when={(props.state.cost ?? props.state.seconds) !== undefined}>
    <Section title="GM’s overrides">
      <div class="columns">
        <Show when={props.state.cost !== undefined}>
          <OptionalNumber
            label="GM’s cost"
            placeholder="By the rules"
            min={0}
            max={1000}
            value={props.plan.choices.gm.cost}
            onChange={(cost) => props.flow.override({ cost })}
          />
        </Show>
        <Show when={props.state.seconds !== undefined}>
          <DurationField
            label="GM’s time"
            placeholder="Rules"
            value={props.plan.choices.gm.seconds}
            onChange={(seconds) => props.flow.override({ seconds })}
          />
        </Show>
      </div>
    </Section>
  </Show>
);

function MoreOptions(props: StepProps): JSX.Element {
  const view = (): TaskView<Kind> => viewOf(props.plan.kind);
  const hasAny = (): boolean =>
    Boolean(view().More ?? view().Before) ||
    props.state.timed ||
    stagesToCome(props.state).some(({ asks }) => asks?.some(({ minor }) => minor));
  const isOverridden = (): boolean => (props.plan.choices.gm.cost ?? props.plan.choices.gm.seconds) !== null;
  const canBeDistracted = (task: Task): boolean => task.timed && !task.distracted && !task.secretDice;
  return (
    <Show when={hasAny()}>
      <LazyFold summary={isOverridden() ? 'More options: the GM has overridden it' : 'More options'}>
        <Show when={!props.state.locked}>
          <Questions {...props} minor />
        </Show>
        <Part part="More" {...props} />
        <MoreTime {...props} />
        <Show
          when={props.flow.task()}
          fallback={<Dynamic component={view().Before} target={props.state.attempt.target} />}
        >
          {(task) => (
            <Show when={canBeDistracted(task())}>
              <Button onClick={() => actQuietly({ type: 'distract', casterId: actor().id, taskId: task().id })}>
                I’m distracted: roll Will
              </Button>
            </Show>
          )}
        </Show>
        <Overrides {...props} />
      </LazyFold>
    </Show>
  );
}

/** A spell that must be kept up before it acts again is paid for where that is asked. */
function Unpaid(props: StepProps): JSX.Element {
  const spell = (): Running | undefined => {
    const { attempt } = props.state as TaskState<'release'>;
    return props.plan.kind === 'release' && !attempt.begun ? unpaidSpell(attempt) : undefined;
  };
  return <Show when={spell()}>{(running) => <EffectButtons {...running()} />}</Show>;
}

const Choices = (props: StepProps): JSX.Element => (
  <ChecksContext.Provider value={untrack(() => props.flow.checks)}>
    <div class="choices stack" onClick={revealFold}>
      <Unpaid {...props} />
      <Part part="Spell" {...props} />
      <Show when={!props.state.locked}>
        <Whom {...props} />
        <Questions {...props} />
      </Show>
      <Part part="Options" {...props} />
      <RollsToCome state={props.state} withCost={!viewOf(props.plan.kind).Paying} />
      <Part part="Paying" {...props} />
      <TaskClock {...props} />
      <MoreOptions {...props} />
      <Show when={props.flow.task()}>{(task) => <StopButton task={task()} send={actQuietly} />}</Show>
    </div>
  </ChecksContext.Provider>
);

/** They are no act of the caster's, so what wounds ask for need not come first. */
const BARE_ROLLS: Kind[] = ['wound', 'check', 'damage'];

/** What a task that is taken up again began as. Once it is over, only its address says so. */
function resumedAs(task: Task | undefined): Start | undefined {
  const [, , screen, targetId = ''] = visit().path;
  if (screen === 'cast' || screen === 'ritual') return { kind: screen === 'cast' ? 'memory' : screen, targetId };
  return task && { kind: task.kind, targetId: task.targetId };
}

/** The frame that every task shares: what has come of it, its choices, and the roll panel. */
function Wizard(props: { start?: Start; taskId?: string }): JSX.Element {
  untrack(() => actAs(actorFor(props.start, props.taskId)));
  const flow = untrack(() => createWizard(props.start, props.taskId));
  const began = untrack(() => props.start ?? resumedAs(flow.task()));
  // A roll's result is not kept waiting for the choices of whatever follows from it.
  const drawn = createDrawn(() => flow.step()?.plan.kind);
  const entries = createTaskEntries(() => (flow.step() ? undefined : flow.entry()));
  // It outlasts the last step, whose parchment or rune may be gone by the result.
  const title = createMemo((last: string | undefined) => {
    const step = flow.step();
    return step ? (viewOf(step.plan.kind).spellName?.(step.state.attempt.target) ?? step.state.title) : last;
  });
  const isLatest = (): boolean => Boolean(flow.entry()) && flow.entry()?.id === ledger().last?.id;
  createEffect(on(flow.entry, () => scrollTo(0, 0), { defer: true }));

  return (
    <Page
      class={flow.step() ? 'wizard' : 'wizard finished'}
      title={title() ?? flow.entry()?.title ?? 'Nothing is under way'}
      onBack={() => ((flow.task() ?? flow.entry()) ? leave(props.start) : back())}
      aside={
        <Show when={flow.step() && isLatest()}>
          <IconButton icon="undo" label="Undo" onClick={() => void undo()} />
        </Show>
      }
      footer={
        <Show
          when={flow.step()}
          fallback={
            <Afterwards
              start={props.start}
              again={flow.again()}
              canUndo={isLatest()}
              next={<Dynamic component={viewOf(props.start?.kind).Next} />}
            />
          }
        >
          {(step) => <Panel flow={flow} {...step()} />}
        </Show>
      }
    >
      <div role="status">
        <Show when={flow.entry()}>
          {(entry) => (
            <Show when={flow.step()} fallback={<Result last={entry()} entries={entries()} canChange={isLatest()} />}>
              <Show when={entry().rolls.length || !flow.task()?.timed}>
                <SoFar entry={entry()} canChange={isLatest()} />
              </Show>
            </Show>
          )}
        </Show>
      </div>
      <Show when={!BARE_ROLLS.some((kind) => kind === flow.step()?.plan.kind)}>
        <Conditions open={flow.step() ? go : replace} ownOnly={Boolean(flow.step())} />
      </Show>
      <Show
        when={flow.step()}
        fallback={
          <Show when={isLatest()}>
            <SecondThoughts flow={flow} />
            <Dynamic component={viewOf(began?.kind).After} targetId={began?.targetId ?? ''} />
          </Show>
        }
      >
        {(step) => (
          <Show when={drawn()}>
            <Choices flow={flow} {...step()} />
          </Show>
        )}
      </Show>
    </Page>
  );
}

/** The screen that starts a kind of task on whatever its address names. */
export const starting = (kind: Kind): Component<ScreenProps> =>
  function Starting(props) {
    return (
      <Show when={props.args[0] || !viewOf(kind).Picker} fallback={<Dynamic component={viewOf(kind).Picker} />}>
        <Wizard start={{ kind, targetId: props.args[0] ?? '', casterId: props.args[1] }} />
      </Show>
    );
  };

export const FreeRoll = (props: ScreenProps): JSX.Element => (
  <Wizard start={{ kind: props.args[0] === 'damage' ? 'damage' : 'check', targetId: '', casterId: props.args[1] }} />
);

export const Resume = (props: ScreenProps): JSX.Element => <Wizard taskId={props.args[0] ?? ''} />;
