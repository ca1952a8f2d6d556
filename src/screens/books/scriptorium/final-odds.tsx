import { type JSX, Show } from 'solid-js';
import { type Commission, finalRoll } from '../../../play/books/scriptorium';
import { figuresNow } from '../../../play/tasks/state';
import { plainFailure } from '../../../rules/books/writing';
import { oddsOf } from '../../../rules/dice';
import { count, percent } from '../../../rules/words';
import { taskScene } from '../../../ui/actions/preview';
import { Facts } from '../../../ui/kit/blocks';
import { Working } from '../../../ui/roll/working';
import type { OptionsProps } from '../../../ui/wizard/options';

function Qualities(props: { target: number }): JSX.Element {
  const odds = (): ReturnType<typeof oddsOf> => oddsOf(props.target);
  return (
    <Facts
      facts={{
        Sound: `${percent(odds().chance)} (masterwork ${percent(odds().triumph)})`,
        'Failed: unusable': percent(plainFailure(odds())),
        'Treacherous: backfires': percent(odds().backfire),
      }}
    />
  );
}

/** What hangs on the final roll, above its pad. */
export function FinishOptions(props: OptionsProps<'finish-writing'>): JSX.Element {
  const target = (): number | undefined => {
    const [stage] = props.state.remaining;
    return stage?.type === 'roll' ? stage.target.value : undefined;
  };
  return (
    <>
      <p>
        <bdi>{props.target.libram.spell.name}</bdi> has taken {count(props.target.days, 'day')}. This one roll settles
        the book’s quality.
      </p>
      <Show when={target() !== undefined}>
        <Qualities target={target() ?? 0} />
      </Show>
    </>
  );
}

export function FinalOdds(props: { commission: Commission }): JSX.Element {
  const target = (): ReturnType<typeof finalRoll> => finalRoll(figuresNow(taskScene()), props.commission);
  const odds = (): ReturnType<typeof oddsOf> => oddsOf(target().value);
  return (
    <section class="card stack" aria-label="The final roll">
      <div class="roll-head">
        <p class="target">{target().value}</p>
        <p class="grow">
          <b>The final roll: {percent(odds().chance)}</b> <small>The target also becomes the writer’s skill.</small>
        </p>
      </div>
      <Qualities target={target().value} />
      <Working figure={target()} />
    </section>
  );
}
