import { type Accessor, createDeferred, createMemo } from 'solid-js';
import { energyIn, openingPlan, withTasks } from '../../play/forecasts/tasks';
import type { Scene } from '../../play/model/campaign';
import { planState, type TaskState } from '../../play/tasks/state';
import { poolNames } from '../../rules/pools';
import { span } from '../../rules/time';
import { figureText } from '../../rules/working';
import { campaign, scene } from '../../storage/store';

export type Use = 'activate' | 'trigger' | 'ritual' | 'memory';

/** The three things that the table asks. */
export interface Asked {
  target: string;
  effect: string;
  cost: string;
}

/** A rune's roll has been made, and it is against that target that range and resistance count. */
export function targetOf({ remaining, attempt: { target } }: TaskState): string {
  const last = remaining.at(-1);
  if (last?.type === 'roll') return `${last.secret ? '≤' : ''}${figureText(last.target.value)}`;
  return target && 'activation' in target && target.activation ? figureText(target.activation.target) : '';
}

/** How one magic puts a spell's effect in a few words. */
export type EffectOf = (attempt: TaskState['attempt']) => string;

function costIn(state: TaskState): string {
  if (state.cost === undefined) return '';
  const energy = energyIn(state);
  return `${energy} ${energy > (state.payment?.fp ?? 0) ? 'energy' : poolNames(state.attempt.settings).fp}`;
}

export const askedIn = (state: TaskState | undefined, effectOf: EffectOf): Asked =>
  state
    ? { target: targetOf(state), effect: effectOf(state.attempt), cost: costIn(state) }
    : { target: '', effect: '', cost: '' };

/** As the wizard will open. */
export function openingState(scene: Scene, use: Use, id: string): TaskState | undefined {
  const plan = openingPlan(withTasks(scene), use, id);
  return plan && planState(withTasks(scene), plan);
}

export const secondsText = (seconds: number | undefined): string => (seconds ? span(seconds) : '');

/** How a use would open, for the table's figures. They follow a tap, and do not hold it up. */
export function createOpening(
  use: Use,
  id: Accessor<string>,
): { state: Accessor<TaskState | undefined>; isStale: Accessor<boolean> } {
  const table = createDeferred(scene, { timeoutMs: 100 });
  const state = createMemo(() => openingState(table(), use, id()));
  return { state, isStale: () => table().campaign !== campaign() };
}
