import { For, type JSX, Show, untrack } from 'solid-js';
import { randomId } from '../../device/random';
import type { StoneDetails } from '../../play/points/sheet-actions';
import { SKILLS } from '../../rules/abilities';
import { skillLabel } from '../../rules/advances';
import { poolNames } from '../../rules/pools';
import { type Comprehension, COMPREHENSIONS, type Language, type Sheet } from '../../rules/sheet';
import { capitalised } from '../../rules/words';
import { settings } from '../../storage/store';
import { SelectField, SwitchField } from './choice-fields';
import { Entries } from './entries';
import { NumberField, OptionalNumber, TextField } from './fields';
import { bind } from './typed-field';

export function AttributeFields(props: { sheet: Sheet }): JSX.Element {
  // Will and Per are IQ for most characters, so each follows along until it is set apart.
  const following = new Set(
    untrack(() => (['will', 'per'] as const).filter((name) => props.sheet[name] === props.sheet.iq)),
  );
  const setIq = (iq: number): void => {
    for (const name of ['iq', ...following] as const) props.sheet[name] = iq;
  };
  const setApart = (name: 'will' | 'per', value: number): void => {
    props.sheet[name] = value;
    following.delete(name);
  };
  return (
    <>
      <TextField label="Name" required {...bind(props.sheet, 'name')} />
      <div class="columns narrow">
        <NumberField label="IQ" min={1} max={50} value={props.sheet.iq} onChange={setIq} />
        <NumberField
          label="Will"
          min={1}
          max={50}
          value={props.sheet.will}
          onChange={(value) => setApart('will', value)}
        />
        <NumberField
          label="Per"
          min={1}
          max={50}
          value={props.sheet.per}
          onChange={(value) => setApart('per', value)}
        />
        <NumberField label="DX" min={1} max={50} {...bind(props.sheet, 'dx')} />
        <Show when={settings().edition !== '3'}>
          <NumberField label="HT" min={1} max={50} {...bind(props.sheet, 'ht')} />
        </Show>
        <NumberField label={poolNames(settings()).fp} min={1} max={1000} {...bind(props.sheet, 'fp')} />
        <NumberField label={poolNames(settings()).hp} min={1} max={10_000} {...bind(props.sheet, 'hp')} />
        <OptionalNumber label="Magery" placeholder="No mage" min={0} max={30} {...bind(props.sheet, 'magery')} />
        <NumberField label="Energy Reserve" min={0} max={1000} {...bind(props.sheet, 'er')} />
      </div>
    </>
  );
}

function StoneFields(props: { stone: StoneDetails }): JSX.Element {
  let full = untrack(() => props.stone.charge === props.stone.capacity);
  const setCapacity = (capacity: number): void =>
    void Object.assign(props.stone, { capacity }, full && { charge: capacity });
  const setCharge = (charge: number): void => {
    props.stone.charge = charge;
    full = false;
  };
  return (
    <>
      <div class="columns">
        <NumberField label="Capacity" min={1} max={1000} value={props.stone.capacity} onChange={setCapacity} />
        <NumberField
          label="Charge"
          min={0}
          max={props.stone.capacity}
          value={props.stone.charge}
          onChange={setCharge}
        />
      </div>
      <SwitchField label="Recharges" hint="Off when it lies near a larger stone." {...bind(props.stone, 'recharges')} />
    </>
  );
}

export const StoneList = (props: { stones: StoneDetails[] }): JSX.Element => (
  <Entries
    list={props.stones}
    noun="powerstone"
    make={() => ({ id: randomId(), name: 'Powerstone', capacity: 4, charge: 4, recharges: true })}
    below={(stone) => <StoneFields stone={stone} />}
  >
    {(stone) => <TextField label="Stone’s name" required {...bind(stone, 'name')} />}
  </Entries>
);

const READINGS = [
  ...COMPREHENSIONS.map((value) => ({ value, label: capitalised(value) })),
  { value: 'skill', label: 'A skill level' } as const,
];

export const LanguageFields = (props: { sheet: Sheet }): JSX.Element => (
  <>
    <SwitchField label="Can read" {...bind(props.sheet, 'literate')} />
    <Entries
      list={props.sheet.languages}
      noun="language"
      make={(): Language => ({ name: '', level: 'accented' })}
      below={(language) => (
        <div class="columns">
          <SelectField<Comprehension | 'skill'>
            label="Reads it as"
            options={READINGS}
            value={typeof language.level === 'number' ? 'skill' : language.level}
            onChange={(level) => (language.level = level === 'skill' ? props.sheet.iq : level)}
          />
          <Show when={typeof language.level === 'number'}>
            <NumberField
              label="Language skill"
              min={1}
              max={50}
              value={Number(language.level)}
              onChange={(level) => (language.level = level)}
            />
          </Show>
        </div>
      )}
    >
      {(language) => <TextField label="Language" required {...bind(language, 'name')} />}
    </Entries>
  </>
);

export const PowerFields = (props: { sheet: Sheet }): JSX.Element => (
  <>
    <TextField
      label="Magery counts only for"
      placeholder="One College (Fire); by night"
      {...bind(props.sheet, 'mageryLimit')}
    />
    <Entries
      list={props.sheet.powers}
      noun="power"
      make={() => ({ name: 'Power Investiture', level: 1, limit: '' })}
      below={(power) => <TextField label="It counts only for" placeholder="Anything" {...bind(power, 'limit')} />}
    >
      {(power) => (
        <>
          <TextField label="Power" required {...bind(power, 'name')} />
          <NumberField label="Level" min={0} max={30} {...bind(power, 'level')} />
        </>
      )}
    </Entries>
  </>
);

export const SkillFields = (props: { sheet: Sheet }): JSX.Element => (
  <div class="columns">
    <For each={SKILLS}>
      {(skill) => (
        <OptionalNumber
          label={skillLabel(skill, settings())}
          placeholder="Not known"
          min={1}
          max={50}
          {...bind(props.sheet.skills, skill)}
        />
      )}
    </For>
  </div>
);
