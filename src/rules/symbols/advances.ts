import { type Advance, HIGHEST_LEVEL } from '../advances';
import { type LexiconSkill, type Sheet, type SymbolSkill, symbolSkill } from '../sheet';
import { type Difficulty, nextSkillLevel, pointsForNext } from '../skill-points';
import { capitalised, findNamed, type Named } from '../words';
import { TALENT_POINTS } from './budget';
import { empowermentCost } from './points';

// What earned points buy of symbol magic.

export type SymbolAbility =
  | { kind: 'empowerment' }
  | { kind: 'talent' }
  | { kind: 'drawing'; lexicon: Named }
  | { kind: 'symbol'; lexicon: Named; symbol: Named & { difficulty: Difficulty } };

export const HIGHEST_EMPOWERMENT = 200;
export const HIGHEST_TALENT = 20;

/** In its place, or at the end if it is new. */
const withItem = <T>(list: T[], old: T | undefined, item: T): T[] =>
  old ? list.map((each) => (each === old ? item : each)) : [...list, item];

export function symbolAbilityName(ability: SymbolAbility): string {
  if (ability.kind === 'symbol') return ability.symbol.name;
  return ability.kind === 'drawing' ? `Symbol Drawing (${ability.lexicon.name})` : capitalised(ability.kind);
}

export function symbolAbilityLevel(sheet: Sheet, ability: SymbolAbility): number | null {
  if (!('lexicon' in ability)) return sheet[ability.kind];
  const known = findNamed(sheet.lexicons, ability.lexicon);
  return (ability.kind === 'drawing' ? known?.drawing : findNamed(known?.symbols ?? [], ability.symbol)?.level) ?? null;
}

/** An imported sheet's own points may hide a bonus, so the next level is priced from them. */
function nextSymbolLevel(
  own: SymbolSkill | undefined,
  iq: number,
  difficulty: Difficulty,
): { level: number; points: number } {
  return own?.points
    ? { level: own.level + 1, points: Math.ceil(pointsForNext(own.points)) }
    : nextSkillLevel(own?.level ?? null, iq, own?.difficulty ?? difficulty);
}

/** Null for a symbol of a lexicon that the caster does not draw in. */
export function symbolAdvance(sheet: Sheet, ability: SymbolAbility): Advance | null {
  const name = symbolAbilityName(ability);
  if (!('lexicon' in ability)) {
    const level = sheet[ability.kind] + 1;
    const price =
      ability.kind === 'talent'
        ? { points: TALENT_POINTS, highest: HIGHEST_TALENT }
        : { points: empowermentCost(level) - empowermentCost(level - 1), highest: HIGHEST_EMPOWERMENT };
    return { ...price, name, level, sheet: { ...sheet, [ability.kind]: level } };
  }
  const known = findNamed(sheet.lexicons, ability.lexicon);
  const bought = (next: { level: number; points: number }, skill: LexiconSkill): Advance => ({
    ...next,
    name,
    highest: HIGHEST_LEVEL,
    sheet: { ...sheet, lexicons: withItem(sheet.lexicons, known, skill) },
  });
  if (ability.kind === 'drawing') {
    const next = nextSkillLevel(known?.drawing ?? null, sheet.iq, 'hard');
    return bought(next, {
      id: ability.lexicon.id,
      name: ability.lexicon.name,
      symbols: [],
      ...known,
      drawing: next.level,
    });
  }
  if (!known) return null;
  const own = findNamed(known.symbols, ability.symbol);
  const next = nextSymbolLevel(own, sheet.iq, ability.symbol.difficulty);
  const skill = symbolSkill(own ?? ability.symbol, next.level, own?.points ? own.points + next.points : null);
  return bought(next, { ...known, symbols: withItem(known.symbols, own, skill) });
}
