import { type JSX, Show } from 'solid-js';
import { type BookSpell, isOfClass, SPELL_CLASSES, type SpellClass } from '../../rules/books/spell';
import { costAsRead, durationAsRead, maintenanceAsRead, splitCost, timeAsRead } from '../../rules/books/typed-spell';
import { readNumber } from '../../rules/typed';
import { listed } from '../../rules/words';
import { settings } from '../../storage/store';
import { SwitchField } from '../../ui/form/choice-fields';
import { ListField, OptionalNumber, TextField } from '../../ui/form/fields';
import { FormRule } from '../../ui/form/form';
import { bind, type Bound, type Labelled, TypedField, type TypedValue } from '../../ui/form/typed-field';
import { Notes } from '../../ui/kit/blocks';
import { Chips, Toggles } from '../../ui/kit/controls';
import { ChangeCustomEffect } from './custom-effect';
import { WeaponFields } from './weapon-fields';

/** A bare number is taken as seconds. */
const TimeField = (props: Labelled & Bound<string> & { required?: boolean }): JSX.Element => (
  <TypedField
    {...props}
    write={(text) => text}
    read={(typed) => {
      const text = typed.trim();
      if (text.length > 200) return { error: 'Keep it to 200 characters.' };
      if (props.required && !text) return { error: 'This cannot be empty.' };
      return (readNumber(text) ?? 1) <= 0
        ? { error: 'Enter a time above 0, such as 10 sec.' }
        : { value: readNumber(text) === null ? text : `${text} sec` };
    }}
  />
);

const ClassChips = (props: { spell: BookSpell; onChange: (picked: SpellClass) => void }): JSX.Element => (
  <Chips<SpellClass | undefined>
    label={props.spell.classes.length > 1 ? `Class: ${listed(props.spell.classes)}` : 'Class'}
    chips={SPELL_CLASSES.map((value) => ({ value, label: value }))}
    value={props.spell.unreadClass ? undefined : props.spell.classes[0]}
    onChange={(picked) => picked && props.onChange(picked)}
  />
);

function readCostLine(typed: string, required: boolean): TypedValue<ReturnType<typeof splitCost>> {
  if (typed.length > 200) return { error: 'Keep it to 200 characters.' };
  if (required && !typed.trim()) return { error: 'This cannot be empty.' };
  return (readNumber(typed) ?? 0) < 0 ? { error: 'A cost cannot be below 0.' } : { value: splitCost(typed) };
}

/** Class, cost and time. `required` asks for them now; otherwise they can be left for the first casting. */
export const CostFields = (props: { spell: BookSpell; required: boolean }): JSX.Element => (
  <>
    <Notes
      kind="warning"
      notes={props.spell.unreadClass ? [`Its class, “${props.spell.unreadClass}”, was not read. Pick it here.`] : []}
    />
    <ClassChips
      spell={props.spell}
      onChange={(picked) => Object.assign(props.spell, { classes: [picked], unreadClass: '' })}
    />
    <FormRule error={props.required && !props.spell.classes.length ? 'Pick the spell’s class.' : undefined} />
    <div class="columns">
      <TypedField
        label={isOfClass(props.spell, 'Area') ? 'Base cost' : 'Cost'}
        hint={props.spell.cost ? costAsRead(props.spell, settings()) : 'As the book has it: 3, 1 to 4, 2 per DR.'}
        value={{ cost: props.spell.cost }}
        read={(typed) => readCostLine(typed, props.required)}
        write={({ cost }) => cost}
        onChange={(line) => Object.assign(props.spell, line)}
      />
      <TimeField
        label="Casting time"
        hint={props.spell.time ? timeAsRead(props.spell, settings()) : 'The spell’s own: 10 sec, 1 to 3 sec.'}
        required={props.required}
        {...bind(props.spell, 'time')}
      />
    </div>
  </>
);

const strikes = (spell: BookSpell): boolean => isOfClass(spell, 'Missile') || isOfClass(spell, 'Melee');

/** How long it lasts, and the damage of a spell whose class says that it strikes. */
export const OutcomeFields = (props: { spell: BookSpell }): JSX.Element => (
  <>
    <div class="columns">
      <TimeField
        label="Lasts"
        placeholder="Instant"
        hint={props.spell.duration && durationAsRead(props.spell)}
        {...bind(props.spell, 'duration')}
      />
      <TextField
        label="Maintenance"
        placeholder="Cannot be"
        hint={props.spell.maintenance ? maintenanceAsRead(props.spell, settings()) : 'A number, same or half.'}
        {...bind(props.spell, 'maintenance')}
      />
    </div>
    <Show when={strikes(props.spell)}>
      <WeaponFields spell={props.spell} />
    </Show>
  </>
);

export const SpellDetails = (props: { spell: BookSpell }): JSX.Element => (
  <>
    <Toggles
      label="Classes, if it has several"
      options={SPELL_CLASSES}
      value={props.spell.classes}
      onChange={(classes) => Object.assign(props.spell, { classes, unreadClass: '' })}
    />
    <div class="columns">
      <OptionalNumber
        label="Most energy"
        placeholder="No limit"
        min={1}
        max={1_000_000}
        {...bind(props.spell, 'mostEnergy')}
      />
      <TextField label="Resisted by" placeholder="Nothing" {...bind(props.spell, 'resistedBy')} />
      <TextField label="Page" placeholder="M74" {...bind(props.spell, 'reference')} />
      <TextField label="Power source" placeholder="Arcane" {...bind(props.spell, 'source')} />
    </div>
    <Show when={!strikes(props.spell)}>
      <WeaponFields spell={props.spell} />
    </Show>
    <Show when={props.spell.name}>
      <ChangeCustomEffect spell={props.spell} always />
    </Show>
    <ListField label="Colleges" placeholder="Fire, Protection" {...bind(props.spell, 'colleges')} />
    <OptionalNumber label="Magery that it needs" placeholder="None" min={0} max={30} {...bind(props.spell, 'magery')} />
    <SwitchField label="Very Hard" {...bind(props.spell, 'veryHard')} />
    <SwitchField
      label="Needs concentration"
      hint="−3 to other spells while it is on, in place of −1."
      {...bind(props.spell, 'concentration')}
    />
    <TextField label="What it does, in your own words" multiline {...bind(props.spell, 'notes')} />
  </>
);
