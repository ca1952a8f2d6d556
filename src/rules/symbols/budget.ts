import type { Settings } from '../settings';
import type { Sheet } from '../sheet';
import { count, few, findNamed } from '../words';
import { base, type Figure, figure, modifier, sum } from '../working';
import { DIFFICULTIES, type Lexicon } from './lexicon';
import { empowermentCost, empowermentNeeded, isLearnable, knownCost } from './points';
import { slotsOf, symbolObjections } from './skills';
import { fullCost, type Inscription, type SymbolSpell } from './spell';

const TALENT_POINTS = 10;

/** 1, 2 and 4 points buy the first three levels, and each further level costs 4. */
export function skillPoints(level: number, iq: number, difficulty: Lexicon['difficulty'] = 'hard'): number {
  const steps = Math.max(0, level - iq - DIFFICULTIES[difficulty]);
  return steps < 2 ? steps + 1 : 4 * (steps - 1);
}

export interface Holding {
  sheet: Sheet;
  lexicons: Lexicon[];
  spellById: (id: string) => SymbolSpell | undefined;
  permanentRunes: number;
}

export const knownSpellsOf = ({ sheet, spellById }: Pick<Holding, 'sheet' | 'spellById'>): Inscription[] =>
  sheet.symbolSpells.flatMap(({ id, level }) => {
    const spell = spellById(id);
    return spell ? { ...spell, level } : [];
  });

/** All that a caster has spent on symbol magic. */
export function pointsSpent(holding: Holding): Figure {
  const { sheet, lexicons, permanentRunes } = holding;
  const symbols = sheet.lexicons.flatMap((known) =>
    known.symbols.map(
      ({ level, points }) => points ?? skillPoints(level, sheet.iq, findNamed(lexicons, known)?.difficulty),
    ),
  );
  return figure(
    base('Empowerment', empowermentCost(sheet.empowerment), 'forms'),
    modifier('Talent', TALENT_POINTS * sheet.talent, 'forms'),
    modifier('Symbol Drawing', sum(sheet.lexicons.map(({ drawing }) => skillPoints(drawing, sheet.iq))), 'forms'),
    modifier('Symbols', sum(symbols), 'forms'),
    modifier(
      'Known spells',
      sum(knownSpellsOf(holding).map((spell) => knownCost(fullCost(spell, spell.level)))),
      'forms',
    ),
    modifier('Permanent runes', permanentRunes, 'forms'),
  );
}

/** What the next points would buy. `open` are the spells whose symbols the caster knows. */
export function nextPurchases(sheet: Sheet, open: SymbolSpell[]): string[] {
  const drawing = Math.max(0, ...sheet.lexicons.map((lexicon) => lexicon.drawing));
  const forSlot = sheet.iq + 2 * slotsOf(sheet);
  const [now, next] = [empowermentCost(sheet.empowerment), empowermentCost(sheet.empowerment + 1)];
  const opened = open.filter((spell) => fullCost(spell, 1) > now && fullCost(spell, 1) <= next).map(({ name }) => name);
  return [
    ...(drawing
      ? [
          `${count(skillPoints(forSlot, sheet.iq) - skillPoints(drawing, sheet.iq), 'point')}: Symbol Drawing ${forSlot}, for another slot.`,
        ]
      : []),
    `${count(next - now, 'point')}: Empowerment ${sheet.empowerment + 1}, for spells of up to ${next} points${opened.length ? `, which opens ${few(opened)}` : ''}.`,
  ];
}

/** Why Empowerment does not let this caster know the spell at this level. */
export function empowermentObjections(sheet: Sheet, spell: SymbolSpell, level: number): string[] {
  const cost = fullCost(spell, level);
  return isLearnable(cost, sheet.empowerment)
    ? []
    : [
        `Its full cost of ${cost} needs Empowerment ${empowermentNeeded(cost)}; ${sheet.name || 'this caster'} has ${sheet.empowerment}.`,
      ];
}

export const repertoireObjections = (spell: SymbolSpell, settings: Settings): string[] =>
  spell.origin === 'inkcast' && !settings.repertoire ? ['This campaign does not use Inkcast’s own spells.'] : [];

export const learningObjections = (sheet: Sheet, spell: SymbolSpell, level: number, settings: Settings): string[] => [
  ...symbolObjections(sheet, spell),
  ...empowermentObjections(sheet, spell, level),
  ...repertoireObjections(spell, settings),
];
