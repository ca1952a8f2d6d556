import { batch, createSignal, type JSX, Show } from 'solid-js';
import { broadTrigger, TRIGGER_NAMES, type TriggerName, TRIGGERS } from '../../rules/symbols/triggers';
import { Chips } from '../kit/controls';
import { OptionalText } from '../wizard/choices';

const CHIPS = [
  ...TRIGGER_NAMES.map((value) => ({ value, label: TRIGGERS[value].label })),
  { value: 'own', label: 'My own words' } as const,
];

/** A broad trigger in one tap, or any other in the player's words. */
export function TriggerChoice(props: { value: string; onChange: (trigger: string) => void }): JSX.Element {
  // While words are being typed the field shows exactly those, whatever is made of them.
  const [typed, setTyped] = createSignal<string>();
  const chosen = (): TriggerName | 'own' => (typed() === undefined && broadTrigger(props.value)) || 'own';
  const type = (words: string): void => props.onChange(setTyped(words));
  const pick = (name: TriggerName | 'own'): void => {
    if (name === 'own') return type(props.value);
    batch(() => {
      setTyped(undefined);
      props.onChange(TRIGGERS[name].when);
    });
  };
  return (
    <>
      <Chips<TriggerName | 'own'> label="Trigger" chips={CHIPS} value={chosen()} onChange={pick} />
      <Show when={chosen() === 'own'}>
        <OptionalText
          label="Trigger: when…"
          placeholder="the moon rises"
          value={typed() ?? props.value}
          onChange={type}
        />
      </Show>
    </>
  );
}
