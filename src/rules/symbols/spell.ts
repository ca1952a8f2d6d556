import { describeEffects, type SpellEffect } from '../effects/table';
import type { Named } from '../words';
import type { Glyphed } from './lexicon';
import type { PieceKind, Pricing } from './points';

export interface SymbolSpell extends Named {
  kind: PieceKind;
  lexicon: Named;
  symbols: Glyphed[];
  /** What sets a rune off, such as "stepped on". */
  trigger: string;
  pricing: Pricing;
  /** In the order in which they resolve. */
  effects: SpellEffect[];
  notes: string;
}

/** A spell as it is written on one parchment or rune. */
export interface Inscription extends SymbolSpell {
  level: number;
}

export const symbolNames = (spell: SymbolSpell): string => spell.symbols.map((symbol) => symbol.name).join(' ');

export const describeSpell = ({ effects, level }: Pick<Inscription, 'effects' | 'level'>): string =>
  describeEffects(effects, level);
