import { newEffect, type SpellEffect } from '../effects/table';
import { MINUTE } from '../time';
import { type Lexicon, QUALITHAR, THULI_VANTU, UND_RASK } from './lexicon';
import { type Build, packageOf, type PieceKind } from './points';
import type { SymbolSpell } from './spell';

interface Entry {
  name: string;
  lexicon: Lexicon;
  symbols: string[];
  kind: PieceKind;
  trigger?: string;
  modifiers: Record<string, number>;
  build?: Partial<Build>;
  effects: SpellEffect[];
  notes?: string;
}

const spell = (entry: Entry): SymbolSpell => ({
  id: entry.name.toLowerCase().replace(' ', '-'),
  name: entry.name,
  kind: entry.kind,
  lexicon: { id: entry.lexicon.id, name: entry.lexicon.name },
  symbols: entry.lexicon.symbols
    .filter((symbol) => entry.symbols.includes(symbol.name))
    .map(({ id, name, glyph }) => ({ id, name, glyph })),
  trigger: entry.trigger ?? '',
  pricing: {
    typed: null,
    build: {
      trait: 'Affliction',
      base: 10,
      levelling: 'none',
      levelPercent: 0,
      modifiers: [
        ...Object.entries(entry.modifiers).map(([name, percent]) => ({ name, percent })),
        packageOf(entry.kind),
      ],
      ...entry.build,
    },
  },
  effects: entry.effects,
  notes: entry.notes ?? '',
});

const BUFF = { 'Fixed Duration': 0, 'Increased 1/2D': 15, Magical: -10, 'No Signature': 20 };
const aimed = newEffect('aim', { maxYards: 100 });

export const HASTE = spell({
  name: 'Haste',
  lexicon: THULI_VANTU,
  symbols: ['Move', 'Body'],
  kind: 'parchment',
  modifiers: { Advantage: 180, ...BUFF },
  build: { levelling: 'enhancement', levelPercent: 180 },
  effects: [aimed, newEffect('lasting', { grants: '+# Basic Speed, Move and Dodge' })],
});

export const TURN_SPIRIT = spell({
  name: 'Turn Spirit',
  lexicon: THULI_VANTU,
  symbols: ['Control', 'Spirit'],
  kind: 'rune',
  trigger: 'a spirit sees it',
  modifiers: {
    'Only spirits': -40,
    'Based on Will': 20,
    Dread: 57,
    'Fixed Duration': 0,
    Magical: -10,
    'Malediction 2': 150,
    'No Signature': 20,
  },
  effects: [newEffect('resist', { withRange: true }), newEffect('lasting', { grants: 'Keeps 10 yards from the rune' })],
});

export const SHIPPED_SPELLS: SymbolSpell[] = [
  spell({
    name: 'Bolster Undead',
    lexicon: UND_RASK,
    symbols: ['Empower', 'Undead'],
    kind: 'parchment',
    modifiers: { 'Only undead': -30, Advantage: 50, 'Extended Duration': 40, ...BUFF },
    build: { levelling: 'enhancement', levelPercent: 50 },
    effects: [
      aimed,
      newEffect('lasting', { seconds: 30 * MINUTE, grants: 'DR # (Tough Skin), undead only', perLevel: 2 }),
    ],
  }),
  spell({
    name: 'Strengthen Will',
    lexicon: UND_RASK,
    symbols: ['Protect', 'Wisdom'],
    kind: 'parchment',
    modifiers: { Advantage: 50, ...BUFF },
    build: { levelling: 'enhancement', levelPercent: 50 },
    effects: [aimed, newEffect('lasting', { grants: '+# Will' })],
  }),
  spell({
    name: 'Explosive Runes',
    lexicon: QUALITHAR,
    symbols: ['Create', 'Energy'],
    kind: 'rune',
    trigger: 'someone reads it',
    modifiers: { 'Affects Insubstantial': 20, 'Area Effect': 100, Magical: -10, 'Selective Effect': 20 },
    build: { trait: 'Crushing Attack', base: 5, levelling: 'base' },
    effects: [newEffect('damage', { radius: 4 })],
    notes: 'Needs a hard surface. Hurts the insubstantial too.',
  }),
  spell({
    name: 'Teleportation Rune',
    lexicon: QUALITHAR,
    symbols: ['Shape', 'Space'],
    kind: 'rune',
    trigger: 'someone steps on it',
    modifiers: { Advantage: 1500, 'Based on Will': 20, Magical: -10, 'No Signature': 20 },
    effects: [newEffect('resist'), newEffect('follow-up')],
    notes: 'Gear goes too, up to Extra-Heavy encumbrance.',
  }),
  HASTE,
  TURN_SPIRIT,
];
