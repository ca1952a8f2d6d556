import { recommended } from '../books/adviser';
import type { Scene } from '../campaign';
import { lastAnswers, planFor, withChoices } from './answers';
import type { Choices, Kind, Plan } from './plan';
import type { Attempt } from './procedure';
import { planState, type TaskState } from './state';

type Recommend<K extends Kind> = (
  attempt: Attempt<K>,
  stateWith: (choices: Partial<Choices<K>>) => TaskState<K>,
) => Partial<Choices<K>>;

/** Apart from the table of tasks, because advice is worked out from that table. */
const ADVISERS: { [K in Kind]?: Recommend<K> } = { ritual: recommended };

/** What a wizard opens on: the player's choices, over last time's answers or, the first time, the recommended ones. */
export function openingPlan<K extends Kind>(
  scene: Scene,
  kind: K,
  targetId: string,
  choices: Partial<Choices<K>> = {},
): Plan<K> | undefined {
  const plan = planFor(scene, kind, targetId, choices);
  const adviser: Recommend<K> | undefined = ADVISERS[kind];
  const state = adviser && plan && planState(scene, plan);
  if (!state || lastAnswers(scene, kind, state.attempt.target)) return plan;
  const advice = adviser(state.attempt, (changed) => planState(scene, withChoices(plan, changed)) ?? state);
  return withChoices(plan, { ...advice, ...choices });
}
