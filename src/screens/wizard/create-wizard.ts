import { type Accessor, createEffect, createMemo, createSignal, untrack } from 'solid-js';
import { randomId } from '../../device/random';
import type { Action } from '../../play/actions';
import type { Entry } from '../../play/journal';
import type { Answer, Plan, Task } from '../../play/tasks/plan';
import { stateOf, type TaskState } from '../../play/tasks/state';
import { draft } from '../../storage/drafts';
import { caster, ledger, scene } from '../../storage/store';
import { actQuietly } from '../../ui/act';
import { offerResume } from '../../ui/resume';
import { readdress, replace, visit } from '../../ui/router';
import { answersFor, type Choose, keepForNextTime, topicOf } from '../../ui/wizard/options';

export interface Flow {
  task: Accessor<Task | undefined>;
  /** This task's latest action. */
  entry: Accessor<Entry | undefined>;
  /** Undefined once there is nothing left to do. */
  step: Accessor<{ plan: Plan; state: TaskState } | undefined>;
  /** A roll has been made under the plan's choices. */
  locked: Accessor<boolean>;
  modifier: Accessor<number>;
  setModifier: (modifier: number) => void;
  choose: Choose;
  stateWith: (choices: Partial<Plan>) => TaskState;
  /** Who is doing what, as every action on a task needs it. */
  on: (plan: Plan) => { casterId: string; taskId: string; plan: Plan };
  send: (action: Action) => Promise<unknown>;
  answer: (plan: Plan, answers: Answer[]) => Promise<unknown>;
}

export interface StepProps {
  flow: Flow;
  plan: Plan;
  state: TaskState;
}

export const obstacleTo = ({ plan, state }: StepProps): string | undefined =>
  state.busyWith?.title ?? state.questions[0] ?? (plan.gm.allows ? undefined : state.objections[0]);

/** Follows one task from its first choices to its last result. `start` is the plan until it has begun. */
export function createWizard(start: Accessor<Plan | undefined>, knownId?: string): Flow {
  const casterId = untrack(caster).id;
  const first = untrack(start);
  const begun = first && untrack(caster).tasks.find(({ plan }) => topicOf(plan) === topicOf(first));
  const taskId = knownId ?? begun?.id ?? randomId();
  const { path, key } = untrack(visit);
  // The address that began the task rides along behind its own, for when its first action is undone.
  const origin = knownId ? path.slice(2) : path;

  const task = createMemo(() => caster().tasks.find(({ id }) => id === taskId));
  const entry = createMemo((shown: Entry | undefined) => {
    const { last } = ledger();
    if (last?.taskId === taskId) return last;
    // A result stays until it is undone, whatever another window does meanwhile.
    return last && shown && last.number > shown.number ? shown : undefined;
  });
  const base = createMemo(() => task()?.plan ?? (entry() ? undefined : start()));
  const locked = (): boolean =>
    Boolean(task()?.uncalled) ||
    (Boolean(task()?.passed.some((key) => key !== 'language' && key !== 'exhaustion')) && base()?.kind !== 'release');

  const gmModifier = draft<{ topic: string; value: number }>(`modifier/${casterId}`);
  const modifier = (): number => {
    const [plan, kept] = [base(), gmModifier.get()];
    return plan && kept?.topic === topicOf(plan) ? kept.value : 0;
  };
  const setModifier = (value: number): void => {
    const plan = base();
    gmModifier.set(plan && value ? { topic: topicOf(plan), value } : undefined);
  };

  const step = createMemo(() => {
    const from = base();
    if (!from) return undefined;
    const answers = answersFor(casterId, from).get();
    const plan = { ...from, ...(locked() ? { gm: answers?.gm ?? from.gm } : answers) } as Plan;
    return { plan, state: stateOf(scene(), plan, task(), modifier()) };
  });

  const [touched, setTouched] = createSignal(false);
  offerResume(() => (touched() && !task() && !entry() ? step()?.state.title : undefined));
  const underWay = createMemo(() => Boolean(task() ?? entry()));
  // Once begun, a reload must open the task itself, and never a fresh roll.
  createEffect((wasUnderWay) => {
    if (visit().key !== key) return wasUnderWay;
    if (underWay()) readdress('task', taskId, ...origin);
    else if (!knownId) readdress(...origin);
    else if (wasUnderWay && origin.length) replace(...origin);
    return underWay();
  });

  const on: Flow['on'] = (plan) => ({ casterId, taskId, plan });
  const send: Flow['send'] = async (action) => {
    const plan = base();
    if (!(await actQuietly(action)) || !plan) return;
    if (action.type === 'answer' && gmModifier.get()) gmModifier.set(undefined);
    if (task()?.plan.kind !== plan.kind) keepForNextTime(casterId, plan);
  };

  return {
    task,
    entry,
    step,
    locked,
    modifier,
    setModifier,
    on,
    send,
    choose(choices) {
      const plan = base();
      if (!plan) return;
      const answers = answersFor(casterId, plan);
      answers.set({ ...answers.get(), ...choices } as Partial<Plan>);
      setTouched(true);
    },
    stateWith: (choices) => stateOf(scene(), { ...step()?.plan, ...choices } as Plan, task(), modifier()),
    answer: (plan, answers) => send({ type: 'answer', ...on(plan), answers, modifier: modifier() }),
  };
}
