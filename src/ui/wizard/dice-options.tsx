import type { JSX } from 'solid-js';
import { GM } from '../../play/model/actors';
import type { TaskState } from '../../play/tasks/state';
import { type Attribute, ATTRIBUTES } from '../../rules/abilities';
import { MOST_DICE } from '../../rules/dice';
import { attributeOf } from '../../rules/sheet';
import { figureText, signed } from '../../rules/working';
import { actor } from '../../storage/store';
import { actThen } from '../actions/act';
import { DamageField } from '../form/fields';
import { LazyFold } from '../kit/blocks';
import { Button, Chips, Stepper } from '../kit/controls';
import { back, replace } from '../shell/router';
import type { OptionsProps } from './options';

const isGm = (): boolean => actor().id === GM;

const openDice = (kind: 'check' | 'damage'): void => replace('dice', kind, isGm() ? GM : undefined);

const Kinds = (props: { value: 'check' | 'damage' }): JSX.Element => (
  <Chips<'check' | 'damage'>
    label="Roll"
    value={props.value}
    onChange={(kind) => openDice(kind)}
    chips={[
      { value: 'check', label: '3d6 against a number' },
      { value: 'damage', label: 'Damage' },
    ]}
  />
);

export function CheckOptions(props: OptionsProps<'check'>): JSX.Element {
  const targetOf = (state: TaskState<'check'>): number => {
    const [stage] = state.remaining;
    return stage?.type === 'roll' ? stage.target.value : 0;
  };
  const against = (value: Attribute | number): void =>
    props.choose(typeof value === 'number' ? { target: value, attribute: null } : { attribute: value });
  const attributes = (): { value: Attribute; label: string }[] =>
    (Object.keys(ATTRIBUTES) as Attribute[]).map((attribute) => ({
      value: attribute,
      label: `${ATTRIBUTES[attribute]} ${figureText(targetOf(props.stateWith({ attribute })))}`,
    }));
  const number = (): number => {
    const { attribute, target } = props.choices;
    return attribute ? attributeOf(props.state.attempt.sheet, attribute, props.state.attempt.settings) : target;
  };
  return (
    <>
      <Kinds value="check" />
      <Chips<Attribute | number>
        label="Against"
        value={props.choices.attribute ?? props.choices.target}
        onChange={against}
        chips={[
          ...(isGm() ? [] : attributes()),
          ...[8, 10, 12, 14, 16].map((value) => ({ value, label: String(value) })),
        ]}
      />
      <Stepper label="Target" value={number()} min={1} max={50} onChange={against} />
    </>
  );
}

export const DamageOptions = (props: OptionsProps<'damage'>): JSX.Element => (
  <>
    <Kinds value="damage" />
    <Stepper
      label="Dice"
      value={props.choices.damage.dice}
      min={1}
      max={MOST_DICE}
      onChange={(dice) => props.choose({ damage: { ...props.choices.damage, dice } })}
    />
    <Stepper
      label="Adds"
      value={props.choices.damage.adds}
      text={signed(props.choices.damage.adds)}
      min={-99}
      max={99}
      onChange={(adds) => props.choose({ damage: { ...props.choices.damage, adds } })}
    />
    <LazyFold summary="Type it">
      <DamageField
        label="Damage"
        placeholder="3d+2"
        value={props.choices.damage}
        onChange={(damage) => damage && props.choose({ damage })}
      />
    </LazyFold>
  </>
);

export const WoundOptions = (props: OptionsProps<'wound'>): JSX.Element => (
  <Button onClick={() => actThen({ type: 'skipPeril', casterId: actor().id, peril: props.target.roll }, back)}>
    Skip this roll
  </Button>
);
