import { blankSheet, type Sheet } from '../../sheet';
import { fold } from '../../words';
import { commonWordOf, type Lexicon } from '../lexicon';
import type { SymbolSpell } from '../spell';
import { REPERTOIRE } from './all';
import { repertoireIn } from './entry';

/** A ready symbol mage in Common words. */
export interface Archetype {
  name: string;
  /** What playing one is like, in a sentence. */
  pitch: string;
  sheet: Pick<Sheet, 'iq' | 'will' | 'per' | 'dx' | 'fp' | 'hp' | 'empowerment' | 'talent'> & {
    skills: Partial<Sheet['skills']>;
  };
  drawing: number;
  /** Levels, by the symbol's name. */
  symbols: Record<string, number>;
  /** Levels, by the repertoire entry's id. */
  spells: Record<string, number>;
}

export const ARCHETYPES: Archetype[] = [];

/** The sheet, and the spells that it knows, in a campaign's Common words or a lexicon that stands for them. */
export function mageOf(archetype: Archetype, lexicon: Lexicon): { sheet: Sheet; spells: SymbolSpell[] } {
  const blank = blankSheet();
  const known = REPERTOIRE.flatMap((entry) => {
    const [level, [spell]] = [archetype.spells[entry.id], repertoireIn(lexicon, [entry])];
    return level && spell ? { spell, level } : [];
  });
  const symbols = lexicon.symbols.flatMap((symbol) => {
    const level = Object.entries(archetype.symbols).find(([word]) => fold(word) === commonWordOf(symbol))?.[1];
    return level ? { id: symbol.id, name: symbol.name, level, points: null } : [];
  });
  return {
    spells: known.map(({ spell }) => spell),
    sheet: {
      ...blank,
      ...archetype.sheet,
      name: archetype.name,
      skills: { ...blank.skills, ...archetype.sheet.skills },
      lexicons: [{ id: lexicon.id, name: lexicon.name, drawing: archetype.drawing, symbols }],
      symbolSpells: known.map(({ spell, level }) => ({ id: spell.id, level })),
    },
  };
}
