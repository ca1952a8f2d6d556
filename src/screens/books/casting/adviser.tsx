import { createMemo, type JSX } from 'solid-js';
import { ritualEnergy } from '../../../play/books/ritual';
import { type Advice, advise } from '../../../play/forecasts/ritual-energy';
import { percent } from '../../../rules/words';
import { Chips } from '../../../ui/kit/controls';
import type { OptionsProps } from '../../../ui/wizard/options';

const WORTH: Record<Advice['worth'], string> = { better: '', nothing: 'no gain', worse: 'worse' };

/** Each amount of energy that betters the odds, with those odds. */
export function Adviser(props: OptionsProps<'ritual'>): JSX.Element {
  const chosen = createMemo(() => ritualEnergy(props.state.attempt).energy);
  const steps = createMemo(() =>
    advise(props.state.attempt, props.stateWith).filter(
      ({ worth, energy }) => worth === 'better' || energy === chosen(),
    ),
  );
  return (
    <div class="sideways amounts">
      <Chips
        label="Energy to spend"
        chips={steps().map(({ energy, extraEnergy, chance, backfire, worth }) => ({
          value: extraEnergy,
          label: String(energy),
          detail: [percent(chance), WORTH[worth]].filter(Boolean).join(', '),
          name: `${energy} energy: ${percent(chance)}, backfires ${percent(backfire)}`,
        }))}
        value={steps().find(({ energy }) => energy === chosen())?.extraEnergy ?? 0}
        onChange={(extraEnergy) => props.choose({ extraEnergy })}
      />
    </div>
  );
}
