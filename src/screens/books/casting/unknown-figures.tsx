import { type JSX, Show } from 'solid-js';
import type { CastingChoices } from '../../../play/tasks/plan';
import type { BookSpell } from '../../../rules/books/spell';
import { DurationField, OptionalNumber } from '../../../ui/form/fields';

export const saysText = (printed: string | undefined): string | undefined =>
  printed ? `The spell says “${printed}”.` : undefined;

/** Asks for a cost or a time that the spell's own text leaves open. */
export default function UnknownFigures(props: {
  spell: BookSpell;
  plan: CastingChoices;
  choose: (choices: Partial<CastingChoices>) => void;
}): JSX.Element {
  return (
    <div class="columns">
      <Show when={props.spell.cost === null}>
        <OptionalNumber
          label="Cost"
          hint={saysText(props.spell.printed?.cost)}
          min={0}
          max={10_000}
          fractional
          value={props.plan.amount}
          onChange={(amount) => props.choose({ amount })}
        />
      </Show>
      <Show when={props.spell.seconds === null}>
        <DurationField
          label="Casting time"
          hint={saysText(props.spell.printed?.time)}
          value={props.plan.castingSeconds}
          onChange={(castingSeconds) => props.choose({ castingSeconds })}
        />
      </Show>
    </div>
  );
}
