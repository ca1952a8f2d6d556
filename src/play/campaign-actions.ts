import { TOTALS } from '../rules/dice';
import type { Lexicon } from '../rules/symbols/lexicon';
import { settingText } from '../rules/setting-text';
import { SETTING_KEYS, SETTINGS } from '../rules/settings';
import type { SymbolSpell } from '../rules/symbols/spell';
import { slotsOf } from '../rules/symbols/skills';
import { count } from '../rules/words';
import type { Header } from './campaign';
import type { Play } from './play';
import { enforceSlots, slottedRunes } from './symbols/slots';
import { bankStones } from './time-actions';

export type HouseRules = Pick<Header, 'name' | 'settings' | 'failureLines'>;

export function applyHouseRules(play: Play, rules: Partial<HouseRules>): void {
  const { campaign } = play;
  const before = campaign.header;
  bankStones(play);
  const { settings, failureLines } = Object.assign(play.header(), rules);
  const lines = TOTALS.filter((total) => (failureLines[total] ?? '') !== (before.failureLines[total] ?? ''));
  play.note(
    ...SETTING_KEYS.filter((key) => settings[key] !== before.settings[key]).map(
      (key) =>
        `${SETTINGS[key].label}: ${settingText(key, before.settings[key])} → ${settingText(key, settings[key])}.`,
    ),
    ...lines.map(
      (total) =>
        `The critical failure line on ${total} is ${failureLines[total] ? `now “${failureLines[total]}”` : 'erased'}.`,
    ),
  );
  for (const caster of Object.values(campaign.casters)) {
    const overfull = slottedRunes({ campaign, caster }).length > slotsOf(caster.sheet);
    if (overfull) enforceSlots(play, { campaign, caster: play.edit('casters', caster.id) });
  }
}

/** New names and glyphs reach the spell list and the sheets. Parchments and runes keep what was written on them. */
export function putLexicon(play: Play, lexicon: Lexicon): void {
  play.put('lexicons', lexicon);
  const current = new Map(lexicon.symbols.map((symbol) => [symbol.id, symbol]));
  for (const { id } of Object.values(play.campaign.spells).filter((spell) => spell.lexicon.id === lexicon.id)) {
    const spell = play.edit('spells', id);
    spell.lexicon.name = lexicon.name;
    spell.symbols = spell.symbols.map((old) => {
      const { name, glyph } = current.get(old.id) ?? old;
      return { id: old.id, name, glyph };
    });
  }
  for (const { id, sheet } of Object.values(play.campaign.casters)) {
    const index = sheet.lexicons.findIndex((known) => known.id === lexicon.id);
    const known = index < 0 ? undefined : play.edit('casters', id).sheet.lexicons[index];
    if (!known) continue;
    known.name = lexicon.name;
    for (const symbol of known.symbols) symbol.name = current.get(symbol.id)?.name ?? symbol.name;
  }
}

export const campaignActions = {
  saveSettings(play: Play, { rules }: { rules: HouseRules }): void {
    play.title = 'Change the campaign’s settings';
    applyHouseRules(play, rules);
  },

  /** `lexicons` are those that had to be made or extended for the spells' symbols. */
  saveSpells(play: Play, { spells, lexicons = [] }: { spells: SymbolSpell[]; lexicons?: Lexicon[] }): void {
    for (const lexicon of lexicons) play.put('lexicons', lexicon);
    for (const spell of spells) play.put('spells', spell);
    play.title = `Save ${spells.length === 1 ? spells.map(({ name }) => name).join('') : count(spells.length, 'spell')}`;
  },

  deleteSpell(play: Play, { id }: { id: string }): void {
    play.title = `Delete ${play.get('spells', id).name}`;
    play.remove('spells', id);
    for (const caster of Object.values(play.campaign.casters)) {
      const kept = caster.sheet.symbolSpells.filter((known) => known.id !== id);
      if (kept.length < caster.sheet.symbolSpells.length) play.edit('casters', caster.id).sheet.symbolSpells = kept;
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
