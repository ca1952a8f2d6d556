import { createMemo, Index, type JSX, Show } from 'solid-js';
import { energyIn } from '../../play/forecasts/tasks';
import { stagesToCome, type TaskState } from '../../play/tasks/state';
import { damageText } from '../../rules/dice';
import { poolNames } from '../../rules/pools';
import { chanceOfAll, type Stage } from '../../rules/stage';
import { MINUTE, span } from '../../rules/time';
import { percent } from '../../rules/words';
import { figureText, sum } from '../../rules/working';
import { settings } from '../../storage/store';
import { type Stat, Stats } from '../../ui/kit/stats';

function figureOf(stage: Stage): string | undefined {
  if (stage.type === 'roll') return `${stage.secret ? '≤' : ''}${figureText(stage.target.value)}`;
  if (stage.type === 'damage') return damageText(stage.damage);
  // A contest counts against the chance only as far as its numbers are known.
  if (stage.type === 'resist') return stage.chance < 1 ? percent(stage.chance) : stage.by;
  return undefined;
}

function labelOf(stage: Stage): string {
  if (stage.type !== 'resist') return stage.label;
  return stage.chance < 1 ? 'Gets through' : 'Resisted by';
}

function costOf(state: TaskState): string {
  const energy = sum([state, state.next].map(energyIn));
  const isFp = sum([state, state.next].map((each) => each?.payment?.fp ?? 0)) === energy;
  return energy ? `${energy} ${isFp ? poolNames(settings()).fp : 'energy'}` : '';
}

/** Every roll that is still to be made, the chance of them all and, unless the page says so elsewhere, the cost. */
export function RollsToCome(props: { state: TaskState; withCost: boolean }): JSX.Element {
  const stages = createMemo(() => stagesToCome(props.state).filter((stage) => !stage.settled && figureOf(stage)));
  const chance = (): number => chanceOfAll(stages());
  const isOpen = (): boolean => stages().some((stage) => stage.type === 'resist' && stage.resistance === null);
  const seconds = (): number => props.state.seconds ?? 0;
  const cost = (): Stat[] =>
    props.withCost
      ? [
          ['Costs', costOf(props.state)],
          ['Takes', seconds() > 0 && seconds() < MINUTE && span(seconds())],
        ]
      : [];
  return (
    <Show when={stages().length > 1 || cost().some(([, value]) => value)}>
      <div class="to-come card">
        <Show when={stages().length > 1}>
          <ol aria-label="Rolls to come">
            <Index each={stages()}>
              {(stage) => (
                <li class="stat">
                  <small>{labelOf(stage())}</small> <b>{figureOf(stage())}</b>
                </li>
              )}
            </Index>
            <Show when={chance() < 1}>
              <li class="stat">
                <small>{isOpen() ? 'Works, at best' : 'Works'}</small> <b>{percent(chance())}</b>
              </li>
            </Show>
          </ol>
        </Show>
        <Stats of={cost()} />
      </div>
    </Show>
  );
}
