import type { JSX } from 'solid-js';
import { briefSpell } from '../../rules/symbols/spell';
import { type EffectOf, Figures, type FiguresProps } from '../table/figures';

export const symbolEffect: EffectOf = ({ target, settings }) =>
  target && 'spell' in target && 'symbols' in target.spell
    ? briefSpell(target.spell, target.spell.level, settings)
    : '';

export default function SymbolFigures(props: FiguresProps): JSX.Element {
  return <Figures {...props} effectOf={symbolEffect} />;
}
