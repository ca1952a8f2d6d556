import { newEffect } from '../../rules/effects/table';
import { mod } from '../../rules/symbols/forms/form';
import { newForm } from '../../rules/symbols/forms/table';
import { type Lexicon, QUALITHAR, THULI_VANTU, UND_RASK } from '../../rules/symbols/lexicon';
import { MAGICAL } from '../../rules/symbols/points';
import type { SymbolSpell } from '../../rules/symbols/spell';

type Entry = Pick<SymbolSpell, 'name' | 'form'> & Partial<SymbolSpell>;

const spell = (lexicon: Lexicon, words: string, entry: Entry): SymbolSpell => ({
  id: entry.name.toLowerCase().replace(' ', '-'),
  kind: entry.trigger ? 'rune' : 'parchment',
  origin: 'article',
  lexicon: { id: lexicon.id, name: lexicon.name },
  symbols: lexicon.symbols
    .filter(({ name }) => words.includes(name))
    .map(({ id, name, glyph }) => ({ id, name, glyph })),
  trigger: '',
  accessibility: null,
  modifiers: [],
  notes: '',
  ...entry,
});

export const HASTE = spell(THULI_VANTU, 'Move Body', {
  name: 'Haste',
  form: newForm('boon', { grants: 'Basic Speed' }),
});

export const TURN_SPIRIT = spell(THULI_VANTU, 'Control Spirit', {
  name: 'Turn Spirit',
  trigger: 'a spirit sees it',
  form: newForm('hex', { condition: 'another', name: 'Keeps 10 yards from the rune', points: 57, resistedBy: 'Will' }),
  accessibility: mod('only spirits', -40),
});

export const SHIPPED_SPELLS: SymbolSpell[] = [
  spell(UND_RASK, 'Empower Undead', {
    name: 'Bolster Undead',
    form: newForm('boon', { grants: 'DR', amount: 2, toughSkin: true, times: '10' }),
    accessibility: mod('only undead', -30),
  }),
  spell(UND_RASK, 'Protect Wisdom', { name: 'Strengthen Will', form: newForm('boon', { grants: 'Will' }) }),
  spell(QUALITHAR, 'Create Energy', {
    name: 'Explosive Runes',
    trigger: 'someone reads it',
    form: newForm('blast', { damageType: 'crushing', radius: '4', selective: true, insubstantial: true }),
    notes: 'Needs a hard surface. Hurts the insubstantial too.',
  }),
  spell(QUALITHAR, 'Shape Space', {
    name: 'Teleportation Rune',
    trigger: 'someone steps on it',
    form: {
      form: 'other',
      typed: null,
      traits: [
        {
          trait: 'Affliction',
          base: 10,
          packaged: true,
          levelling: 'none',
          levelPercent: 0,
          modifiers: [mod('Advantage', 1500), mod('Based on Will', 20), MAGICAL, mod('No Signature', 20)],
        },
      ],
      effects: [newEffect('resist'), newEffect('follow-up')],
    },
    notes: 'Gear goes too, up to Extra-Heavy encumbrance.',
  }),
  HASTE,
  TURN_SPIRIT,
];
