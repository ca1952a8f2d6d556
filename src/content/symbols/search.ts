import { fold, sameName } from '../../rules/words';
import type { SpellForm } from '../../rules/symbols/forms/table';
import { symbolNames } from '../../rules/symbols/skills';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { type Theme, THEME_NAMES, THEMES } from './themes';
import { REPERTOIRE } from './repertoire/all';
import { entryIdOf } from './repertoire/entry';

const ENTRY_THEMES = new Map(REPERTOIRE.map(({ id, themes }) => [id, themes]));

const FORM_THEMES: Partial<Record<SpellForm['form'], Theme>> = {
  bolt: 'battle',
  blast: 'battle',
  snare: 'battle',
  wall: 'protection',
  hex: 'curse',
  mend: 'healing',
  seek: 'divination',
  scry: 'divination',
  veil: 'stealth',
  image: 'illusion',
  send: 'messages',
  guise: 'shapes',
  sway: 'mind',
  summon: 'summoning',
};

/** A spell from outside the repertoire has those of its form, and any that its symbols name. */
export function themesOf(spell: SymbolSpell): Theme[] {
  const written = ENTRY_THEMES.get(entryIdOf(spell));
  if (written) return written;
  const ofForm = FORM_THEMES[spell.form.form];
  const isTrap = spell.kind === 'rune' && (ofForm === 'battle' || ofForm === 'curse');
  return THEME_NAMES.filter(
    (theme) =>
      theme === ofForm || (isTrap && theme === 'trap') || spell.symbols.some(({ name }) => sameName(name, theme)),
  );
}

/** Finds spells by name, then by their own words, then by theme. Each keeps the order given. */
export function spellSearch(spells: SymbolSpell[]): (text: string) => SymbolSpell[] {
  const themeWords = new Map(THEME_NAMES.map((name) => [name, fold(`${THEMES[name].label} ${THEMES[name].words}`)]));
  const index = spells.map((spell) => {
    const name = fold(spell.name);
    const own = `${name} ${fold(`${symbolNames(spell)} ${spell.kind} ${spell.form.form} ${spell.notes}`)}`;
    return {
      spell,
      name,
      own,
      themes: themesOf(spell)
        .map((theme) => ` ${themeWords.get(theme) ?? ''}`)
        .join(''),
    };
  });
  return (text) => {
    const words = fold(text).split(' ');
    const where = (has: (entry: (typeof index)[number], word: string) => boolean): SymbolSpell[] =>
      index.filter((entry) => words.every((word) => has(entry, word))).map(({ spell }) => spell);
    return [
      ...new Set([
        ...where(({ name }, word) => name.includes(word)),
        ...where(({ own }, word) => own.includes(word)),
        // A theme's word counts only from its start: "ice" is not in "service".
        ...where(({ own, themes }, word) => own.includes(word) || themes.includes(` ${word}`)),
      ]),
    ];
  };
}
