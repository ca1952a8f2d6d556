import { For, type JSX, Show } from 'solid-js';
import type { Parchment } from '../../../play/symbols/belongings';
import { planFor } from '../../../play/tasks/answers';
import type { Plan } from '../../../play/tasks/plan';
import { chanceOfAll, planState } from '../../../play/tasks/state';
import { span } from '../../../rules/time';
import { percent } from '../../../rules/words';
import { campaign, caster, scene } from '../../../storage/store';
import { actThen } from '../../../ui/act';
import { Fold } from '../../../ui/blocks';
import { Button, Chips } from '../../../ui/controls';
import { go, home, replace } from '../../../ui/router';
import { redraw } from '../redraw';
import { AboutTheSpell } from './options';

function costOf(plan: Plan | undefined): string {
  const state = plan && planState(scene(), plan);
  return state ? `${span(state.seconds ?? 0)} · ${percent(chanceOfAll(state.remaining))}` : '';
}

/** For one's own parchment, drawing afresh is often quicker than study. */
export const StudyOrRedraw = (props: { parchment: Parchment }): JSX.Element => (
  <Show when={props.parchment.maker.id === caster().id}>
    <Chips
      label="To have it ready"
      value="study"
      onChange={() => redraw(props.parchment.spell)}
      chips={[
        {
          value: 'study',
          label: 'Study this one',
          detail: costOf(planFor(scene(), 'study', props.parchment.id)),
        },
        {
          value: 'redraw',
          label: 'Draw a new one',
          detail: costOf(planFor(scene(), 'draw', props.parchment.spell.id, { level: props.parchment.spell.level })),
        },
      ]}
    />
  </Show>
);

export function PartWith(props: { parchment: Parchment }): JSX.Element {
  const on = (): { casterId: string; id: string } => ({ casterId: caster().id, id: props.parchment.id });
  return (
    <>
      <AboutTheSpell target={{ spell: props.parchment.spell }} />
      <Fold summary="Give it away, or discard it">
        <div class="buttons">
          <Button icon="code" onClick={() => go('hand', 'parchment', props.parchment.id)}>
            Hand it to another phone
          </Button>
          <For each={Object.values(campaign().casters).filter(({ id }) => id !== caster().id)}>
            {(other) => (
              <Button icon="person" onClick={() => actThen({ type: 'giveParchment', ...on(), toId: other.id }, home)}>
                Give to <bdi>{other.sheet.name}</bdi>
              </Button>
            )}
          </For>
          <Button onClick={() => actThen({ type: 'giveParchment', ...on(), toId: null }, home)}>
            Mark it given away
          </Button>
          <Button onClick={() => actThen({ type: 'discardParchment', ...on() }, home)}>Discard it</Button>
        </div>
      </Fold>
    </>
  );
}

export const BeforeStudy = (props: { target: Parchment }): JSX.Element => (
  <>
    <StudyOrRedraw parchment={props.target} />
    <Button kind="quiet" onClick={() => replace('activate', props.target.id)}>
      Activate it unstudied, if the GM allows
    </Button>
    <PartWith parchment={props.target} />
  </>
);
