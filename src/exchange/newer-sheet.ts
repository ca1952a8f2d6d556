import type { StoneDetails } from '../play/caster-actions';
import { blankSheet, type MemorisedSpell, type Sheet, SKILL_NAMES, SKILLS } from '../rules/sheet';
import { fold, sameName } from '../rules/words';

export interface SheetForm {
  sheet: Sheet;
  stones: StoneDetails[];
}

const PRINTED = ['cost', 'time', 'duration', 'maintenance'] as const;

const kept = <T>(before: T[], after: T[], key: (item: T) => string): T[] => {
  const replaced = new Set(after.map(key));
  return [...before.filter((item) => !replaced.has(key(item))), ...after];
};

const idOf = ({ id }: { id: string }): string => id;
const spellKey = ({ spell }: MemorisedSpell): string => fold(spell.name);

function traitLevel(trait: string): [name: string, level: string] {
  const [, name = trait, level = 'yes'] = /^(.*) (\d+)$/.exec(trait) ?? [];
  return [name, level];
}

function mergedStones(old: StoneDetails[], newer: StoneDetails[]): StoneDetails[] {
  const unmatched = [...old];
  const stones = newer.map((stone) => {
    const index = unmatched.findIndex(({ name }) => sameName(name, stone.name));
    const [same] = index < 0 ? [] : unmatched.splice(index, 1);
    return same ? { ...same, capacity: stone.capacity, charge: Math.min(same.charge, stone.capacity) } : stone;
  });
  return [...stones, ...unmatched];
}

/** What was entered or corrected by hand about a spell stays, until the file words that spell differently. */
function mergedSpells(old: MemorisedSpell[], newer: MemorisedSpell[]): MemorisedSpell[] {
  const before = new Map(old.map((known) => [spellKey(known), known.spell]));

  return newer.map((known) => {
    const spell = before.get(spellKey(known));
    return spell && (spell.imported === null || spell.imported === known.spell.imported) ? { ...known, spell } : known;
  });
}

/**
 * A newer sheet over a caster. Symbol magic, languages and stones that the file lacks always stay, since files often
 * leave them out. Spells, skills and advantages stay only if `keepMissing`.
 */
export function merged({ sheet: old, stones }: SheetForm, form: SheetForm, keepMissing: boolean): SheetForm {
  const newer = form.sheet;
  const lexicons = newer.lexicons.map((lexicon) => ({
    ...lexicon,
    symbols: kept(old.lexicons.find(({ id }) => id === lexicon.id)?.symbols ?? [], lexicon.symbols, idOf),
  }));
  const fallback = keepMissing ? old : blankSheet();
  return {
    stones: mergedStones(stones, form.stones),
    sheet: {
      ...newer,
      unspentPoints: old.unspentPoints,
      budget: old.budget,
      empowerment: newer.empowerment || old.empowerment,
      talent: newer.talent || old.talent,
      lexicons: kept(old.lexicons, lexicons, idOf),
      symbolSpells: kept(old.symbolSpells, newer.symbolSpells, idOf),
      languages: kept(old.languages, newer.languages, ({ name }) => fold(name)),
      skills: Object.fromEntries(
        SKILLS.map((skill) => [skill, newer.skills[skill] ?? fallback.skills[skill]]),
      ) as Sheet['skills'],
      spells: kept(fallback.spells, mergedSpells(old.spells, newer.spells), spellKey),
      traits: kept(fallback.traits, newer.traits, (trait) => fold(traitLevel(trait)[0])),
    },
  };
}

function figuresOf({ sheet, stones }: SheetForm): Map<string, string | number | null> {
  const { name, iq, will, dx, fp, hp, magery, empowerment, talent } = sheet;
  const figures = new Map<string, string | number | null>([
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
  return new Map([...figures, ...sheet.traits.map(traitLevel).filter(([name]) => !figures.has(name))]);
}

function rewordings(old: Sheet, newer: Sheet): string[] {
  const before = new Map(old.spells.map((known) => [spellKey(known), known.spell]));
  return newer.spells.flatMap((known) => {
    const [was, is] = [before.get(spellKey(known)), known.spell];
    return PRINTED.flatMap((part) =>
      was && is && was[part] !== is[part]
        ? `${known.spell.name}, ${part}: ${was[part] || 'none'} → ${is[part] || 'none'}`
        : [],
    );
  });
}

export function differences(old: SheetForm, newer: SheetForm): string[] {
  const [before, after] = [figuresOf(old), figuresOf(newer)];
  return [
    ...[...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
      const [was, is] = [before.get(name) ?? 'none', after.get(name) ?? 'none'];
      return was === is ? [] : `${name}: ${was} → ${is}`;
    }),
    ...rewordings(old.sheet, newer.sheet),
  ];
}
