import type { Specialty } from '../abilities';
import { findEffect } from '../effects/table';
import { type LexiconSkill, type Sheet, symbolSkill } from '../sheet';
import { findNamed, type Named } from '../words';
import type { Lexicon } from './lexicon';
import { empowermentNeeded } from './points';
import { designOf, fullCost, type Inscription, type SymbolSpell } from './spell';

// What a sheet must have before its symbol spells are of any use.

const isIn = (known: Named, spell: SymbolSpell): boolean => Boolean(findNamed([known], spell.lexicon));

export const leastEmpowerment = (spells: Inscription[]): number =>
  Math.max(0, ...spells.map((spell) => empowermentNeeded(fullCost(spell, spell.level))));

/** A sheet's lexicons, with the one that a spell is written in and each of its symbols. Whatever is new starts at IQ. */
export function withSymbolsOf(
  { lexicons, iq }: Sheet,
  spell: SymbolSpell,
  listed: Lexicon | undefined,
): LexiconSkill[] {
  const old = findNamed(lexicons, spell.lexicon);
  const symbols = [...(old?.symbols ?? [])];
  for (const symbol of spell.symbols) {
    const difficulty = findNamed(listed?.symbols ?? [], symbol)?.difficulty ?? 'hard';
    if (!findNamed(symbols, symbol)) symbols.push(symbolSkill({ ...symbol, difficulty }, iq));
  }
  return old
    ? lexicons.map((each) => (each === old ? { ...old, symbols } : each))
    : [...lexicons, { ...spell.lexicon, drawing: iq, symbols }];
}

/** Only the lexicons and symbols that some spells are written with. */
export const usedBy = (lexicons: LexiconSkill[], spells: SymbolSpell[]): LexiconSkill[] =>
  lexicons
    .map((known) => ({
      ...known,
      symbols: known.symbols.filter((symbol) =>
        spells.some((spell) => isIn(known, spell) && findNamed(spell.symbols, symbol)),
      ),
    }))
    .filter(({ symbols }) => symbols.length);

/** Each skill that aims some of the spells, with their names. */
export function aimingSkills(spells: SymbolSpell[]): Map<Specialty, string[]> {
  const skills = new Map<Specialty, string[]>();
  for (const spell of spells) {
    const aim = findEffect(designOf(spell).effects, 'aim');
    if (aim) skills.set(aim.skill, [...(skills.get(aim.skill) ?? []), spell.name]);
  }
  return skills;
}
