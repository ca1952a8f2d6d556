import type { RuleObjection } from '../objections';
import type { Settings } from '../settings';
import type { Sheet, SymbolSkill } from '../sheet';
import { skillPoints } from '../skill-points';
import { base, type Figure, figure, modifier, sum } from '../working';
import { knownLevel } from './improvisation';
import { empowermentCost, empowermentNeeded, isLearnable, knownCost } from './points';
import { symbolObjections } from './skills';
import { fullCost, type Inscription, type SymbolSpell } from './spell';

export const TALENT_POINTS = 10;

export const symbolPoints = ({ level, difficulty, points }: SymbolSkill, iq: number): number =>
  points ?? skillPoints(level, iq, difficulty);

export interface Holding {
  sheet: Sheet;

  spellById: (id: string) => SymbolSpell | undefined;
  permanentRunes: number;
}

export const knownSpellsOf = ({ sheet, spellById }: Pick<Holding, 'sheet' | 'spellById'>): Inscription[] =>
  sheet.symbolSpells.flatMap(({ id, level }) => {
    const spell = spellById(id);
    return spell ? { ...spell, level } : [];
  });

/** What a caster's symbol magic is worth, however it was come by. */
export function pointsInSymbolMagic(holding: Holding): Figure {
  const { sheet, permanentRunes } = holding;
  const symbols = sheet.lexicons.flatMap((known) => known.symbols.map((symbol) => symbolPoints(symbol, sheet.iq)));
  return figure(
    base('Empowerment', empowermentCost(sheet.empowerment), 'forms'),
    modifier('Talent', TALENT_POINTS * sheet.talent, 'forms'),
    modifier(
      'Symbol Drawing',
      sum(sheet.lexicons.map(({ drawing }) => skillPoints(drawing, sheet.iq, 'hard'))),
      'forms',
    ),
    modifier('Symbols', sum(symbols), 'forms'),
    modifier(
      'Known spells',
      sum(knownSpellsOf(holding).map((spell) => knownCost(fullCost(spell, spell.level)))),
      'forms',
    ),
    modifier('Permanent runes', permanentRunes, 'forms'),
  );
}

/** Why Empowerment does not let this caster know the spell at this level. */
export function empowermentObjections(sheet: Sheet, spell: SymbolSpell, level: number): RuleObjection[] {
  const cost = fullCost(spell, level);
  return isLearnable(cost, sheet.empowerment)
    ? []
    : [{ is: 'needs-empowerment', name: sheet.name, cost, needed: empowermentNeeded(cost), has: sheet.empowerment }];
}

export const repertoireObjections = (spell: SymbolSpell, settings: Settings): RuleObjection[] =>
  spell.origin === 'inkcast' && !settings.repertoire ? [{ is: 'no-repertoire' }] : [];

export const learningObjections = (
  sheet: Sheet,
  spell: SymbolSpell,
  level: number,
  settings: Settings,
): RuleObjection[] => [
  ...symbolObjections(sheet, spell),
  ...empowermentObjections(sheet, spell, level),
  ...repertoireObjections(spell, settings),
];

/** What it costs to know a spell at a level, less what has been paid for it. */
export function spellPoints(sheet: Sheet, spell: SymbolSpell, level: number): number {
  const known = knownLevel(sheet, spell);
  return knownCost(fullCost(spell, level)) - (known && knownCost(fullCost(spell, known)));
}
