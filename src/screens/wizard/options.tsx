import type { Component, JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Plan } from '../../play/tasks/plan';
import type { OptionsProps } from '../../ui/wizard/options';
import { GrowOptions, MemoryOptions, RitualOptions } from '../books/casting/options';
import type { StepProps } from './create-wizard';
import { CheckOptions, DamageOptions } from './dice-options';
import { DrawOptions } from '../symbols/draw/options';
import { ParchmentOptions, TriggerOptions } from '../symbols/pieces/options';
import { ReleaseOptions } from './release-options';

const OPTIONS: { [Kind in Plan['kind']]?: Component<OptionsProps<Kind>> } = {
  draw: DrawOptions,
  activate: ParchmentOptions,
  study: ParchmentOptions,
  trigger: TriggerOptions,
  ritual: RitualOptions,
  memory: MemoryOptions,
  grow: GrowOptions,
  release: ReleaseOptions,
  check: CheckOptions,
  damage: DamageOptions,
};

/** The choices that belong to this kind of plan. */
export const Options = (props: StepProps): JSX.Element => (
  <Dynamic
    component={OPTIONS[props.plan.kind] as Component<OptionsProps<Plan['kind']>> | undefined}
    plan={props.plan}
    state={props.state}
    choose={props.flow.choose}
    stateWith={props.flow.stateWith}
  />
);
