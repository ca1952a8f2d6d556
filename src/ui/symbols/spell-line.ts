import { entryIdOf } from '../../content/symbols/repertoire/entry';
import { symbolWords } from '../../content/symbols/search-words';
import { briefObjection } from '../../play/wording/objections';
import { oddsOf } from '../../rules/dice';
import { briefOf, findEffect } from '../../rules/effects/table';
import type { Sheet } from '../../rules/sheet';
import { hardcore, knownLevel, knownTrigger, standingOf } from '../../rules/symbols/improvisation';
import { COMMON_WORDS } from '../../rules/symbols/lexicon';
import { drawingObjections } from '../../rules/symbols/offer';
import type { PieceKind } from '../../rules/symbols/points';
import { unknownSymbols } from '../../rules/symbols/skills';
import { designOf, type SymbolSpell } from '../../rules/symbols/spell';
import { capitalised, count, findNamed, levelled, percent, titled } from '../../rules/words';
import { settings } from '../../storage/store';
import type { Listed, SpellGroup, SpellLine } from '../spells/listing';
import { spellBook } from './repertoire';

/** How a spell can be drawn. The dot is full, half or hollow, so that colour is not the only sign. */
export interface UseMark {
  dot?: 'full' | 'half' | 'hollow' | undefined;
  text: string;
}

/** The one thing to say: how the spell can be drawn, or else the first thing in the way. */
export function useOf(sheet: Sheet, spell: SymbolSpell, level = knownLevel(sheet, spell) || 1): UseMark {
  const drawn = { ...spell, level, trigger: knownTrigger(sheet, spell) };
  const [obstacle] = drawingObjections(sheet, drawn, spell, settings());
  const standing = standingOf(sheet, drawn, spell, settings());
  if (!obstacle && standing === 'hardcore') {
    const { chance } = oddsOf(hardcore(sheet, drawn, 0, settings()).target.value, { strict: true });
    return { dot: 'hollow', text: `Can be improvised, at ${percent(chance)}` };
  }
  if (!obstacle && standing === 'improvised') return { dot: 'half', text: 'Can be improvised' };
  if (!obstacle) return standing === 'known' ? { dot: 'full', text: 'Known' } : { text: 'Out of reach' };
  if (standing === 'known') return { text: `Known, but ${briefObjection(obstacle)}` };
  if (!findNamed(sheet.lexicons, spell.lexicon)) return { text: `Needs the lexicon ${spell.lexicon.name}` };
  return { text: capitalised(briefObjection(obstacle)) || 'Can be learned' };
}

/** What a spell does, and how far a blast reaches. */
export function doesLine(spell: SymbolSpell, level: number): string {
  const { effects, power } = designOf({ ...spell, level }, settings());
  const brief = briefOf(effects, power);
  const radius = findEffect(effects, 'damage')?.radius;
  const reach = radius && !brief.includes('within') ? ` within ${count(radius, 'yard')}` : '';
  return brief ? `${titled(spell.kind)}: ${brief}${reach}` : titled(spell.kind);
}

export const symbolLine = (spell: SymbolSpell, level: number, note = ''): SpellLine => ({
  id: spell.id,
  name: levelled({ ...spell, level }),
  glyphs: spell.symbols,
  does: doesLine(spell, level),
  // The notes of one of the article's spells only add to what its form says.
  sentence: spell.origin === 'article' ? '' : spell.notes,
  note,
});

export const listedSymbolSpell = (
  spell: SymbolSpell,
  line = (each: SymbolSpell) => symbolLine(each, 1),
): Listed<SymbolSpell> => ({
  spell,
  name: spell.name,
  words: () => symbolWords(spell),
  line: () => line(spell),
});

/** The line for a caster: at the level that they know, with how they could draw it. */
export const lineFor =
  (sheet: Sheet | undefined) =>
  (spell: SymbolSpell): SpellLine =>
    sheet ? symbolLine(spell, knownLevel(sheet, spell) || 1, useOf(sheet, spell).text) : symbolLine(spell, 1);

/** Lower is more usable: the known, then those that lack the fewest symbols, and Common words before a translation. */
function distanceOf(spell: SymbolSpell, sheet: Sheet | undefined): number {
  const translated = Number(spell.origin === 'inkcast' && spell.lexicon.id !== COMMON_WORDS.id);
  if (!sheet || !findNamed(sheet.lexicons, spell.lexicon)) return 100 + translated;
  return knownLevel(sheet, spell) ? -1 : unknownSymbols(sheet, spell).length;
}

/** Every spell once, the most usable first. One of Inkcast's own is listed in the lexicon that serves the sheet best. */
export function distinctSpells(sheet: Sheet | undefined): SymbolSpell[] {
  const seen = new Set<string>();
  return spellBook()
    .all.map((spell) => ({ spell, distance: distanceOf(spell, sheet) }))
    .sort((a, b) => a.distance - b.distance)
    .filter(({ spell, distance }) => {
      const key = spell.origin === 'inkcast' ? `${entryIdOf(spell)}/${spell.name}` : spell.id;
      return (distance < 0 || !seen.has(key)) && seen.add(key);
    })
    .map(({ spell }) => spell);
}

/** The groups in which a picker shows symbol spells. `sheet` is read once, so that no row moves under a finger. */
export function symbolGroups(
  sheet: Sheet | undefined,
  kind?: PieceKind,
  line = lineFor(undefined),
): SpellGroup<SymbolSpell>[] {
  const isKnown = (spell: SymbolSpell): boolean => Boolean(sheet && knownLevel(sheet, spell));
  const group = (title: string, test: (spell: SymbolSpell) => boolean, folded = false): SpellGroup<SymbolSpell> => ({
    title,
    folded,
    spells: () =>
      distinctSpells(sheet)
        .filter((spell) => spell.kind === (kind ?? spell.kind) && test(spell))
        .map((spell) => listedSymbolSpell(spell, line)),
  });
  return [
    group('Known', isKnown),
    group('From the article', (spell) => !isKnown(spell) && spell.origin === 'article'),
    group('Home-made', (spell) => !isKnown(spell) && spell.origin === 'own'),
    group('Inkcast’s own spells', (spell) => !isKnown(spell) && spell.origin === 'inkcast', true),
  ];
}
