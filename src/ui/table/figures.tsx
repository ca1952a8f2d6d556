import { createDeferred, createMemo, type JSX } from 'solid-js';
import { openingPlan, withTasks } from '../../play/forecasts/tasks';
import type { Scene } from '../../play/model/campaign';
import { planState, type TaskState } from '../../play/tasks/state';
import { poolNames } from '../../rules/pools';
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
function targetOf({ remaining, attempt: { target } }: TaskState): string {
  const last = remaining.at(-1);
  if (last?.type === 'roll') return `${last.secret ? '≤' : ''}${figureText(last.target.value)}`;
  return target && 'activation' in target && target.activation ? figureText(target.activation.target) : '';
}

/** How one magic puts a spell's effect in a few words. */
export type EffectOf = (attempt: TaskState['attempt']) => string;

export function energyIn(state: TaskState | undefined): number {
  const { fp = 0, er = 0, hp = 0, stone = 0 } = state?.payment ?? {};
  return fp + er + hp + stone;
}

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

export interface FiguresProps {
  kind: Use;
  id: string;
}

/** Target, effect and cost, as the wizard will open on them. */
export function Figures(props: FiguresProps & { effectOf: EffectOf }): JSX.Element {
  // They follow a tap; they do not hold it up.
  const table = createDeferred(scene, { timeoutMs: 100 });
  const parts = createMemo(() => askedIn(openingState(table(), props.kind, props.id), props.effectOf));
  return (
    <span aria-busy={table().campaign !== campaign()}>
      <b>{parts().target}</b>
      {parts().effect && `${parts().target && ' · '}${parts().effect}`}
      {parts().cost && ` · ${parts().cost}`}
    </span>
  );
}
