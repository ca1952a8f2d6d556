import type { JSX } from 'solid-js';
import { asPlayed } from '../../play/books/custom-effects';
import { effectsAt } from '../../play/books/effects';
import { figuresOf } from '../../play/books/figures';
import type { CastingChoices } from '../../play/model/books';
import type { Attempt } from '../../play/model/play';
import { levelAt } from '../../rules/books/timing';
import { briefOf } from '../../rules/effects/table';
import { type EffectOf, Figures, type FiguresProps } from '../table/figures';

export const bookEffect: EffectOf = (attempt) => {
  const { target, choices } = attempt;
  if (!target || !('spell' in target) || 'symbols' in target.spell) return '';
  const spell = asPlayed(attempt.campaign, target.spell);
  const figures = figuresOf(attempt as Attempt<'memory'>, spell, choices as CastingChoices);
  return briefOf(effectsAt(spell, figures), levelAt(spell, figures.amount));
};

export default function BookFigures(props: FiguresProps): JSX.Element {
  return <Figures {...props} effectOf={bookEffect} />;
}
