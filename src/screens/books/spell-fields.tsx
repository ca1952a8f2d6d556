import { type JSX, Show } from 'solid-js';
import { type BookSpell, isOfClass, SPELL_CLASSES } from '../../rules/books/spell';
import { Toggles } from '../../ui/controls';
import { SwitchField } from '../../ui/form/choice-fields';
import { DamageField, DurationField, ListField, OptionalNumber, TextField } from '../../ui/form/fields';
import { bind } from '../../ui/form/typed-field';
import { saysText } from '../../ui/spell-text';

/** `required` asks for the numbers now; otherwise they can be left for the moment of casting. */
export const CostFields = (props: { spell: BookSpell; required: boolean }): JSX.Element => (
  <div class="columns">
    <OptionalNumber
      label={isOfClass(props.spell, 'Area') ? 'Base cost' : 'Cost'}
      hint={saysText(props.spell.printed?.cost)}
      placeholder={props.required ? '' : 'Ask when cast'}
      required={props.required}
      min={0}
      max={10_000}
      fractional={isOfClass(props.spell, 'Area')}
      {...bind(props.spell, 'cost')}
    />
    <DurationField
      label="Casting time"
      hint={saysText(props.spell.printed?.time) ?? 'The spell’s usual time; a ritual multiplies it.'}
      required={props.required}
      {...bind(props.spell, 'seconds')}
    />
  </div>
);

const DifficultyFields = (props: { spell: BookSpell }): JSX.Element => (
  <>
    <OptionalNumber label="Magery that it needs" placeholder="None" min={0} max={30} {...bind(props.spell, 'magery')} />
    <SwitchField label="Very Hard" {...bind(props.spell, 'veryHard')} />
  </>
);

export const SpellDetails = (props: { spell: BookSpell }): JSX.Element => (
  <>
    <Toggles label="Class" options={SPELL_CLASSES} {...bind(props.spell, 'classes')} />
    <div class="columns">
      <DurationField
        label="Lasts"
        placeholder="Instant"
        hint={saysText(props.spell.printed?.duration)}
        {...bind(props.spell, 'duration')}
      />
      <OptionalNumber
        label="Maintenance"
        placeholder="Cannot be"
        hint={saysText(props.spell.printed?.maintenance)}
        min={0}
        max={10_000}
        fractional
        {...bind(props.spell, 'maintenance')}
      />
      <OptionalNumber
        label="Highest cost"
        placeholder="It is fixed"
        min={Math.ceil(props.spell.cost ?? 0)}
        max={10_000}
        {...bind(props.spell, 'maxCost')}
      />
      <TextField label="Resisted by" placeholder="Nothing" {...bind(props.spell, 'resistedBy')} />
    </div>
    <Show when={isOfClass(props.spell, 'Missile')}>
      <DamageField label="Damage per point" placeholder="1d" {...bind(props.spell, 'damage')} />
    </Show>
    <ListField label="Colleges" placeholder="Fire, Protection" {...bind(props.spell, 'colleges')} />
    <DifficultyFields spell={props.spell} />
  </>
);
