import { createMemo, type JSX, Show } from 'solid-js';
import { isOnSelf } from '../../../play/books/figures';
import type { CastingChoices } from '../../../play/model/books';
import { type BookSpell, isOfClass } from '../../../rules/books/spell';
import { detailsThatCount } from '../../../rules/books/subject';
import { longDistanceRow, longDistanceText } from '../../../rules/distance';
import { signed } from '../../../rules/working';
import { scene } from '../../../storage/store';
import { Chips, Stepper, Tick } from '../../../ui/kit/controls';

interface DetailsProps {
  spell: BookSpell;
  choices: CastingChoices;
  choose: (choices: Partial<CastingChoices>) => void;
}

const DISTANCES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14].map((penalty) => ({
  value: penalty && longDistanceRow(penalty),
  label: longDistanceText(longDistanceRow(penalty)),
  name: `${longDistanceText(longDistanceRow(penalty))}${penalty ? `, ${signed(-penalty)} to the roll` : ''}`,
}));

/** How far an Information spell reaches. */
export const Seeking = (props: DetailsProps): JSX.Element => (
  <div class="sideways">
    <Chips
      label="If it seeks: distance, up to"
      chips={DISTANCES}
      value={props.choices.distance}
      onChange={(distance) => props.choose({ distance })}
    />
  </div>
);

export const SecretRoll = (props: DetailsProps): JSX.Element => (
  <Show when={isOfClass(props.spell, 'Information')}>
    <Tick
      label="The GM rolls it in secret"
      hint={props.choices.secretRoll ? 'Tell them the target, and tap the outcome that they call.' : undefined}
      checked={props.choices.secretRoll}
      onChange={(secretRoll) => props.choose({ secretRoll })}
    />
  </Show>
);

/** Size, Magic Resistance and "unseen", as far as they count for this spell. */
export function SubjectDetailFields(props: DetailsProps): JSX.Element {
  const counts = createMemo(() => detailsThatCount(props.spell, isOnSelf(scene(), props.choices)));
  return (
    <>
      <Show when={counts().size}>
        <Stepper
          label="Size modifier"
          value={props.choices.size}
          text={signed(props.choices.size)}
          min={0}
          max={30}
          onChange={(size) => props.choose({ size })}
        />
        <small>
          A subject larger than a human costs 1 + SM times as much, to cast and to keep up: check your book.
        </small>
      </Show>
      <Show when={counts().magicResistance}>
        <Stepper
          label="Magic Resistance"
          value={props.choices.magicResistance}
          min={0}
          max={30}
          onChange={(magicResistance) => props.choose({ magicResistance })}
        />
        <small>
          {isOfClass(props.spell, 'Area')
            ? 'Against an Area spell it counts only in resisting, and double: check your book.'
            : 'It comes off the casting, and adds to any resistance.'}
        </small>
      </Show>
      <Show when={counts().unseen}>
        <Tick
          label="Unseen"
          hint="Neither seen nor touched: −5"
          checked={props.choices.unseen}
          onChange={(unseen) => props.choose({ unseen })}
        />
      </Show>
    </>
  );
}
