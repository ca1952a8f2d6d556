import type { JSX } from 'solid-js';
import { type Commission, finalRoll } from '../../../play/books/scriptorium';
import { figuresNow } from '../../../play/tasks/state';
import { plainFailure } from '../../../rules/books/writing';
import { oddsOf } from '../../../rules/dice';
import { percent } from '../../../rules/words';
import { scene } from '../../../storage/store';
import { Facts } from '../../../ui/kit/blocks';
import { Working } from '../../../ui/roll/working';

export function FinalOdds(props: { commission: Commission }): JSX.Element {
  const target = (): ReturnType<typeof finalRoll> => finalRoll(figuresNow(scene()), props.commission);
  const odds = (): ReturnType<typeof oddsOf> => oddsOf(target().value);
  return (
    <section class="card stack" aria-label="The final roll">
      <div class="roll-head">
        <p class="target">{target().value}</p>
        <p class="grow">
          <b>The final roll: {percent(odds().chance)}</b> <small>The target also becomes the writer’s skill.</small>
        </p>
      </div>
      <Facts
        facts={{
          Sound: `${percent(odds().chance)} (masterwork ${percent(odds().triumph)})`,
          'Failed: unusable': percent(plainFailure(odds())),
          'Treacherous: backfires': percent(odds().backfire),
        }}
      />
      <Working figure={target()} />
    </section>
  );
}
