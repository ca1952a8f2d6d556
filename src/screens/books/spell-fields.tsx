import { type JSX, Show } from 'solid-js';
import { amountsOf, costOf } from '../../rules/books/cost';
import { type BookSpell, isOfClass, SPELL_CLASSES } from '../../rules/books/spell';
import { castingSeconds } from '../../rules/books/timing';
import { readNumber } from '../../rules/typed';
import { settings } from '../../storage/store';
import { SwitchField } from '../../ui/form/choice-fields';
import { ListField, OptionalNumber, TextField } from '../../ui/form/fields';
import { bind, type Bound, type Labelled, TypedField } from '../../ui/form/typed-field';
import { Notes } from '../../ui/kit/blocks';
import { Toggles } from '../../ui/kit/controls';
import { ChangeTelling } from './telling';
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

function costHint(spell: BookSpell): string {
  if (costOf(spell).kind === 'unread')
    return spell.cost ? 'Not read: you will set it when casting.' : 'As the book has it: 3, 1-4, 2 per DR.';
  const amounts = amountsOf(spell, 3, settings(), 5).map((amount) => +amount.toFixed(3));
  return `Read as ${amounts.slice(0, 4).join(', ')}${amounts.length > 4 ? '…' : ''}`;
}

function timeHint(spell: BookSpell): string {
  const [amount = 1] = amountsOf(spell, 1, settings(), 1);
  const read = !spell.time || castingSeconds(spell, { amount, energy: amount || 1, radius: 1, magery: 1 }) !== null;
  return read ? 'The spell’s usual time; a ritual multiplies it.' : 'Not read: you will set it when casting.';
}

/** `required` asks for them now; otherwise they can be left for the moment of casting. */
export const CostFields = (props: { spell: BookSpell; required: boolean }): JSX.Element => (
  <div class="columns">
    <TextField
      label={isOfClass(props.spell, 'Area') ? 'Base cost' : 'Cost'}
      hint={costHint(props.spell)}
      required={props.required}
      check={(text) => ((readNumber(text) ?? 0) < 0 ? 'A cost cannot be below 0.' : undefined)}
      {...bind(props.spell, 'cost')}
    />
    <TimeField
      label="Casting time"
      placeholder="10 sec"
      hint={timeHint(props.spell)}
      required={props.required}
      {...bind(props.spell, 'time')}
    />
  </div>
);

export const SpellDetails = (props: { spell: BookSpell }): JSX.Element => (
  <>
    <Notes
      kind="warning"
      notes={props.spell.unreadClass ? [`Its class, “${props.spell.unreadClass}”, was not read. Pick it here.`] : []}
    />
    <Toggles
      label="Class"
      options={SPELL_CLASSES}
      value={props.spell.classes}
      onChange={(classes) => Object.assign(props.spell, { classes, unreadClass: '' })}
    />
    <div class="columns">
      <TimeField label="Lasts" placeholder="Instant" {...bind(props.spell, 'duration')} />
      <TextField
        label="Maintenance"
        placeholder="Cannot be"
        hint="A number, Same or Half."
        {...bind(props.spell, 'maintenance')}
      />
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
    <WeaponFields spell={props.spell} />
    <Show when={props.spell.name}>
      <ChangeTelling spell={props.spell} always />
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
