import { type JSX, Show } from 'solid-js';
import { energyIn } from '../../play/forecasts/tasks';
import { stagesToCome, type TaskState } from '../../play/tasks/state';
import { poolNames } from '../../rules/pools';
import { briefSpell, type Inscription } from '../../rules/symbols/spell';
import { capitalised } from '../../rules/words';
import { figureText } from '../../rules/working';
import { settings } from '../../storage/store';
import { type Stat, Stats } from '../kit/stats';
import { createOpening, type EffectOf, targetOf } from '../table/figures';

export const symbolEffect: EffectOf = ({ target, settings }) =>
  target && 'spell' in target && 'symbols' in target.spell
    ? briefSpell(target.spell, target.spell.level, settings)
    : '';

function ParchmentStats(props: { id: string }): JSX.Element {
  const { state, isStale } = createOpening('activate', () => props.id);
  const stats = (opening: TaskState): Stat[] => {
    const aim = stagesToCome(opening).find(({ key }) => key === 'aim');
    return [
      ['Roll', targetOf(opening)],
      ['Aim', aim?.type === 'roll' && figureText(aim.target.value)],
      [poolNames(settings()).fp, energyIn(opening)],
    ];
  };
  return (
    <span class="figures" aria-busy={isStale()}>
      <Show when={state()}>{(opening) => <Stats of={stats(opening())} />}</Show>
    </span>
  );
}

/** What a piece does and, for a parchment, what its activation will ask. */
export default function PieceFigures(props: { piece: { id: string; spell: Inscription } }): JSX.Element {
  return (
    <>
      <span class="does" dir="auto">
        {capitalised(briefSpell(props.piece.spell, props.piece.spell.level, settings()))}
      </span>{' '}
      <Show when={props.piece.spell.kind === 'parchment'}>
        <ParchmentStats id={props.piece.id} />
      </Show>
    </>
  );
}
