import { createSignal, type JSX } from 'solid-js';
import { clockItem } from '../../play/model/parcel';
import { MANA_NAMES } from '../../rules/mana';
import { DAY, HOUR, MINUTE } from '../../rules/time';
import { campaign } from '../../storage/store';
import { createPending } from '../../ui/form/applied';
import { ChecksContext, createChecks } from '../../ui/form/checks';
import { NumberField } from '../../ui/form/fields';
import { Button, chipsOf } from '../../ui/kit/controls';
import { act, attempt } from '../../ui/actions/act';
import { SavedChips } from '../../ui/actions/saved-controls';

// A GM may have no caster, and so no table to set these at.

export function ClockFields(): JSX.Element {
  const [typed, setTyped] = createSignal<Partial<Record<'day' | 'hour' | 'minute', number>>>();
  const [tried, setTried] = createSignal(false);
  const checks = createChecks(tried);
  const shown = (): Record<'day' | 'hour' | 'minute', number> => {
    const { clock } = clockItem(campaign());
    return {
      day: Math.floor(clock / DAY) + 1,
      hour: Math.floor((clock % DAY) / HOUR),
      minute: Math.floor((clock % HOUR) / MINUTE),
      ...typed(),
    };
  };
  const field =
    (key: 'day' | 'hour' | 'minute') =>
    (value: number): void =>
      void setTyped((before) => ({ ...before, [key]: value }));

  async function apply(): Promise<boolean> {
    setTried(true);
    if (checks.error()) return false;
    if (!typed()) return true;
    const { day, hour, minute } = shown();
    const saved = await attempt((storage) =>
      storage.perform({ type: 'setClock', clock: (day - 1) * DAY + hour * HOUR + minute * MINUTE }),
    );
    if (saved) setTyped();
    return Boolean(saved);
  }
  createPending(apply);

  return (
    <div class="stack" onKeyDown={(event) => event.key === 'Enter' && void apply()}>
      <ChecksContext.Provider value={checks}>
        <div class="columns clock-fields">
          <NumberField label="Day" min={1} max={100_000} value={shown().day} onChange={field('day')} />
          <NumberField label="Hour" min={0} max={23} value={shown().hour} onChange={field('hour')} />
          <NumberField label="Minute" min={0} max={59} value={shown().minute} onChange={field('minute')} />
        </div>
      </ChecksContext.Provider>
      <Button onClick={apply}>Set the clock</Button>
    </div>
  );
}

export const ManaChips = (): JSX.Element => (
  <SavedChips
    label="Mana"
    chips={chipsOf(MANA_NAMES)}
    value={campaign().header.mana}
    onChange={(mana) => act({ type: 'setMana', mana })}
  />
);
