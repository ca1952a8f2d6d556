import { type Component, createEffect, createMemo, For, type JSX, on, Show, untrack } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { createDrawn } from '../../device/paint';
import { canCorrect } from '../../play/history/game';
import type { JournalEntry } from '../../play/model/journal';
import type { Kind } from '../../play/model/task';
import { rolledTogether, type TaskState } from '../../play/tasks/state';
import { actAs, campaign, ledger } from '../../storage/store';
import { act, actQuietly, undo } from '../../ui/actions/act';
import { objectionTexts } from '../../ui/actions/preview';
import Perils from '../../ui/body/wounds';
import { ChecksContext } from '../../ui/form/checks';
import { Notes } from '../../ui/kit/blocks';
import { Button, IconButton } from '../../ui/kit/controls';
import { Icon } from '../../ui/kit/icon';
import { EarlierRolls, ResultCard } from '../../ui/roll/result-card';
import { RollPanel } from '../../ui/roll/roll-panel';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Page } from '../../ui/shell/page';
import { back, go, replace } from '../../ui/shell/router';
import { TermLinks } from '../../ui/shell/term';
import type { TaskView } from '../../ui/wizard/options';
import { Stopping } from '../../ui/wizard/stopping';
import { TASK_VIEWS } from '../task-views';
import { actorFor, leave } from './actor';
import { Afterwards, Left } from './afterwards';
import { cannotGoOn, createWizard, type Start, type StepProps } from './create-wizard';
import { createEarlierRolls } from './earlier-rolls';
import { Obstacles, Particulars } from './gm';
import { revealFold } from './reveal-fold';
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
  const modifier = (): number => props.plan.choices.gm.modifier;
  const pin = async (): Promise<void> => {
    if (await act({ type: 'pin', modifier: campaign().header.pinned + modifier() }))
      props.flow.override({ modifier: 0 });
  };

  return (
    <Show when={props.state.remaining[0]}>
      {(stage) => (
        <>
          <RollPanel
            stage={stage()}

            together={rolledTogether(props.state.remaining)}
            round={`${props.plan.kind}/${stage().key}/${Boolean(props.flow.task()?.secretDice)}`}
            blocked={cannotGoOn(props) || Boolean(props.state.stop)}
            gmAllows={props.plan.choices.gm.allows}
            awaitsCall={Boolean(props.flow.task()?.secretDice)}
            modifier={modifier()}
            onModifier={(value) => props.flow.override({ modifier: value })}
            onPin={() => void pin()}
            onAnswers={(answers) => void props.flow.answer(props.plan, answers)}
          />
        </>
      )}
    </Show>
  );
}

/** With neither a roll nor a sentence to read aloud, the outcome card already bears the entry's title. */
const titleAfter = (entry: JournalEntry | undefined, spellName: string | undefined): string =>
  entry?.rolls.length || entry?.headline ? (spellName ?? entry.title) : entry ? 'Result' : 'Nothing is under way';

/** A view is only ever given a task of its own kind. */
const viewOf = (kind: Kind | undefined): TaskView<Kind> => (kind ? ((TASK_VIEWS[kind] ?? {}) as TaskView<Kind>) : {});

/** One of a view's two sets of choices, for as long as they can be changed. */
const Choosing = (props: StepProps & { part: 'Options' | 'Particulars' }): JSX.Element => (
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

/** They are no act of the caster's, so what wounds ask for need not come first. */
const BARE_ROLLS: Kind[] = ['wound', 'check', 'damage'];

/** The frame that every task shares: result, steps, choices, time, and the roll panel. */
function Wizard(props: { start?: Start; taskId?: string }): JSX.Element {
  untrack(() => actAs(actorFor(props.start, props.taskId)));
  const flow = untrack(() => createWizard(props.start, props.taskId));
  // A roll's result is not kept waiting for the choices of whatever follows from it.
  const drawn = createDrawn(() => flow.step()?.plan.kind);
  const earlier = createEarlierRolls(() => (flow.step() ? undefined : flow.entry()));
  // It outlasts the last step, whose parchment or rune may be gone by the result.
  const spellName = createMemo((last: string | undefined) => {
    const step = flow.step();
    return step ? viewOf(step.plan.kind).spellName?.(step.state.attempt.target) : last;
  });
  createEffect(on(flow.entry, () => scrollTo(0, 0), { defer: true }));
  return (
    <Page
      class={flow.step() ? 'wizard' : 'wizard finished'}
      title={flow.step()?.state.title ?? titleAfter(flow.entry(), spellName())}
      onBack={() => ((flow.task() ?? flow.entry()) ? leave(props.start) : back())}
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
        <Show
          when={flow.step()}
          fallback={
            <Afterwards
              start={props.start}
              again={flow.again()}
              next={<Dynamic component={viewOf(props.start?.kind).Next} />}
            />
          }
        >
          {(step) => <Panel flow={flow} {...step()} />}
        </Show>
      }
    >
      <div role="status">
        <Show when={(Boolean(flow.entry()?.rolls.length) || !flow.task()?.timed) && flow.entry()} keyed>
          {(entry) => <ResultCard entry={entry} />}
        </Show>
      </div>

      <Show when={!BARE_ROLLS.some((kind) => kind === flow.step()?.plan.kind)}>
        <Perils open={flow.step() ? go : replace} ownOnly={Boolean(flow.step())} />
      </Show>
      <Show
        when={flow.step()}
        fallback={
          <>
            <EarlierRolls rolls={earlier()} />
            <Left />
          </>
        }
      >
        {(step) => (
          <>
            <Steps state={step().state} />
            <Obstacles flow={flow} {...step()} />
            <Notes kind="warning" notes={objectionTexts(step().state.warnings)} />
            <TaskClock flow={flow} {...step()} />
            <Show when={flow.task()?.timed && flow.task()}>
              {(task) => <Stopping task={task()} send={actQuietly} />}
            </Show>
            <Show when={drawn()}>
              <ChecksContext.Provider value={flow.checks}>
                <div class="choices stack" onClick={revealFold}>
                  <Choosing part="Options" flow={flow} {...step()} />
                  <Particulars flow={flow} {...step()} stated={viewOf(step().plan.kind).stated?.(step().state) ?? []}>
                    <Choosing part="Particulars" flow={flow} {...step()} />
                  </Particulars>
                  <Show
                    when={flow.task()}
                    fallback={
                      <Dynamic component={viewOf(step().plan.kind).Before} target={step().state.attempt.target} />
                    }
                  >
                    {(task) => (
                      <Show when={!task().timed}>
                        <Stopping task={task()} send={actQuietly} />
                      </Show>
                    )}
                  </Show>
                  <Show when={viewOf(step().plan.kind).terms}>{(terms) => <TermLinks of={terms()} />}</Show>
                </div>
              </ChecksContext.Provider>
            </Show>
          </>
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
