import { createMemo, type JSX, Show, untrack } from 'solid-js';
import { SPECIALTIES, type Specialty } from '../../rules/abilities';
import { readDuration } from '../../rules/books/duration';
import { partsOfSpell, withEffects } from '../../rules/books/effects';
import { type BookSpell, isOfClass } from '../../rules/books/spell';
import {
  type BookAttack,
  type BookDamage,
  bookDiceText,
  newAttack,
  newDamage,
  readBookDice,
  readRanges,
  typeInWords,
  type Weapon,
} from '../../rules/books/weapon';
import { type Damage, MOST_DICE } from '../../rules/dice';
import { findEffect } from '../../rules/effects/table';
import { rangeText } from '../../ui/books/spell-text';
import { SwitchField } from '../../ui/form/choice-fields';
import { plain } from '../../ui/form/editing';
import { NumberField, TextField } from '../../ui/form/fields';
import { type Bound, TypedField } from '../../ui/form/typed-field';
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

const change = (spell: BookSpell, weapon: Partial<Weapon>): void =>
  void Object.assign(spell, withEffects(plain(spell), weapon));

function DamageDetails(props: { spell: BookSpell; damage: BookDamage }): JSX.Element {
  const bound = <Key extends keyof BookDamage>(key: Key): Bound<BookDamage[Key]> => ({
    get value() {
      return props.damage[key];
    },
    onChange: (value) => change(props.spell, { damage: { ...props.damage, [key]: value } }),
  });
  return (
    <>
      <Chips<number | null> label="That damage is" chips={PER} {...bound('per')} />
      <div class="columns">
        <TypedField<string>
          label="Damage type"
          placeholder="burning"
          read={(typed) =>
            typed.length > 200 ? { error: 'Keep it to 200 characters.' } : { value: typeInWords(typed) }
          }
          write={String}
          {...bound('type')}
        />
        <NumberField label="Armor divisor" min={0.1} max={100} fractional {...bound('armorDivisor')} />
      </div>
      <SwitchField label="Explosive" {...bound('explosive')} />
      <SwitchField label="Ignores DR" {...bound('ignoresDr')} />
      <Show when={readDuration(props.spell.duration).kind === 'timed' && !isOfClass(props.spell, 'Area')}>
        <SwitchField label="Taken each second" {...bound('everySecond')} />
      </Show>
    </>
  );
}

type Delivery = Specialty | 'none' | 'granted';

function AttackFields(props: { spell: BookSpell }): JSX.Element {
  const attack = createMemo(() => partsOfSpell(props.spell).attack);
  // A file's own formula is no fault of the player's.
  const imported = untrack(() => props.spell.range);
  const set = (changed: Partial<BookAttack>): void =>
    change(props.spell, { attack: newAttack({ ...attack(), ...changed }) });
  const delivery = (): Delivery =>
    attack()?.specialty ?? (isOfClass(props.spell, 'Missile') ? 'projectile' : attack() ? 'granted' : 'none');
  const chips = (): Chip<Delivery>[] =>
    isOfClass(props.spell, 'Missile')
      ? chipsOf(SPECIALTIES)
      : chipsOf({ none: 'Not aimed', ...SPECIALTIES, granted: 'Granted to the subject' }).filter(
          ({ value }) => value !== 'granted' || findEffect(props.spell.effects, 'damage') || delivery() === value,
        );
  return (
    <>
      <Chips
        label="Attack"
        chips={chips()}
        value={delivery()}
        onChange={(to) =>
          to === 'none' ? change(props.spell, { attack: null }) : set({ specialty: to === 'granted' ? null : to })
        }
      />
      <Show when={delivery() in SPECIALTIES}>
        <div class="columns">
          <TextField
            label="Range"
            placeholder="25/50"
            hint={rangeText(props.spell.range) || 'Half damage, then the maximum.'}
            check={(text) => (text === imported ? undefined : rangeFault(text))}
            value={props.spell.range}
            onChange={(range) => set({ range })}
          />
          <NumberField
            label="Acc"
            min={0}
            max={10}
            value={attack()?.accuracy ?? 0}
            onChange={(accuracy) => set({ accuracy })}
          />
        </div>
        <TextField
          label="Besides damage, a hit"
          placeholder="Blinds"
          value={attack()?.words ?? ''}
          onChange={(words) => set({ words })}
        />
      </Show>
    </>
  );
}

export function WeaponFields(props: { spell: BookSpell }): JSX.Element {
  const damage = createMemo(() => partsOfSpell(props.spell).damage);
  // Emptying the dice to retype them must not lose the rest.
  let last: BookDamage | null = null;
  const setDice = (dice: Damage | null): void => {
    last = damage() ?? last;
    change(props.spell, { damage: dice && newDamage({ per: 1, ...last, ...dice }) });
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
        value={damage()}
        onChange={setDice}
      />
      <Show when={damage()}>{(shown) => <DamageDetails spell={props.spell} damage={shown()} />}</Show>
      <Show when={!isOfClass(props.spell, 'Melee')}>
        <AttackFields spell={props.spell} />
      </Show>
    </>
  );
}
