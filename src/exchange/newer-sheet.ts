import type { StoneDetails } from '../play/caster-actions';
import { type Sheet, SKILL_NAMES, SKILLS } from '../rules/sheet';
import { fold, sameName } from '../rules/words';

export interface SheetForm {
  sheet: Sheet;
  stones: StoneDetails[];
}

/** A newer sheet over a caster. What the file does not speak of, and what was corrected by hand about a spell, stays. */
export function merged(old: SheetForm, newer: SheetForm): SheetForm {
  const spells = new Map(old.sheet.spells.map((known) => [fold(known.spell.name), known]));
  const unmatched = [...old.stones];
  const stones = newer.stones.map((stone) => {
    const index = unmatched.findIndex(({ name }) => sameName(name, stone.name));
    const [same] = index < 0 ? [] : unmatched.splice(index, 1);
    return same ? { ...same, capacity: stone.capacity, charge: Math.min(same.charge, stone.capacity) } : stone;
  });
  const kept = <T>(before: T[], after: T[], same: (a: T, b: T) => boolean): T[] => [
    ...before.filter((a) => !after.some((b) => same(a, b))),
    ...after,
  ];
  const sameId = (a: { id: string }, b: { id: string }): boolean => a.id === b.id;
  const lexicons = newer.sheet.lexicons.map((lexicon) => ({
    ...lexicon,
    symbols: kept(old.sheet.lexicons.find(({ id }) => id === lexicon.id)?.symbols ?? [], lexicon.symbols, sameId),
  }));
  return {
    stones: [...stones, ...unmatched],
    sheet: {
      ...newer.sheet,
      unspentPoints: old.sheet.unspentPoints,
      empowerment: newer.sheet.empowerment || old.sheet.empowerment,
      talent: newer.sheet.talent || old.sheet.talent,
      lexicons: kept(old.sheet.lexicons, lexicons, sameId),
      symbolSpells: kept(old.sheet.symbolSpells, newer.sheet.symbolSpells, sameId),
      languages: kept(old.sheet.languages, newer.sheet.languages, (a, b) => sameName(a.name, b.name)),
      spells: newer.sheet.spells.map((known) => ({
        ...known,
        spell: spells.get(fold(known.spell.name))?.spell ?? known.spell,
      })),
    },
  };
}

function figuresOf({ sheet, stones }: SheetForm): Map<string, string | number | null> {
  const { name, iq, will, dx, fp, hp, magery, empowerment, talent } = sheet;
  return new Map<string, string | number | null>([
    ...Object.entries({
      Name: name,
      IQ: iq,
      Will: will,
      DX: dx,
      FP: fp,
      HP: hp,
      Magery: magery,
      Empowerment: empowerment,
      Talent: talent,
      'Can read': sheet.literate ? 'yes' : 'no',
    }),
    ...SKILLS.map((skill) => [SKILL_NAMES[skill], sheet.skills[skill]] as const),
    ...sheet.lexicons.flatMap(({ name, drawing, symbols }) => [
      [`Symbol Drawing (${name})`, drawing] as const,
      ...symbols.map((symbol) => [`${symbol.name} (${name})`, symbol.level] as const),
    ]),
    ['Sorcery spells', sheet.symbolSpells.length],
    ...sheet.languages.map(({ name, level }) => [`Language, ${name}`, level] as const),
    ...sheet.spells.map(({ spell, level }) => [`Spell, ${spell.name}`, level] as const),
    ...stones.map(({ name, capacity }) => [`Stone, ${name}`, capacity] as const),
  ]);
}

export function differences(old: SheetForm, newer: SheetForm): string[] {
  const [before, after] = [figuresOf(old), figuresOf(newer)];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const [was, is] = [before.get(name) ?? 'none', after.get(name) ?? 'none'];
    return was === is ? [] : `${name}: ${was} → ${is}`;
  });
}
