import { knownLevel } from '../../rules/symbols/improvisation';
import type { Glyphed, Lexicon } from '../../rules/symbols/lexicon';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { count, findNamed, type Named, sameName } from '../../rules/words';
import type { Play } from '../play';

/**
 * New names and glyphs reach the spell list and the sheets, and so does a lexicon that is made again under the name of
 * a deleted one. Parchments and runes keep what was written on them.
 */
export function putLexicon(play: Play, lexicon: Lexicon): void {
  play.put('lexicons', lexicon);
  const { campaign } = play;
  const isIt = ({ id, name }: Named): boolean =>
    id === lexicon.id || (!campaign.lexicons[id] && sameName(name, lexicon.name));
  const current = <T extends Named>(old: T): Glyphed | T => findNamed(lexicon.symbols, old) ?? old;
  const identity = { id: lexicon.id, name: lexicon.name };
  for (const { id } of Object.values(campaign.spells).filter((spell) => isIt(spell.lexicon))) {
    const spell = play.edit('spells', id);
    spell.lexicon = identity;
    spell.symbols = spell.symbols.map(current).map(({ id, name, glyph }) => ({ id, name, glyph }));
  }
  for (const { id } of Object.values(campaign.casters).filter(({ sheet }) => sheet.lexicons.some(isIt))) {
    for (const known of play.edit('casters', id).sheet.lexicons.filter(isIt)) {
      Object.assign(known, identity);
      known.symbols = known.symbols.map((old) => ({ id: current(old).id, name: current(old).name, level: old.level }));
    }
  }
}

export const spellActions = {
  /** `lexicons` are those that had to be made or extended for the spells' symbols. */
  saveSpells(play: Play, { spells, lexicons = [] }: { spells: SymbolSpell[]; lexicons?: Lexicon[] }): void {
    for (const lexicon of lexicons) putLexicon(play, lexicon);
    for (const spell of spells) play.put('spells', spell);
    play.title = `Save ${spells.length === 1 ? spells.map(({ name }) => name).join('') : count(spells.length, 'spell')}`;
  },

  deleteSpell(play: Play, { id }: { id: string }): void {
    const spell = play.get('spells', id);
    play.title = `Delete ${spell.name}`;
    play.remove('spells', id);
    for (const caster of Object.values(play.campaign.casters).filter(({ sheet }) => knownLevel(sheet, spell))) {
      const { sheet } = play.edit('casters', caster.id);
      sheet.symbolSpells = sheet.symbolSpells.filter((known) => known.id !== id);
      play.note(`${sheet.name} no longer knows it.`);
    }
  },

  saveLexicon(play: Play, { lexicon }: { lexicon: Lexicon }): void {
    play.title = `Save ${lexicon.name}`;
    putLexicon(play, lexicon);
  },

  deleteLexicon(play: Play, { id }: { id: string }): void {
    play.title = `Delete ${play.get('lexicons', id).name}`;
    play.remove('lexicons', id);
    play.note('Its spells, its parchments and runes, and the casters’ skills in it are kept.');
  },
};
