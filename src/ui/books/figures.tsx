import { createMemo, type JSX, Show } from 'solid-js';
import { asPlayed } from '../../play/books/custom-effects';
import { effectsAt } from '../../play/books/effects';
import { figuresOf } from '../../play/books/figures';
import { energyIn } from '../../play/forecasts/tasks';
import type { CastingChoices } from '../../play/model/books';
import type { Attempt } from '../../play/model/play';
import type { Libram } from '../../rules/books/libram';
import { levelAt } from '../../rules/books/timing';
import { briefOf } from '../../rules/effects/table';
import { span } from '../../rules/time';
import { capitalised } from '../../rules/words';
import { objectionTexts } from '../actions/preview';
import { Stats } from '../kit/stats';
import { createOpening, type EffectOf, secondsText, targetOf } from '../table/figures';
import { OBJECTIONS } from './libram-text';

export const bookEffect: EffectOf = (attempt) => {
  const { target, choices } = attempt;
  if (!target || !('spell' in target) || 'symbols' in target.spell) return '';
  const spell = asPlayed(attempt.campaign, target.spell);
  const figures = figuresOf(attempt as Attempt<'memory'>, spell, choices as CastingChoices);
  const brief = briefOf(effectsAt(spell, figures), levelAt(spell, figures.amount));
  return figures.duration && brief === span(figures.duration) ? `lasts ${brief}` : brief;
};

/** A libram's name, and what its ritual would ask or else what keeps the caster from it. */
export default function LibramFigures(props: { libram: Libram }): JSX.Element {
  const { state, isStale } = createOpening('ritual', () => props.libram.id);
  const bar = createMemo(() => objectionTexts(OBJECTIONS.cast(props.libram))[0]);
  const does = (): string => {
    const opening = state();
    return (
      bar() ?? capitalised([props.libram.title, opening && bookEffect(opening.attempt)].filter(Boolean).join(': '))
    );
  };
  return (
    <>
      <span class="does" dir="auto">
        {does()}
      </span>{' '}
      <span class="figures" aria-busy={isStale()}>
        <Show when={!bar() && state()}>
          {(opening) => (
            <Stats
              of={[
                ['Roll', targetOf(opening())],
                ['Energy', energyIn(opening())],
                ['Ritual', secondsText(opening().seconds)],
              ]}
            />
          )}
        </Show>
      </span>
    </>
  );
}
