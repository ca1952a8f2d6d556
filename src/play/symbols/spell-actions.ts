import { SHIPPED_SPELLS } from '../../content/symbols/article-spells';
import { type LexiconSkill, symbolSkill } from '../../rules/sheet';
import { type SymbolAbility, symbolAdvance } from '../../rules/symbols/advances';
import { learningObjections, spellPoints, symbolPoints } from '../../rules/symbols/budget';
import { knownLevel, knownTrigger, withKnown } from '../../rules/symbols/improvisation';
import { type Glyphed, type Lexicon, newLexicon, newSymbol, SHIPPED_LEXICONS } from '../../rules/symbols/lexicon';
import { knownCost } from '../../rules/symbols/points';
import { isWrittenWith } from '../../rules/symbols/skills';
import { fullCost, type SymbolSpell } from '../../rules/symbols/spell';
import { findNamed, type Named, sameName } from '../../rules/words';
import { sum } from '../../rules/working';
import { ownLexicon } from '../model/campaign';
import { type Play, refuse, waive } from '../model/play';
import { buy, type Buying } from '../points/buy';
import { spendPoints } from '../points/points';
import { recordEditForKnowers } from './spell-edits';

/**
 * New names, glyphs and difficulties reach the spell list and the sheets, and so does a lexicon that is made again under the name of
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
    for (const known of play.sheetOf(id).lexicons.filter(isIt)) {
      Object.assign(known, identity);
      const worth = (): number => sum(known.symbols.map((symbol) => symbolPoints(symbol, play.sheetOf(id).iq)));
      const from = worth();
      known.symbols = known.symbols.map((old) =>
        symbolSkill(findNamed(lexicon.symbols, old) ?? old, old.level, old.points),
      );
      if (worth() !== from) play.record({ is: 'symbols-repriced', casterId: id, from, to: worth() });
    }
  }
}

/** Files a spell under this campaign's lexicon of that name, adding any symbol that it lacks. */
export function receiveSpell(play: Play, spell: SymbolSpell): void {
  const own = ownLexicon(play.campaign, spell.lexicon) ?? newLexicon(spell.lexicon.id, spell.lexicon.name, true);
  const lexicon = { ...own, symbols: [...own.symbols] };
  const symbols = spell.symbols.map((symbol, index) => {
    const known = findNamed(lexicon.symbols, symbol);
    if (!known)
      lexicon.symbols.push({ ...newSymbol(symbol.id, symbol.name, index ? 'noun' : 'verb'), glyph: symbol.glyph });
    return { ...symbol, id: known?.id ?? symbol.id };
  });
  if (lexicon.symbols.length > own.symbols.length) play.put('lexicons', lexicon);
  play.put('spells', { ...spell, symbols, lexicon: { id: lexicon.id, name: lexicon.name } });
}

interface Learned {
  spell: SymbolSpell;
  level: number;
  /** For a rune, if not the one that it suggests. A further level keeps the one that was learned. */
  trigger?: string | undefined;
  /** The symbols that it needs are bought with it. */
  withSymbols?: boolean;
}

/** Each at its first level. A lexicon that the caster does not draw in is a purchase of its own. */
function buySymbolsOf(play: Play, spell: SymbolSpell, buying: Buying): void {
  const known = (): LexiconSkill | undefined =>
    findNamed(play.get('casters', buying.casterId).sheet.lexicons, spell.lexicon);
  for (const { id, name } of known() ? spell.symbols : []) {
    if (findNamed(known()?.symbols ?? [], { id, name })) continue;
    const difficulty =
      findNamed(ownLexicon(play.campaign, spell.lexicon)?.symbols ?? [], { id, name })?.difficulty ?? 'hard';
    spellActions.raiseSymbolAbility(play, {
      ...buying,
      ability: { kind: 'symbol', lexicon: spell.lexicon, symbol: { id, name, difficulty } },
    });
    play.record({ is: 'symbol-learned', name });
  }
}

export const spellActions = {
  /** `lexicons` are those that had to be made or extended for the spells' symbols. */
  saveSpells(play: Play, { spells, lexicons = [] }: { spells: SymbolSpell[]; lexicons?: Lexicon[] }): void {
    for (const lexicon of lexicons) putLexicon(play, lexicon);
    for (const spell of spells) {
      if (spell.symbols.length < 2) refuse({ is: 'bad-spell', name: spell.name, fault: 'symbols' });
      if (spell.kind === 'rune' && !spell.trigger.trim())
        refuse({ is: 'bad-spell', name: spell.name, fault: 'trigger' });
      if (fullCost(spell, 1) < 1) refuse({ is: 'bad-spell', name: spell.name, fault: 'cost' });
      recordEditForKnowers(play, play.campaign.spells[spell.id], spell);
      play.put('spells', spell);
    }
    play.title = { is: 'save-spells', spells: spells.map(({ name }) => name) };
  },

  raiseSymbolAbility(play: Play, args: Buying & { ability: SymbolAbility }): void {
    buy(play, args, (sheet) => symbolAdvance(sheet, args.ability) ?? refuse({ is: 'drawing-first' }));
  },

  /** Earned points pay for it. A spell of the repertoire joins the campaign's own. */
  learnSpell(play: Play, { casterId, spell, level, trigger, withSymbols, gmAllows }: Learned & Buying): void {
    const { campaign } = play.as(casterId);
    if (!campaign.spells[spell.id]) receiveSpell(play, spell);
    const listed = play.get('spells', spell.id);
    if (withSymbols) buySymbolsOf(play, listed, { casterId, gmAllows });
    const sheet = play.sheetOf(casterId);
    const before = knownLevel(sheet, listed);
    if (level <= before) refuse({ is: 'knows-already', casterId, spell: { ...listed, level: before } });
    waive(play, learningObjections(sheet, listed, level, campaign.header.settings), gmAllows);
    spendPoints(play, casterId, spellPoints(sheet, listed, level), gmAllows);
    sheet.symbolSpells = withKnown(sheet, listed, level, before ? undefined : trigger);
    if (listed.kind === 'rune') play.record({ is: 'learned-trigger', trigger: knownTrigger(sheet, listed) });
    play.title = { is: 'learn-symbol-spell', spell: { ...listed, level } };
  },

  deleteSpell(play: Play, { id }: { id: string }): void {
    const spell = play.get('spells', id);
    play.title = { is: 'delete-listed', name: spell.name };
    play.remove('spells', id);
    for (const caster of Object.values(play.campaign.casters).filter(({ sheet }) => knownLevel(sheet, spell))) {
      const sheet = play.sheetOf(caster.id);
      const points = knownCost(fullCost(spell, knownLevel(sheet, spell)));
      sheet.symbolSpells = sheet.symbolSpells.filter((known) => known.id !== id);
      play.record({ is: 'no-longer-known', casterId: caster.id, points });
    }
    if (spell.origin !== 'own' || SHIPPED_SPELLS.some((each) => each.id === id)) play.record({ is: 'original-stays' });
  },

  saveLexicon(play: Play, { lexicon }: { lexicon: Lexicon }): void {
    play.title = { is: 'save-lexicon', name: lexicon.name };
    for (const symbol of play.campaign.lexicons[lexicon.id]?.symbols ?? []) {
      if (findNamed(lexicon.symbols, symbol)) continue;
      const spells = Object.values(play.campaign.spells).filter((spell) => isWrittenWith(spell, lexicon, symbol));
      play.record({ is: 'symbol-removed', symbol, spells: spells.map(({ name }) => name) });
    }
    putLexicon(play, lexicon);
  },

  deleteLexicon(play: Play, { id }: { id: string }): void {
    play.title = { is: 'delete-listed', name: play.get('lexicons', id).name };
    play.remove('lexicons', id);
    play.record({ is: 'lexicon-deleted', shipped: SHIPPED_LEXICONS.some((each) => each.id === id) });
  },
};
