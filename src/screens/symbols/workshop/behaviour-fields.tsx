import { type JSX, Show } from 'solid-js';
import type { Behaviour } from '../../../rules/symbols/spell';
import { MINUTE } from '../../../rules/time';
import { SwitchField } from '../../../ui/form/choice-fields';
import { DurationField, NumberField, TextField } from '../../../ui/form/fields';
import { bind } from '../../../ui/form/typed-field';

interface PartProps<Key extends keyof Behaviour> {
  behaviour: Behaviour;
  part: Key;
  label: string;
  hint: string;
  /** What it starts as when switched on. */
  fresh: NonNullable<Behaviour[Key]>;
  children: (part: NonNullable<Behaviour[Key]>) => JSX.Element;
}

const Part = <Key extends keyof Behaviour>(props: PartProps<Key>): JSX.Element => (
  <div class="card stack">
    <SwitchField
      label={props.label}
      hint={props.hint}
      value={props.behaviour[props.part] !== null}
      onChange={(on) => Object.assign(props.behaviour, { [props.part]: on ? { ...props.fresh } : null })}
    />
    <Show when={props.behaviour[props.part]} keyed>
      {(part) => <div class="columns">{props.children(part)}</div>}
    </Show>
  </div>
);

export const BehaviourFields = (props: { behaviour: Behaviour }): JSX.Element => (
  <>
    <Part
      behaviour={props.behaviour}
      part="aimed"
      label="Aimed"
      hint="An Innate Attack (Gaze) roll, with range."
      fresh={{ maxYards: 100 }}
    >
      {(aimed) => <NumberField label="Range in yards" min={1} max={10_000_000} {...bind(aimed, 'maxYards')} />}
    </Part>
    <Part
      behaviour={props.behaviour}
      part="resisted"
      label="Resisted"
      hint="A contest against the activation roll."
      fresh={{ by: 'Will', withRange: false }}
    >
      {(resisted) => (
        <>
          <TextField label="Resisted by" required {...bind(resisted, 'by')} />
          <SwitchField label="Range counts" {...bind(resisted, 'withRange')} />
        </>
      )}
    </Part>
    <Part
      behaviour={props.behaviour}
      part="damaging"
      label="Damaging"
      hint="Dice for each level."
      fresh={{ dicePerLevel: 1, type: 'crushing', radius: 0 }}
    >
      {(damaging) => (
        <>
          <NumberField label="Dice a level" min={1} max={100} {...bind(damaging, 'dicePerLevel')} />
          <TextField label="Damage type" {...bind(damaging, 'type')} />
          <NumberField label="Radius in yards" min={0} max={10_000_000} {...bind(damaging, 'radius')} />
        </>
      )}
    </Part>
    <Part
      behaviour={props.behaviour}
      part="followUp"
      label="Follow-up roll"
      hint="Against the lowest skill used in drawing."
      fresh={{ name: 'Teleport', withDistance: true }}
    >
      {(followUp) => (
        <>
          <TextField label="Roll’s name" required {...bind(followUp, 'name')} />
          <SwitchField label="Warp distance counts" {...bind(followUp, 'withDistance')} />
        </>
      )}
    </Part>
    <Part
      behaviour={props.behaviour}
      part="lasting"
      label="Lasting"
      hint="It shows on home until it runs out."
      fresh={{ seconds: 3 * MINUTE, grants: '', perLevel: 1 }}
    >
      {(lasting) => (
        <>
          <DurationField
            label="Lasts"
            required
            value={lasting.seconds}
            onChange={(seconds) => (lasting.seconds = seconds ?? 1)}
          />
          <TextField
            label="Grants"
            placeholder="+# Strength"
            hint="# stands for the amount."
            {...bind(lasting, 'grants')}
          />
          <NumberField label="Amount a level" min={0} max={1000} {...bind(lasting, 'perLevel')} />
        </>
      )}
    </Part>
  </>
);
