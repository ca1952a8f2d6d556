import { type JSX, onMount, Show } from 'solid-js';
import type { Parchment } from '../../play/caster';
import { NO_OVERRIDES, type Plan } from '../../play/plans';
import { heldParchment, missingFromLoadout } from '../../play/slots';
import { drawPlan } from '../../play/tasks/draw';
import { ritualPlan } from '../../play/tasks/ritual';
import type { PieceKind } from '../../rules/symbol-spell';
import { campaign, caster } from '../../storage/store';
import { Button } from '../../ui/controls';
import { replace } from '../../ui/router';
import type { ScreenProps } from '../routes';
import { NextToRefill, PartWith, redraw, StudyOrRedraw } from './parchment-extras';
import { PickSpell } from './pick-spell';
import { Wizard } from './wizard';

// Each way into the wizard: an address, and the plan that it starts with.

const gm = NO_OVERRIDES;

function Inscribe(props: ScreenProps & { kind: PieceKind }): JSX.Element {
  const plan = (): Plan | undefined => {
    const [id = ''] = props.args;
    // A spell that has been deleted can still be drawn again from a parchment or from the last load-out.
    const written = [...caster().loadout, ...caster().carried.map(({ spell }) => spell)];
    const spell = campaign().spells[id] ?? written.find((each) => each.id === id);
    return spell && drawPlan(caster(), spell);
  };
  return (
    <Show when={props.args[0]} fallback={<PickSpell kind={props.kind} />}>
      <Wizard
        start={plan()}
        next={
          <Show when={props.kind === 'parchment'}>
            <NextToRefill />
          </Show>
        }
      />
    </Show>
  );
}

export const Draw = (props: ScreenProps): JSX.Element => <Inscribe kind="parchment" args={props.args} />;

export const PlaceRune = (props: ScreenProps): JSX.Element => <Inscribe kind="rune" args={props.args} />;

function UseParchment(props: ScreenProps & { kind: 'activate' | 'study' }): JSX.Element {
  const parchment = (): Parchment | undefined => heldParchment(caster(), props.args[0] ?? '');
  const plan = (): Plan | undefined => {
    const held = parchment();
    return held && { kind: props.kind, gm, parchment: held };
  };
  return (
    <Wizard start={plan()}>
      <Show when={parchment()}>
        {(held) => (
          <>
            <Show when={props.kind === 'study'}>
              <StudyOrRedraw parchment={held()} />
              <Button kind="quiet" onClick={() => replace('activate', held().id)}>
                Activate it unstudied, if the GM allows
              </Button>
            </Show>
            <PartWith parchment={held()} />
          </>
        )}
      </Show>
    </Wizard>
  );
}

export const Activate = (props: ScreenProps): JSX.Element => <UseParchment kind="activate" args={props.args} />;

export const Study = (props: ScreenProps): JSX.Element => <UseParchment kind="study" args={props.args} />;

export function Trigger(props: ScreenProps): JSX.Element {
  const plan = (): Plan | undefined => {
    const rune = caster().runes.find(({ id }) => id === props.args[0]);
    return rune && { kind: 'trigger', gm, rune };
  };
  return <Wizard start={plan()} />;
}

export function Ritual(props: ScreenProps): JSX.Element {
  const plan = (): Plan | undefined => {
    const libram = campaign().librams[props.args[0] ?? ''];
    return libram && ritualPlan(caster(), libram);
  };
  return <Wizard start={plan()} />;
}

export const Dice = (props: ScreenProps): JSX.Element => (
  <Wizard
    start={
      props.args[0] === 'damage'
        ? { kind: 'damage', gm, damage: { dice: 1, adds: 0 } }
        : { kind: 'check', gm, target: 10 }
    }
    next={
      <Button icon="dice" onClick={() => replace('dice', ...props.args)}>
        Roll again
      </Button>
    }
  />
);

export function Refill(): JSX.Element {
  const [spell] = missingFromLoadout(caster());
  onMount(() => (spell ? redraw(spell, replace) : replace('draw')));
  return null;
}

export const Resume = (props: ScreenProps): JSX.Element => <Wizard taskId={props.args[0] ?? ''} />;
