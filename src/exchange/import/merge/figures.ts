import { ATTRIBUTES, type Skill, SKILL_NAMES, SKILLS } from '../../../rules/abilities';
import {
  blankSheet,
  COMPREHENSIONS,
  type Language,
  type LastFile,
  type LexiconSkill,
  type Power,
  type Sheet,
  type SymbolSkill,
} from '../../../rules/sheet';
import { fold, type Named } from '../../../rules/words';
import { type Field, fieldOf, type List, type Merge, mergedList, printsOf } from './three-ways';

// All of a sheet but its book spells, as lists that can be merged.

/** A part of a sheet: its fingerprints, and the sheet once a file's part has been merged into it. */
interface Part {
  prints: (file: Sheet) => LastFile['rows'];
  merge: (merge: Merge, mine: Sheet, file: Sheet) => Sheet;
}

const partOf = <T>(
  list: List<T>,
  rowsOf: (sheet: Sheet) => T[],
  put: (rows: T[], sheet: Sheet) => Partial<Sheet>,
): Part => ({
  prints: (file) => printsOf(list, rowsOf(file)),
  merge: (merge, mine, file) => ({ ...mine, ...put(mergedList(merge, list, rowsOf(mine), rowsOf(file)), mine) }),
});

/** Rows that are one figure each. */
function levelled<T extends { level: unknown }>(
  list: Pick<List<T>, 'name' | 'key' | 'label' | 'lacking'>,
  ...more: Field<T>[]
): List<T> {
  // The best comprehension is listed first.
  const rank = ({ level }: T): number =>
    typeof level === 'number' ? level : -COMPREHENSIONS.findIndex((each) => each === level);
  const level = fieldOf<T>('level', '', { rank });
  return { ...list, text: level.text, fields: [level, ...more] };
}

const FIGURE_NAMES = {
  name: 'Name',
  ...ATTRIBUTES,
  fp: 'FP',
  hp: 'HP',
  er: 'Energy Reserve',
  magery: 'Magery',
  mageryLimit: 'Limit on Magery',
  empowerment: 'Empowerment',
  talent: 'Talent',
};
const NONE = { er: 0, magery: null, mageryLimit: '', empowerment: 0, talent: 0 };
type FigureKey = keyof typeof FIGURE_NAMES;

const figures = partOf<{ key: FigureKey; level: Sheet[FigureKey] }>(
  levelled({ name: 'figure', key: ({ key }) => key, label: ({ key }) => FIGURE_NAMES[key], lacking: 'follows' }),
  (sheet) =>
    (Object.keys(FIGURE_NAMES) as FigureKey[])
      .map((key) => ({ key, level: sheet[key] }))
      .filter(({ key, level }) => level !== (NONE as Partial<Sheet>)[key]),
  (rows) => ({ ...NONE, ...Object.fromEntries(rows.map(({ key, level }) => [key, level])) }),
);

const illiteracy = partOf<{ level: boolean }>(
  levelled({ name: 'illiteracy', key: () => '', label: () => 'Illiteracy', lacking: 'optional' }),
  ({ literate }) => (literate ? [] : [{ level: true }]),
  (rows) => ({ literate: !rows.length }),
);

const nameKey = ({ name }: { name: string }): string => fold(name);

const powers = partOf<Power>(
  levelled<Power>(
    { name: 'power', key: nameKey, label: ({ name }) => name, lacking: 'follows' },
    fieldOf('limit', 'limit', { recall: (mine) => (mine.limit ? undefined : mine) }),
  ),
  (sheet) => sheet.powers,
  (powers) => ({ powers }),
);

const skills = partOf<{ skill: Skill; level: number | null }>(
  levelled({ name: 'skill', key: ({ skill }) => skill, label: ({ skill }) => SKILL_NAMES[skill], lacking: 'optional' }),
  (sheet) => SKILLS.map((skill) => ({ skill, level: sheet.skills[skill] })).filter(({ level }) => level !== null),
  (rows) => ({ skills: { ...blankSheet().skills, ...Object.fromEntries(rows.map((row) => [row.skill, row.level])) } }),
);

const languages = partOf<Language>(
  levelled<Language>({ name: 'language', key: nameKey, label: ({ name }) => `Language, ${name}`, lacking: 'follows' }),
  (sheet) => sheet.languages,
  (languages) => ({ languages }),
);

const traits = partOf(
  levelled<{ name: string; level: number | true }>({
    name: 'trait',
    key: nameKey,
    label: ({ name }) => name,
    lacking: 'optional',
  }),
  (sheet) =>
    sheet.traits.map((trait) => {
      const [, name = trait, level] = /^(.*) (0|[1-9]\d{0,5})$/.exec(trait) ?? [];
      return { name, level: level ? Number(level) : (true as const) };
    }),
  (rows) => ({ traits: rows.map(({ name, level }) => (level === true ? name : `${name} ${level}`)) }),
);

// Symbol magic is picked from a file by hand, so its absence from one says nothing.

const lexicons = partOf<LexiconSkill & { level: number }>(
  levelled({ name: 'lexicon', key: ({ id }) => id, label: ({ name }) => `Symbol Drawing (${name})`, lacking: 'stays' }),
  (sheet) => sheet.lexicons.map((lexicon) => ({ ...lexicon, level: lexicon.drawing })),
  (rows, mine) => ({
    lexicons: rows.map(({ level, ...lexicon }) => ({
      ...lexicon,
      drawing: level,
      symbols: mine.lexicons.find(({ id }) => id === lexicon.id)?.symbols ?? [],
    })),
  }),
);

type SymbolRow = SymbolSkill & { lexicon: Named };

const symbols = partOf<SymbolRow>(
  levelled<SymbolRow>(
    {
      name: 'symbol',
      key: ({ lexicon, id }) => `${lexicon.id}/${id}`,
      label: ({ lexicon, name }) => `${name} (${lexicon.name})`,
      lacking: 'stays',
    },
    fieldOf('points', 'points', { recall: (mine) => mine }),
  ),
  (sheet) => sheet.lexicons.flatMap((lexicon) => lexicon.symbols.map((symbol) => ({ ...symbol, lexicon }))),
  (rows, mine) => ({
    lexicons: mine.lexicons.map((each) => ({
      ...each,
      symbols: rows.filter(({ lexicon }) => lexicon.id === each.id).map(({ lexicon, ...symbol }) => symbol),
    })),
  }),
);

const symbolSpells = (spells: Record<string, Named>): Part =>
  partOf<Sheet['symbolSpells'][number]>(
    levelled({
      name: 'sorcery',
      key: ({ id }) => id,
      label: ({ id }) => `Sorcery spell, ${spells[id]?.name ?? id}`,
      lacking: 'stays',
    }),
    (sheet) => sheet.symbolSpells,
    (symbolSpells) => ({ symbolSpells }),
  );

/** `spells` are the campaign's, for their names. */
export const partsOfSheet = (spells: Record<string, Named>): Part[] => [
  figures,
  illiteracy,
  powers,
  skills,
  lexicons,
  symbols,
  symbolSpells(spells),
  languages,
  traits,
];
