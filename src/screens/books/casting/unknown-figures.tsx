import { type JSX, Show } from 'solid-js';
import type { CastingChoices } from '../../../play/books/belongings';
import type { BookSpell } from '../../../rules/books/spell';
import { DurationField, OptionalNumber } from '../../../ui/form/fields';
import { saysText } from '../../../ui/spell-text';

/** Asks for a cost or a time that the spell's own text leaves open. */
export default function UnknownFigures(props: {
  spell: BookSpell;
  choices: CastingChoices;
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
          value={props.choices.amount}
          onChange={(amount) => props.choose({ amount })}
        />
      </Show>
      <Show when={props.spell.seconds === null}>
        <DurationField
          label="Casting time"
          hint={saysText(props.spell.printed?.time)}
          value={props.choices.castingSeconds}
          onChange={(castingSeconds) => props.choose({ castingSeconds })}
        />
      </Show>
    </div>
  );
}
