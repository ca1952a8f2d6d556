import { For, type JSX, Show } from 'solid-js';
import type { Parchment } from '../../../play/belongings';
import { NO_OVERRIDES, type Plan } from '../../../play/tasks/plan';
import { missingFromLoadout } from '../../../play/symbols/slots';
import { drawPlan } from '../../../play/symbols/draw';
import { chanceOfAll, stateOf } from '../../../play/tasks/state';
import { type Inscription, inscriptionName } from '../../../rules/symbols/spell';
import { span } from '../../../rules/time';
import { percent } from '../../../rules/words';
import { campaign, caster, scene } from '../../../storage/store';
import { Fold } from '../../../ui/blocks';
import { Button, Chips } from '../../../ui/controls';
import { go, home, replace } from '../../../ui/router';
import { actThen } from '../../../ui/act';
import { answersFor } from '../../../ui/wizard/options';

/** A spell as it was last drawn, even if the campaign's list has since lost it. */
const redrawPlan = (spell: Inscription): Plan => ({
  ...drawPlan(caster(), campaign().spells[spell.id] ?? spell),
  level: spell.level,
});

export function redraw(spell: Inscription, navigate: (...path: string[]) => void): void {
  const answers = answersFor(caster().id, redrawPlan(spell));
  answers.set({ ...answers.get(), level: spell.level });
  navigate('draw', spell.id);
}

export const NextToRefill = (): JSX.Element => (
  <Show when={missingFromLoadout(caster())[0]}>
    {(spell) => (
      <Button icon="quill" onClick={() => redraw(spell(), replace)}>
        Refill as before: {inscriptionName(spell())}
      </Button>
    )}
  </Show>
);

function costOf(plan: Plan): string {
  const { seconds = 0, remaining } = stateOf(scene(), plan);
  return `${span(seconds)} · ${percent(chanceOfAll(remaining))}`;
}

/** For one's own parchment, drawing afresh is often quicker than study. */
export const StudyOrRedraw = (props: { parchment: Parchment }): JSX.Element => (
  <Show when={props.parchment.maker.id === caster().id}>
    <Chips
      label="To have it ready"
      value="study"
      onChange={() => redraw(props.parchment.spell, replace)}
      chips={[
        {
          value: 'study',
          label: 'Study this one',
          detail: costOf({ kind: 'study', gm: NO_OVERRIDES, parchment: props.parchment }),
        },
        { value: 'redraw', label: 'Draw a new one', detail: costOf(redrawPlan(props.parchment.spell)) },
      ]}
    />
  </Show>
);

export function PartWith(props: { parchment: Parchment }): JSX.Element {
  const on = (): { casterId: string; id: string } => ({ casterId: caster().id, id: props.parchment.id });
  return (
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
  );
}
