import { type Mana, manaLine } from '../mana';
import type { RuleObjection } from '../objections';
import type { Settings } from '../settings';
import type { Sheet } from '../sheet';
import { MINUTE } from '../time';
import { findNamed, type Named } from '../words';
import { base, type Figure, figure, type Line, modifier } from '../working';
import type { SymbolSpell } from './spell';

/** The skills that a caster brings to one spell. */
export interface SymbolSkills {
  drawing: number;
  symbols: { name: string; level: number }[];
  talent: number;
  /** The caster lacks the lexicon, and `drawing` is a stand-in. */
  unskilled?: boolean;
}

export const slotsFor = (iq: number, symbolDrawing: number): number =>
  1 + Math.floor(Math.max(0, symbolDrawing - iq) / 2);

export const slotsOf = (sheet: Sheet): number =>
  slotsFor(sheet.iq, Math.max(0, ...sheet.lexicons.map((lexicon) => lexicon.drawing)));

/** When the GM allows a lexicon or symbol that the caster lacks, IQ − 6 or Symbol Drawing stands in. */
export function skillsFor(sheet: Sheet, spell: SymbolSpell): SymbolSkills {
  const known = findNamed(sheet.lexicons, spell.lexicon);
  const drawing = known?.drawing ?? sheet.iq - 6;
  const symbols = spell.symbols.map((symbol) => ({
    name: symbol.name,
    level: findNamed(known?.symbols ?? [], symbol)?.level ?? drawing,
  }));
  return { drawing, symbols, talent: sheet.talent, unskilled: !known };
}

export function unknownSymbols(sheet: Sheet, spell: SymbolSpell): string[] {
  const known = findNamed(sheet.lexicons, spell.lexicon)?.symbols ?? [];
  return [...new Set(spell.symbols.filter((symbol) => !findNamed(known, symbol)).map((symbol) => symbol.name))];
}

/** A parchment's symbols as a caster can read them, with a question mark for each that they do not know. */
export function legibleSymbols(sheet: Sheet, spell: SymbolSpell): string {
  const unknown = unknownSymbols(sheet, spell);
  return spell.symbols.map(({ name }) => (unknown.includes(name) ? '?' : name)).join(' ');
}

export function symbolObjections(sheet: Sheet, spell: SymbolSpell): RuleObjection[] {
  const unknown = unknownSymbols(sheet, spell);
  if (unknown.length === 0) return [];
  return [{ is: 'unknown-symbols', name: sheet.name, lexicon: spell.lexicon.name, symbols: unknown }];
}

const lowestOf = (skills: SymbolSkills, symbols: SymbolSkills['symbols']): SymbolSkills['symbols'][number] =>
  symbols.reduce((low, each) => (each.level < low.level ? each : low), {
    name: skills.unskilled ? 'IQ − 6 for an unknown lexicon' : 'Symbol Drawing',
    level: skills.drawing,
  });

export const lowestSkill = (skills: SymbolSkills): number => lowestOf(skills, skills.symbols).level;

export const talentLine = (skills: SymbolSkills): Line => modifier('Sorcery Talent', skills.talent, 'drawing');

/** The percentages of the usual time that a drawing may take, each with its modifier. */
const PACES: Record<Settings['drawingTime'], Record<number, number>> = {
  article: { 50: -2, 100: 0, 200: 1 },
  'time-spent': {
    10: -9,
    20: -8,
    30: -7,
    40: -6,
    50: -5,
    60: -4,
    70: -3,
    80: -2,
    90: -1,
    100: 0,
    200: 1,
    400: 2,
    800: 3,
    1500: 4,
    3000: 5,
  },
};

export const pacesOf = (settings: Settings): number[] => Object.keys(PACES[settings.drawingTime]).map(Number);

export const drawingSeconds = (timePercent: number): number => (10 * MINUTE * timePercent) / 100;

export interface Care {
  timePercent: number;
  /** Zero for traditional materials, or a penalty. */
  materials: number;
}

export function drawing(skills: SymbolSkills, care: Care, settings: Settings): { targets: Figure[]; seconds: number } {
  const paces = pacesOf(settings);
  const pace = paces.findLast((each) => each <= care.timePercent) ?? Math.min(...paces);
  const targets = skills.symbols.map((symbol) => {
    const lower = lowestOf(skills, [symbol]);
    return figure(
      base(`${lower.name}, the lower of two skills`, lower.level, 'drawing'),
      talentLine(skills),
      modifier(pace < 100 ? 'Hurried' : 'Extra time', PACES[settings.drawingTime][pace] ?? 0, 'drawing'),
      modifier('Untraditional materials', care.materials, 'drawing'),
    );
  });
  return { targets, seconds: drawingSeconds(care.timePercent) };
}

export const NOT_THE_MAKER = -4;

export function activation(
  skills: SymbolSkills,
  byMaker: boolean,
  mana: Mana,
  settings: Settings,
): { target: Figure; seconds: number; fp: number } {
  const lowest = lowestOf(skills, skills.symbols);
  const target = figure(
    base(`${lowest.name}, the lowest of ${skills.symbols.length + 1} skills`, lowest.level, 'activating'),
    talentLine(skills),
    modifier('Not the maker', byMaker ? 0 : NOT_THE_MAKER, 'activating'),
    manaLine(mana),
  );
  return { target, seconds: skills.symbols.length, fp: settings.activationFp };
}

export const study = (symbolDrawing: number, symbolCount: number): { target: Figure; seconds: number } => ({
  target: figure(
    base('Symbol Drawing', symbolDrawing, 'studying'),
    modifier('Symbols after the first', 1 - symbolCount, 'studying'),
  ),
  seconds: 10 * MINUTE * symbolCount,
});

/** The spells that a caster's symbols allow, and those that one more symbol would open, by that symbol. */
export function reachOf(
  sheet: Sheet,
  spells: SymbolSpell[],
): { allowed: SymbolSpell[]; opened: Map<string, SymbolSpell[]> } {
  const opened = new Map<string, SymbolSpell[]>();
  const allowed = spells.filter((spell) => {
    const [lacking, ...others] = unknownSymbols(sheet, spell);
    if (lacking !== undefined && !others.length) opened.set(lacking, [...(opened.get(lacking) ?? []), spell]);
    return lacking === undefined;
  });
  return { allowed, opened };
}

export const isWrittenWith = (spell: SymbolSpell, lexicon: Named, symbol: Named): boolean =>
  spell.lexicon.id === lexicon.id && Boolean(findNamed(spell.symbols, symbol));

export const symbolNames = (spell: SymbolSpell): string => spell.symbols.map((symbol) => symbol.name).join(' ');
