import type { StoneDetails } from '../../play/casters/actions';
import { SKILL_NAMES, SKILLS } from '../../rules/abilities';
import type { BookSpell } from '../../rules/books/spell';
import { completedWeapon } from '../../rules/books/weapon';
import { blankSheet, type MemorisedSpell, type Sheet, withoutRepeats } from '../../rules/sheet';
import { fold, type Named } from '../../rules/words';
import { mergedStones } from './stones';

export interface SheetForm {
  sheet: Sheet;
  stones: StoneDetails[];
}

const PRINTED = ['cost', 'time', 'duration', 'maintenance', 'notes'] as const;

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

/** A player's corrections stay until the file words the spell differently. Their notes and maximum always do. */
function mergedSpell(was: BookSpell, is: BookSpell): BookSpell {
  const corrected = was.imported === null || was.imported === is.imported;
  const [first, second] = corrected ? [was, is] : [is, was];
  const classed = first.unreadClass ? second : first;
  return {
    ...first,
    classes: classed.classes,
    unreadClass: classed.unreadClass,
    source: first.source || second.source,
    reference: first.reference || second.reference,
    ...completedWeapon(first, second),
    tags: first.tags.length ? first.tags : second.tags,
    concentration: was.concentration,
    mostEnergy: was.mostEnergy,
    notes: was.notes.includes(is.notes)
      ? was.notes
      : is.notes.includes(was.notes)
        ? is.notes
        : `${was.notes}\n${is.notes}`,
  };
}

/** A known spell keeps its id, under which its last answers are remembered, and the path that it was learned by. */
function mergedSpells(old: MemorisedSpell[], newer: MemorisedSpell[]): MemorisedSpell[] {
  const before = new Map(old.map((known) => [spellKey(known), known]));
  return withoutRepeats(newer).map((is) => {
    const was = before.get(spellKey(is));
    return was
      ? { ...was, ...(is.need && { need: is.need }), level: is.level, spell: mergedSpell(was.spell, is.spell) }
      : is;
  });
}

/**
 * A newer sheet over a caster. Powers, the reserve, symbol magic, languages and stones that the file lacks always stay,
 * since files often leave them out. Spells, skills and advantages stay only if `keepMissing`.
 */
export function merged(
  { sheet: old, stones }: SheetForm,
  form: SheetForm,
  keepMissing: boolean,
  lastStones?: Named[],
): SheetForm {
  const newer = form.sheet;
  const lexicons = newer.lexicons.map((lexicon) => ({
    ...lexicon,
    symbols: kept(old.lexicons.find(({ id }) => id === lexicon.id)?.symbols ?? [], lexicon.symbols, idOf),
  }));
  const fallback = keepMissing ? old : blankSheet();
  const powers = newer.powers.map((power) => ({
    ...power,
    limit: power.limit || (fallback.powers.find(({ name }) => fold(name) === fold(power.name))?.limit ?? ''),
  }));
  return {
    stones: mergedStones(stones, form.stones, lastStones),
    sheet: {
      ...newer,
      powerPicks: old.powerPicks,
      magery: newer.magery ?? old.magery,
      mageryLimit: newer.mageryLimit || (newer.magery === null ? old : fallback).mageryLimit,
      powers: kept(old.powers, powers, ({ name }) => fold(name)),
      er: newer.er || old.er,
      literate: newer.literate && (newer.languages.length > 0 || fallback.literate),
      empowerment: newer.empowerment || old.empowerment,
      talent: newer.talent || old.talent,
      lexicons: kept(old.lexicons, lexicons, idOf),
      symbolSpells: kept(
        old.symbolSpells,
        // No file says which trigger a rune was learned with.
        newer.symbolSpells.map((known) => ({ ...old.symbolSpells.find(({ id }) => id === known.id), ...known })),
        idOf,
      ),
      languages: kept(old.languages, newer.languages, ({ name }) => fold(name)),
      skills: Object.fromEntries(
        SKILLS.map((skill) => [skill, newer.skills[skill] ?? fallback.skills[skill]]),
      ) as Sheet['skills'],
      spells: kept(fallback.spells, mergedSpells(old.spells, newer.spells), spellKey),
      traits: kept(fallback.traits, newer.traits, (trait) => fold(traitLevel(trait)[0])),
    },
  };
}

function figuresOf({ sheet }: SheetForm): Map<string, string | number | null> {
  const { name, iq, will, dx, fp, hp, magery, empowerment, talent } = sheet;
  const figures = new Map<string, string | number | null>([
    ...Object.entries({
      Name: name,
      IQ: iq,
      Will: will,
      Per: sheet.per,
      DX: dx,
      HT: sheet.ht,
      FP: fp,
      HP: hp,
      'Energy Reserve': sheet.er || null,
      Magery: magery,
      'Limit on Magery': sheet.mageryLimit || null,
      Empowerment: empowerment,
      Talent: talent,
      'Can read': sheet.literate ? 'yes' : 'no',
    }),
    ...sheet.powers.map(({ name, level, limit }) => [name, limit ? `${level}, ${limit}` : level] as const),
    ...SKILLS.map((skill) => [SKILL_NAMES[skill], sheet.skills[skill]] as const),
    ...sheet.lexicons.flatMap(({ name, drawing, symbols }) => [
      [`Symbol Drawing (${name})`, drawing] as const,
      ...symbols.map((symbol) => [`${symbol.name} (${name})`, symbol.level] as const),
    ]),
    ['Sorcery spells', sheet.symbolSpells.length],
    ...sheet.languages.map(({ name, level }) => [`Language, ${name}`, level] as const),
    ...sheet.spells.map(({ spell, level }) => [`Spell, ${spell.name}`, level] as const),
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

const stoneChanges = (old: StoneDetails[], newer: StoneDetails[]): string[] =>
  newer.flatMap(({ id, name, capacity }) => {
    const was = old.find((stone) => stone.id === id);
    return [
      ...(was && was.name !== name ? [`Stone, ${was.name}: now called ${name}`] : []),
      ...(was?.capacity === capacity ? [] : [`Stone, ${name}: ${was?.capacity ?? 'none'} → ${capacity}`]),
    ];
  });

export function differences(old: SheetForm, newer: SheetForm): string[] {
  const [before, after] = [figuresOf(old), figuresOf(newer)];
  return [
    ...[...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
      const [was, is] = [before.get(name) ?? 'none', after.get(name) ?? 'none'];
      return was === is ? [] : `${name}: ${was} → ${is}`;
    }),
    ...stoneChanges(old.stones, newer.stones),
    ...rewordings(old.sheet, newer.sheet),
  ];
}
