import { createMemo, type JSX, Show } from 'solid-js';
import { figuresOf } from '../../../play/books/figures';
import type { CastingChoices } from '../../../play/model/books';
import type { Scene } from '../../../play/model/campaign';
import type { FrozenFigures } from '../../../play/model/task';
import { costOf, labelOf, stepsOf } from '../../../rules/books/cost';
import { type BookSpell, isOfClass } from '../../../rules/books/spell';
import { sizeFactor } from '../../../rules/books/subject';
import { levelAt } from '../../../rules/books/timing';
import { briefOf } from '../../../rules/effects/table';
import { DAY, HOUR, MINUTE, span, WEEK } from '../../../rules/time';
import { grouped } from '../../../rules/words';
import { Chips, Stepper } from '../../../ui/kit/controls';
import { offeredAmounts } from './offer';

export interface AmountProps {
  spell: BookSpell;
  terms: Scene & FrozenFigures;
  choices: CastingChoices;
  choose: (choices: Partial<CastingChoices>) => void;
}

const TIMES = [
  1,
  2,
  3,
  4,
  5,
  6,
  10,
  15,
  20,
  30,
  MINUTE,
  2 * MINUTE,
  3 * MINUTE,
  5 * MINUTE,
  10 * MINUTE,
  20 * MINUTE,
  30 * MINUTE,
  HOUR,
  2 * HOUR,
  4 * HOUR,
  8 * HOUR,
  DAY,
  WEEK,
  30 * DAY,
];

/** A whole sentence would make one chip as wide as the screen, and the summary above has it. */
const LONGEST_DETAIL = 24;

const says = (label: string, text: string): string => (text ? `${label}: the book says “${text}”` : label);

function TimeStepper(props: { label: string; value: number; onChange: (seconds: number) => void }): JSX.Element {
  const step = (to: number): void => {
    const value = props.value;
    props.onChange((to > 0 ? TIMES.find((each) => each > value) : TIMES.findLast((each) => each < value)) ?? value);
  };
  return <Stepper label={props.label} value={0} text={span(props.value)} min={-1} max={1} onChange={step} />;
}

const amountName = (spell: BookSpell): string => (isOfClass(spell, 'Area') ? 'Base cost' : 'Energy in the spell');

function buys(spell: BookSpell, amount: number): string {
  const brief = briefOf(spell.per ? spell.effects : [], levelAt(spell, amount));
  return (brief.length <= LONGEST_DETAIL && brief) || labelOf(costOf(spell), amount);
}

/** For a spell that takes amounts which no chip offers. */
export function ExactAmount(props: AmountProps): JSX.Element {
  const figures = createMemo(() => figuresOf(props.terms, props.spell, props.choices));
  const isUnread = (): boolean => costOf(props.spell).kind === 'unread';
  const open = createMemo(() => {
    const steps = stepsOf(props.spell, figures().magery, props.terms.settings);
    const lastChip = offeredAmounts(props.terms, props.spell, props.choices).at(-1) ?? 0;
    return steps && (isUnread() || steps.last >= lastChip + steps.step) ? steps : undefined;
  });
  return (
    <Show when={open()}>
      {(range) => (
        <Stepper
          label={`${amountName(props.spell)}, exactly`}
          value={figures().amount}
          text={[grouped(figures().amount), buys(props.spell, figures().amount)].filter(Boolean).join(': ')}
          by={range().step}
          min={isUnread() ? 0 : range().first}
          max={Math.min(1_000_000, range().last)}
          onChange={(amount) => props.choose({ amount })}
        />
      )}
    </Show>
  );
}

/** The amount, and whatever else the spell's text leaves to the player. None of it needs the keyboard. */
export function Amounts(props: AmountProps): JSX.Element {
  const figures = createMemo(() => figuresOf(props.terms, props.spell, props.choices));
  const cost = createMemo(() => costOf(props.spell));

  const offered = createMemo(() => offeredAmounts(props.terms, props.spell, props.choices));
  const name = (): string => amountName(props.spell);
  return (
    <>
      <Show when={offered().length > 1}>
        <div class="sideways amounts">
          <Chips
            label={cost().kind === 'unread' ? says(name(), props.spell.cost) : name()}
            chips={offered().map((amount) => ({
              value: amount,
              label: grouped(amount),
              detail: buys(props.spell, amount),
            }))}
            value={figures().amount}
            onChange={(amount) => props.choose({ amount })}
          />
        </div>
      </Show>
      <Show when={offered().length < 2}>
        <ExactAmount {...props} />
      </Show>
      <Show when={isOfClass(props.spell, 'Area')}>
        <Stepper
          label="Radius in yards"
          value={props.choices.radius}
          min={1}
          max={1000}
          onChange={(radius) => props.choose({ radius })}
        />
      </Show>
      <Show when={figures().asks.seconds && !(isOfClass(props.spell, 'Missile') && 'extraEnergy' in props.choices)}>
        <TimeStepper
          label={says('Casting time', props.spell.time)}
          value={figures().seconds}
          onChange={(castingSeconds) => props.choose({ castingSeconds })}
        />
      </Show>
    </>
  );
}

/** What the text leaves open of a spell that lasts. Neither changes the roll. */
export function HowLong(props: AmountProps): JSX.Element {
  const figures = createMemo(() => figuresOf(props.terms, props.spell, props.choices));
  return (
    <>
      <Show when={figures().asks.duration}>
        <TimeStepper
          label={says('Lasts', props.spell.duration)}
          value={figures().duration ?? MINUTE}
          onChange={(duration) => props.choose({ duration })}
        />
      </Show>
      <Show when={figures().asks.maintenance}>
        <Stepper
          label={says('Maintenance', props.spell.maintenance)}
          value={(figures().maintenance ?? 0) / sizeFactor(figures().details)}
          min={0}
          max={10_000}
          onChange={(maintenance) => props.choose({ maintenance })}
        />
      </Show>
    </>
  );
}
