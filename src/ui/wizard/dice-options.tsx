import type { JSX } from 'solid-js';
import { MOST_DICE } from '../../rules/dice';
import { signed } from '../../rules/working';
import { DamageField } from '../form/fields';
import { LazyFold } from '../kit/blocks';
import { Button, Chips, Stepper } from '../kit/controls';
import { replace } from '../shell/router';
import type { OptionsProps } from './options';

const Kinds = (props: { value: 'check' | 'damage' }): JSX.Element => (
  <Chips<'check' | 'damage'>
    label="Roll"
    value={props.value}
    onChange={(kind) => replace('dice', kind)}
    chips={[
      { value: 'check', label: '3d6 against a number' },
      { value: 'damage', label: 'Damage' },
    ]}
  />
);

export const CheckOptions = (props: OptionsProps<'check'>): JSX.Element => (
  <>
    <Kinds value="check" />
    <Chips
      label="Against"
      value={props.choices.target}
      onChange={(target) => props.choose({ target })}
      chips={[8, 10, 12, 14, 16].map((value) => ({ value, label: String(value) }))}
    />
    <Stepper
      label="Target"
      value={props.choices.target}
      min={1}
      max={50}
      onChange={(target) => props.choose({ target })}
    />
  </>
);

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

export const RollAgain = (props: { kind: 'check' | 'damage' }): JSX.Element => (
  <Button icon="dice" onClick={() => replace('dice', props.kind)}>
    Roll again
  </Button>
);
