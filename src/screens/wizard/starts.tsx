import { type JSX, onMount, Show } from 'solid-js';
import type { Parchment } from '../../play/belongings';
import { NO_OVERRIDES, type Plan } from '../../play/tasks/plan';
import { heldParchment, missingFromLoadout } from '../../play/symbols/slots';
import { drawPlan } from '../../play/symbols/draw';
import { memoryPlan } from '../../play/books/memory';
import { growPlan } from '../../play/books/missile';
import { ritualPlan } from '../../play/books/ritual';
import type { PieceKind } from '../../rules/symbols/points';
import { campaign, caster } from '../../storage/store';
import { Button } from '../../ui/controls';
import { go, replace, type ScreenProps } from '../../ui/router';
import { NextToRefill, PartWith, redraw, StudyOrRedraw } from '../symbols/pieces/parchment-extras';
import { PickSpell } from '../symbols/draw/pick-spell';
import { Wizard } from './wizard';

// Each way into the wizard: an address, and the plan that it starts with.

const gm = NO_OVERRIDES;

/** The plan for whichever of these the address names, if it is still there. */
function planFor<T extends { id: string }>(
  among: T[] | Record<string, T>,
  { args: [id = ''] }: ScreenProps,
  plan: (item: T) => Plan,
): Plan | undefined {
  const item = Array.isArray(among) ? among.find((each) => each.id === id) : among[id];
  return item && plan(item);
}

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
  return (
    <Wizard
      start={planFor([...caster().ready, ...caster().carried], props, (held) => ({
        kind: props.kind,
        gm,
        parchment: held,
      }))}
    >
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

export const Trigger = (props: ScreenProps): JSX.Element => (
  <Wizard start={planFor(caster().runes, props, (rune) => ({ kind: 'trigger', gm, rune }))} />
);

export const Ritual = (props: ScreenProps): JSX.Element => (
  <Wizard start={planFor(campaign().librams, props, (libram) => ritualPlan(caster(), libram))}>
    <Button kind="quiet" icon="book" onClick={() => go('libram', ...props.args)}>
      About this book
    </Button>
  </Wizard>
);

export const Cast = (props: ScreenProps): JSX.Element => (
  <Wizard start={planFor(caster().sheet.spells, props, (known) => memoryPlan(caster(), known))} />
);

export const Grow = (): JSX.Element => <Wizard start={growPlan(caster())} />;

export const Finish = (props: ScreenProps): JSX.Element => (
  <Wizard start={planFor(campaign().writings, props, (writing) => ({ kind: 'finish-writing', gm, writing }))} />
);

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
