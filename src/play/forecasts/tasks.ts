import { TASKS } from '../actions';
import type { Scene } from '../model/campaign';
import type { Attempt, TaskScene } from '../model/play';
import type { Choices, Kind, OwnChoices, Plan, Target } from '../model/task';
import { lastAnswers, planFor, withChoices } from '../tasks/remembered';
import { planState, type TaskState } from '../tasks/state';
import { recommended } from './ritual-energy';

type Recommend<K extends Kind> = (
  attempt: Attempt<K>,
  stateWith: (choices: Partial<Choices<K>>) => TaskState<K>,
) => Partial<Choices<K>>;

/** Apart from the table of tasks, because advice is worked out from that table. */
const ADVISERS: { [K in Kind]?: Recommend<K> } = { ritual: recommended, memory: () => ({ amount: null, radius: 1 }) };

const isCostly = ({ warnings, objections }: Pick<TaskState, 'warnings' | 'objections'>): boolean =>
  [...warnings, ...objections].some(({ is }) => is === 'tires' || is === 'would-collapse');

export function energyIn(state: Pick<TaskState, 'payment'> | undefined): number {
  const { fp = 0, er = 0, hp = 0, stone = 0 } = state?.payment ?? {};
  return fp + er + hp + stone;
}

/** What a wizard opens on: the player's choices, over last time's answers. The first time, or where those would now tire or hurt, the advised ones stand in. */
export function openingPlan<K extends Kind>(
  scene: TaskScene,
  kind: K,
  targetId: string,
  choices: Partial<Choices<K>> = {},
): Plan<K> | undefined {
  const plan = planFor(scene, kind, targetId, choices);
  const adviser: Recommend<K> | undefined = ADVISERS[kind];
  const state = adviser && plan && planState(scene, plan);
  if (!state) return plan;
  // Last time's answers are judged without the player's own choices, which would make them come and go.
  const asLastTime = lastAnswers(scene, kind, state.attempt.target) && planFor(scene, kind, targetId);
  if (asLastTime && !isCostly(planState(scene, asLastTime) ?? state)) return plan;
  const advice = adviser(state.attempt, (changed) => planState(scene, withChoices(plan, changed)) ?? state);
  return withChoices(plan, { ...advice, ...choices });
}

export const withTasks = ({ campaign, caster }: Scene): TaskScene => ({ campaign, actor: caster, kinds: TASKS });

/** What "Again" takes over from one attempt to the next. */
export const choicesAgain = <K extends Kind>({ kind, choices }: Plan<K>): Partial<OwnChoices<K>> =>
  TASKS[kind].again?.(choices) ?? {};

export const spellOfTask = <K extends Kind>(kind: K, target: Target<K>): { id?: string; name: string } | undefined =>
  TASKS[kind].spell?.(target);
