import type { JSX } from 'solid-js';
import { briefOf } from '../../rules/effects/table';
import { designOf } from '../../rules/symbols/spell';
import { type EffectOf, Figures, type FiguresProps } from '../table/figures';

export const symbolEffect: EffectOf = ({ target, settings }) =>
  target && 'spell' in target && 'symbols' in target.spell
    ? briefOf(designOf(target.spell, settings).effects, target.spell.level)
    : '';

export default function SymbolFigures(props: FiguresProps): JSX.Element {
  return <Figures {...props} effectOf={symbolEffect} />;
}
