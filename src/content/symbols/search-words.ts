import { formOf, type SpellForm } from '../../rules/symbols/forms/table';
import { symbolNames } from '../../rules/symbols/skills';
import { describeSpell, type SymbolSpell } from '../../rules/symbols/spell';
import { sameName } from '../../rules/words';
import { REPERTOIRE } from './repertoire/all';
import { entryIdOf } from './repertoire/entry';
import { type Theme, THEME_NAMES, THEMES } from './themes';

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

/** The words by which a spell is found, besides its name: what it does, what it is for, and the rest. */
export function symbolWords(spell: SymbolSpell): Record<'does' | 'themes' | 'besides', string> {
  const { form } = spell;
  const themes = themesOf(spell).map((theme) => THEMES[theme]);
  return {
    does: `${describeSpell({ ...spell, level: 1 })} ${form.form === 'other' ? form.traits.map(({ trait }) => trait).join(' ') : `${formOf(form).label} ${formOf(form).hint}`}`,
    themes: themes.map(({ label }) => label).join(' '),
    besides: [symbolNames(spell), spell.kind, spell.notes, ...themes.map(({ words }) => words)].join(' '),
  };
}
