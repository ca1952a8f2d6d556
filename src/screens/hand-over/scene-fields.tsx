import { createSignal, type JSX, untrack } from 'solid-js';
import { MANA_NAMES } from '../../rules/mana';
import { DAY, HOUR, MINUTE } from '../../rules/time';
import { campaign } from '../../storage/store';
import { NumberField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { Chips, chipsOf } from '../../ui/kit/controls';
import { act } from '../../ui/table/act';

// A GM may have no caster, and so no table to set these at.

export function ClockFields(): JSX.Element {
  const { clock } = untrack(campaign);
  const [day, setDay] = createSignal(Math.floor(clock / DAY) + 1);
  const [hour, setHour] = createSignal(Math.floor((clock % DAY) / HOUR));
  const [minute, setMinute] = createSignal(Math.floor((clock % HOUR) / MINUTE));
  return (
    <Form onSubmit={() => act({ type: 'setClock', clock: (day() - 1) * DAY + hour() * HOUR + minute() * MINUTE })}>
      <div class="stack">
        <div class="columns clock-fields">
          <NumberField label="Day" min={1} max={100_000} value={day()} onChange={setDay} />
          <NumberField label="Hour" min={0} max={23} value={hour()} onChange={setHour} />
          <NumberField label="Minute" min={0} max={59} value={minute()} onChange={setMinute} />
        </div>
        <button class="button">Set the clock</button>
      </div>
    </Form>
  );
}

export const ManaChips = (): JSX.Element => (
  <Chips
    label="Mana"
    chips={chipsOf(MANA_NAMES)}
    value={campaign().header.mana}
    onChange={(mana) => void act({ type: 'setMana', mana })}
  />
);
