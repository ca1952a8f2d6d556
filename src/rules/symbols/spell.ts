import type { Glyphed } from './lexicon';
import type { PieceKind, Pricing } from './points';
import { span } from '../time';
import { count, type Named } from '../words';

/** What a spell does once it is let loose. The parts that it has resolve in this order. */
export interface Behaviour {
  aimed: { maxYards: number } | null;
  resisted: { by: string; withRange: boolean } | null;
  damaging: { dicePerLevel: number; type: string; radius: number } | null;
  /** A roll against the lowest skill used in drawing. */
  followUp: { name: string; withDistance: boolean } | null;
  /** `#` in `grants` stands for `perLevel` times the spell's level. */
  lasting: { seconds: number; grants: string; perLevel: number } | null;
}

export const INERT: Behaviour = { aimed: null, resisted: null, damaging: null, followUp: null, lasting: null };

export interface SymbolSpell extends Named {
  kind: PieceKind;
  lexicon: Named;
  symbols: Glyphed[];
  /** What sets a rune off, such as "stepped on". */
  trigger: string;
  pricing: Pricing;
  behaviour: Behaviour;
  notes: string;
}

/** A spell as it is written on one parchment or rune. */
export interface Inscription extends SymbolSpell {
  level: number;
}

export const inscriptionName = (spell: Inscription): string =>
  spell.level > 1 ? `${spell.name} ${spell.level}` : spell.name;

export const symbolNames = (spell: SymbolSpell): string => spell.symbols.map((symbol) => symbol.name).join(' ');

type Levelled = Pick<Inscription, 'behaviour' | 'level'>;

export const grantsText = ({ behaviour: { lasting }, level }: Levelled): string =>
  lasting?.grants.replaceAll('#', String(lasting.perLevel * level)) ?? '';

/** What the spell does at its level, in a line. */
export function describeSpell(spell: Levelled): string {
  const { aimed, resisted, damaging, followUp, lasting } = spell.behaviour;
  const parts = [
    aimed && `Aimed, up to ${count(aimed.maxYards, 'yard')}`,
    resisted && `Resisted by ${resisted.by}`,
    damaging &&
      `${damaging.dicePerLevel * spell.level}d ${damaging.type}${damaging.radius ? ` within ${count(damaging.radius, 'yard')}` : ''}`,
    followUp && `${followUp.name} roll`,
    lasting && `${grantsText(spell) || 'Lasts'} for ${span(lasting.seconds)}`,
  ];
  return parts.flatMap((part) => (part ? `${part}.` : [])).join(' ');
}
