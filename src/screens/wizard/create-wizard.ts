import { type Accessor, createEffect, createMemo, createSignal, onCleanup, untrack } from 'solid-js';
import { createDrawn } from '../../device/paint';
import { randomId } from '../../device/random';
import { choicesAgain, openingPlan } from '../../play/forecasts/tasks';
import type { JournalEntry } from '../../play/model/journal';
import {
  type Answer,
  type Choices,
  type Kind,
  NO_OVERRIDES,
  type OnPlan,
  type Overrides,
  type Plan,
  type Task,
} from '../../play/model/task';
import { withChoices } from '../../play/tasks/remembered';
import { planState, type TaskState, taskState } from '../../play/tasks/state';
import { casterDraft } from '../../storage/drafts';
import { actor, ledger } from '../../storage/store';
import { actQuietly, attempt } from '../../ui/actions/act';
import { taskScene } from '../../ui/actions/preview';
import { type Checks, createChecks } from '../../ui/form/checks';
import { createResumeOffer } from '../../ui/shell/resume';
import { addressOf, readdress, replace, visit } from '../../ui/shell/router';
import { keepChoices, keptChoices } from '../../ui/wizard/draft-choices';

export interface Start {
  kind: Kind;
  targetId: string;
  /** Who makes it, if not the caster whose table this is. */
  casterId?: string | undefined;
}

export interface Flow {
  task: Accessor<Task | undefined>;
  /** Its spell, once that has landed on all its subjects, for as long as it can be given more. */
  landed: Accessor<Task<'release'> | undefined>;
  /** This task's latest action. */
  entry: Accessor<JournalEntry | undefined>;

  /** Undefined once there is nothing left to do. */
  step: Accessor<{ plan: Plan; state: TaskState } | undefined>;
  /** The choices with which the task would be tried again. */
  again: Accessor<Partial<Choices>>;
  choose: (choices: Partial<Choices>) => void;
  override: (gm: Partial<Overrides>) => void;
  stateWith: (choices: Partial<Choices>) => TaskState | undefined;
  on: (plan: Plan) => OnPlan;
  /** Nothing is rolled or begun while a field rejects what it holds. */
  checks: Checks;
  answer: (plan: Plan, answers: Answer[]) => Promise<unknown>;
}

export interface StepProps {
  flow: Flow;
  plan: Plan;
  state: TaskState;
}

export const cannotGoOn = ({ flow, plan, state }: StepProps): boolean =>
  Boolean(
    flow.checks.error() ?? state.busyWith ?? state.questions[0] ?? (!plan.choices.gm.allows && state.objections[0]),
  );

/** Follows one task from its first choices to its last result: one that `start` names, or the one with `knownId`. */
export function createWizard(start: Start | undefined, knownId?: string): Flow {
  const { id: casterId, tasks } = untrack(actor);
  const taskId =
    knownId ??
    tasks.find(({ kind, targetId }) => kind === start?.kind && targetId === start.targetId)?.id ??
    randomId();
  const { path, key, depth, carried } = untrack(visit);
  const origin = knownId ? path.slice(2) : path;
  const on = (plan: Plan): OnPlan => ({ casterId, taskId, plan });

  const kept = createMemo(() => actor().tasks.find(({ id }) => id === taskId));
  const task = createMemo(() => (kept()?.landed ? undefined : kept()));
  const entry = createMemo((shown: JournalEntry | undefined) => {
    const { last } = ledger();
    if (last?.taskId === taskId) return last;
    // A result stays until it is undone, whatever another window does meanwhile.
    return last && shown && last.number > shown.number ? shown : undefined;
  });

  const underWay = createMemo(() => Boolean(task() ?? entry()));

  // Before the first action the choices are a draft. After it they are the task's own, and show while they are saved.
  const draft = untrack(() => casterDraft('choices'));
  const [draftChoices, setDraftChoices] = createSignal(
    start && (carried?.choices ?? untrack(() => keptChoices(start.kind, start.targetId))),
  );
  const [saving, setSaving] = createSignal<Plan>();
  const plan = createMemo(() => {
    const running = task();
    if (running) return saving()?.kind === running.kind ? saving() : withChoices(running);
    return start && !entry() ? openingPlan(taskScene(), start.kind, start.targetId, draftChoices()) : undefined;
  });
  const again = createMemo((last: Partial<Choices>) => {
    const now = plan();
    if (now?.kind === start?.kind) return now ? choicesAgain(now) : last;
    // A subject who is picked after the casting is the one to try again.
    return now?.kind === 'release' && 'subjects' in last ? { ...last, ...choicesAgain(now) } : last;
  }, {});
  const stateWith: Flow['stateWith'] = (changed) => {
    const [running, now] = [task(), plan()];
    const tried = now && withChoices(now, changed);
    return tried && (running ? taskState(taskScene(), running, tried.choices) : planState(taskScene(), tried));
  };
  const step = createMemo(() => {
    const [now, state] = [plan(), stateWith({})];
    return now && state && { plan: now, state };
  });

  async function choose(changed: Partial<Choices>): Promise<void> {
    const now = plan();
    if (!now || !task()) return void setDraftChoices({ ...draftChoices(), ...changed });
    const chosen = setSaving(withChoices(now, changed));
    await attempt((storage) => storage.rechoose(on(chosen)));
    setSaving((latest) => (latest === chosen ? undefined : latest));
  }

  createEffect(() => {
    const choices = !underWay() && ledger() && draftChoices();
    if (start && choices) untrack(() => keepChoices(start.kind, start.targetId, choices, draft));
  });
  // Going back gives the choices up; a look at the guide, or a restart, does not.
  onCleanup(
    () =>
      start &&
      draftChoices() &&
      !underWay() &&
      visit().depth < depth &&
      keepChoices(start.kind, start.targetId, undefined, draft),
  );
  createResumeOffer(() => (draftChoices() && !underWay() ? step()?.state.title : undefined));

  // Once begun, a reload must open the task itself, and never a fresh roll. Readdressing is slow, so the result goes first.
  const drawn = createDrawn(() => underWay());
  createEffect((wasUnderWay) => {
    if (visit().key !== key || (underWay() && !drawn())) return wasUnderWay;
    if (underWay()) readdress('task', taskId, ...origin);
    else if (!knownId) readdress(...addressOf(origin));
    else if (wasUnderWay && origin.length) replace(...addressOf(origin));
    return underWay();
  });

  return {
    task,
    entry,
    landed: () => [kept()].find((each): each is Task<'release'> => each?.kind === 'release' && each.landed),
    step,
    again,
    on,
    stateWith,
    checks: createChecks(() => true),
    choose: (changed) => void choose(changed),
    override: (gm) => void choose({ gm: { ...NO_OVERRIDES, ...plan()?.choices.gm, ...gm } }),
    answer: (answered, answers) => actQuietly({ type: 'answer', ...on(answered), answers }),
  };
}
