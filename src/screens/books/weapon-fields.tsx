import { type JSX, Show, untrack } from 'solid-js';
import { SPECIALTIES, type Specialty } from '../../rules/abilities';
import { aimedWith, type BookSpell, isOfClass } from '../../rules/books/spell';
import {
  type BookAttack,
  type BookDamage,
  bookDiceText,
  newAttack,
  newDamage,
  readBookDice,
  readRanges,
} from '../../rules/books/weapon';
import { type Damage, MOST_DICE } from '../../rules/dice';
import { rangeText } from '../../ui/books/spell-text';
import { SwitchField } from '../../ui/form/choice-fields';
import { NumberField, TextField } from '../../ui/form/fields';
import { bind, TypedField } from '../../ui/form/typed-field';
import { type Chip, Chips, chipsOf } from '../../ui/kit/controls';

const PER = [
  { value: null, label: 'In all' },
  { value: 1, label: 'For each point' },
  { value: 2, label: 'For each 2 points' },
];

function rangeFault(text: string): string | undefined {
  const read = readRanges(text);
  if (read?.half && read.max && read.half > read.max) return 'The half-damage range comes first, and is the shorter.';
  return read || /^[x×][\d.]+(\/[x×][\d.]+)?$/i.test(text.replaceAll(' ', ''))
    ? undefined
    : 'Write it in yards, like 25/50 or 80, or in multiples of ST, like x10/x15.';
}

const DamageDetails = (props: { damage: BookDamage }): JSX.Element => (
  <>
    <Chips<number | null> label="That damage is" chips={PER} {...bind(props.damage, 'per')} />
    <div class="columns">
      <TextField label="Damage type" placeholder="burning" {...bind(props.damage, 'type')} />
      <NumberField label="Armor divisor" min={0.1} max={100} fractional {...bind(props.damage, 'armorDivisor')} />
    </div>
    <SwitchField label="Explosive" {...bind(props.damage, 'explosive')} />
    <SwitchField label="Taken each second" {...bind(props.damage, 'everySecond')} />
  </>
);

type Delivery = Specialty | 'none' | 'granted';

function AttackFields(props: { spell: BookSpell }): JSX.Element {
  // A file's own formula is no fault of the player's.
  const imported = untrack(() => props.spell.attack?.range);
  const isMissile = (): boolean => isOfClass(props.spell, 'Missile');
  const change = (attack: Partial<BookAttack>): void =>
    void (props.spell.attack = newAttack({ ...props.spell.attack, ...attack }));
  const delivery = (): Delivery => aimedWith(props.spell) ?? (props.spell.attack ? 'granted' : 'none');
  const chips = (): Chip<Delivery>[] =>
    isMissile()
      ? chipsOf(SPECIALTIES)
      : chipsOf({ none: 'Not aimed', ...SPECIALTIES, granted: 'Granted to the subject' });
  return (
    <>
      <Chips
        label="Attack"
        chips={chips()}
        value={delivery()}
        onChange={(to) =>
          to === 'none' ? (props.spell.attack = null) : change({ specialty: to === 'granted' ? null : to })
        }
      />
      <Show when={aimedWith(props.spell)}>
        <div class="columns">
          <TextField
            label="Range"
            placeholder="25/50"
            hint={rangeText(props.spell.attack?.range ?? '') || 'Half damage, then the maximum.'}
            check={(text) => (text === imported ? undefined : rangeFault(text))}
            value={props.spell.attack?.range ?? ''}
            onChange={(range) => change({ range })}
          />
          <NumberField
            label="Acc"
            min={0}
            max={10}
            value={props.spell.attack?.accuracy ?? 0}
            onChange={(accuracy) => change({ accuracy })}
          />
        </div>
        <TextField
          label="Besides damage, a hit"
          placeholder="Blinds"
          value={props.spell.attack?.words ?? ''}
          onChange={(words) => change({ words })}
        />
      </Show>
    </>
  );
}

export function WeaponFields(props: { spell: BookSpell }): JSX.Element {
  // Emptying the dice to retype them must not lose the rest.
  let last: BookDamage | null = null;
  const setDice = (dice: Damage | null): void => {
    last = props.spell.damage ? { ...props.spell.damage } : last;
    props.spell.damage = dice && newDamage({ per: 1, ...last, ...dice });
  };
  return (
    <>
      <TypedField<Damage | null>
        label="Damage"
        placeholder="None"
        read={(typed) => {
          const value = readBookDice(typed);
          return value || !typed.trim()
            ? { value }
            : { error: `Write it like 3d+2, with 1 to ${MOST_DICE} dice, or as a plain number.` };
        }}
        write={(value) => (value ? bookDiceText(value) : '')}
        value={props.spell.damage}
        onChange={setDice}
      />
      <Show when={props.spell.damage}>{(damage) => <DamageDetails damage={damage()} />}</Show>
      <Show when={!isOfClass(props.spell, 'Melee')}>
        <AttackFields spell={props.spell} />
      </Show>
    </>
  );
}
