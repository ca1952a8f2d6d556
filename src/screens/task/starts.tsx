import { type JSX, Show } from 'solid-js';
import { NO_OVERRIDES, type Plan } from '../../play/plans';
import { heldParchment } from '../../play/slots';
import { drawPlan } from '../../play/tasks/draw';
import { ritualPlan } from '../../play/tasks/ritual';
import type { PieceKind } from '../../rules/symbol-spell';
import { campaign, caster } from '../../storage/store';
import { Button } from '../../ui/controls';
import { replace } from '../../ui/router';
import type { ScreenProps } from '../routes';
import { PickSpell } from './pick-spell';
import { Wizard } from './wizard';

// Each way into the wizard: an address, and the plan that it starts with.

const gm = NO_OVERRIDES;

function Inscribe(props: ScreenProps & { kind: PieceKind }): JSX.Element {
  const plan = (): Plan | undefined => {
    const spell = campaign().spells[props.args[0] ?? ''];
    return spell && drawPlan(caster(), spell);
  };
  return (
    <Show when={props.args[0]} fallback={<PickSpell kind={props.kind} />}>
      <Wizard start={plan()} />
    </Show>
  );
}

export const Draw = (props: ScreenProps): JSX.Element => <Inscribe kind="parchment" args={props.args} />;

export const PlaceRune = (props: ScreenProps): JSX.Element => <Inscribe kind="rune" args={props.args} />;

function parchmentPlan(kind: 'activate' | 'study', id = ''): Plan | undefined {
  const parchment = heldParchment(caster(), id);
  return parchment && { kind, gm, parchment };
}

export const Activate = (props: ScreenProps): JSX.Element => (
  <Wizard start={parchmentPlan('activate', props.args[0])} />
);

export const Study = (props: ScreenProps): JSX.Element => <Wizard start={parchmentPlan('study', props.args[0])} />;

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

export const Resume = (props: ScreenProps): JSX.Element => <Wizard taskId={props.args[0] ?? ''} />;
