import { createMemo, createUniqueId, Index, type JSX } from 'solid-js';
import { type Advice, adviceOn, advise, recommended } from '../../../play/forecasts/ritual-energy';
import { paymentText } from '../../../play/wording/amounts';
import { poolNames } from '../../../rules/pools';
import { span } from '../../../rules/time';
import { percent } from '../../../rules/words';
import type { Line } from '../../../rules/working';
import { settings } from '../../../storage/store';
import { showChecked } from '../../../ui/kit/controls';
import type { OptionsProps } from '../../../ui/wizard/options';

const WORTH: Record<Advice['worth'], string> = { better: '', nothing: 'no gain', worse: 'worse' };

function leftText({ left, payment }: Pick<Advice, 'left' | 'payment'>): string {
  const { fp, hp } = poolNames(settings());
  return [
    `${left.fp} ${fp}`,
    payment.er && `${left.er} in the reserve`,
    payment.stone && `${left.stone} in the stone`,
    payment.hp && `${left.hp} ${hp}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Chance and backfire risk against energy. Each column is a choice. */
export function Adviser(props: OptionsProps<'ritual'>): JSX.Element {
  const id = createUniqueId();
  const chosen = createMemo(() => adviceOn(props.state));
  // The player may be paying for the chosen amount in another way than the cheapest.
  const steps = createMemo(() =>
    advise(props.state.attempt, props.stateWith)
      .map((step) => (step.energy === chosen().energy ? { ...step, ...chosen() } : step))
      .filter(({ worth, energy }) => worth === 'better' || energy === chosen().energy),
  );
  const advised = createMemo(() => recommended(props.state.attempt, props.stateWith).extraEnergy);
  const remark = (step: Advice): string => (step.choices.extraEnergy === advised() ? 'advised' : WORTH[step.worth]);
  const cap = (): Line | undefined => {
    const cast = props.state.remaining.at(-1);
    return cast?.type === 'roll' ? cast.target.working.find(({ role }) => role === 'cap') : undefined;
  };
  return (
    <div class="choice" role="radiogroup" aria-labelledby={id}>
      <span class="label" id={id}>
        Energy to spend: chance, ▾ backfire, {poolNames(settings()).fp} left
      </span>
      <div class="adviser" ref={showChecked}>
        <Index each={steps()}>
          {(step) => (
            <label class={`chip ${step().worth}`} style={{ '--chance': step().chance, '--backfire': step().backfire }}>
              <input
                type="radio"
                name={id}
                checked={step().energy === chosen().energy}
                onChange={() => props.choose(step().choices)}
                aria-label={`${step().energy} energy: ${percent(step().chance)}, backfire ${percent(step().backfire)}, leaves ${leftText(step())}. ${remark(step())}`}
              />
              <b>{step().energy}</b>
              <span class="column" />
              <span>{percent(step().chance)}</span>
              <small>▾{percent(step().backfire)}</small>
              <small>{remark(step()) || `${step().left.fp} left`}</small>
            </label>
          )}
        </Index>
      </div>
      <small aria-live="polite">
        {percent(chosen().chance)} {props.state.remaining.length > 1 ? 'over all the rolls' : 'to cast'}, ▾
        {percent(chosen().backfire)} to backfire. Pays {paymentText(chosen().payment, poolNames(settings()))}; leaves{' '}
        {leftText(chosen())}
        {chosen().restSeconds ? `; ${span(chosen().restSeconds)} of rest to recover` : ''}.
        {cap() && ` ${cap()?.label} ${cap()?.value} caps the roll, whatever the energy.`}
      </small>
    </div>
  );
}
