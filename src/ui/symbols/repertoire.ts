import { type Accessor, createMemo } from 'solid-js';
import type { Campaign } from '../../play/model/campaign';
import type { Sheet } from '../../rules/sheet';
import { REPERTOIRE } from '../../content/symbols/repertoire/all';
import { repertoireIn } from '../../content/symbols/repertoire/entry';
import { notHeld, stillOffered } from '../../content/symbols/repertoire/originals';
import { spellSearch } from '../../content/symbols/search';
import { fullCost, type SymbolSpell } from '../../rules/symbols/spell';
import type { Named } from '../../rules/words';
import { campaign, settings } from '../../storage/store';

export interface SpellBook {
  /** The campaign's spells, and those that the repertoire offers its lexicons, by name. */
  all: SymbolSpell[];
  byId: (id: string) => SymbolSpell | undefined;
  /** Those written with exactly these symbols, in any order. The cheapest is first. */
  written: (lexicon: Named, symbols: Named[]) => SymbolSpell[];
  /** Those that match by name come first, and those that match only by theme come last. */
  search: (text: string) => SymbolSpell[];
}

const keyOf = (lexicon: Named, symbols: Named[]): string =>
  [lexicon.id, ...symbols.map(({ id }) => id).sort()].join('|');

function spellBookOf(own: Campaign['spells'], offered: SymbolSpell[]): SpellBook {
  const { compare } = new Intl.Collator();
  const originals = offered.map((spell) => stillOffered(spell, own));
  const spells = new Map([...originals, ...Object.values(own)].map((spell) => [spell.id, spell]));
  const all = [...notHeld(originals, own), ...Object.values(own)].sort((a, b) => compare(a.name, b.name));
  const bySymbols = new Map<string, SymbolSpell[]>();
  const priced = all.map((spell) => ({ spell, cost: fullCost(spell, 1) }));
  for (const { spell } of priced.sort((a, b) => a.cost - b.cost)) {
    const key = keyOf(spell.lexicon, spell.symbols);
    bySymbols.set(key, [...(bySymbols.get(key) ?? []), spell]);
  }

  return {
    all,
    byId: (id) => spells.get(id),
    written: (lexicon, symbols) => bySymbols.get(keyOf(lexicon, symbols)) ?? [],
    search: spellSearch(all),
  };
}

const offeredTo = (lexicons: Campaign['lexicons'], inPlay: boolean): SymbolSpell[] =>
  inPlay ? Object.values(lexicons).flatMap((lexicon) => repertoireIn(lexicon, REPERTOIRE)) : [];

/** What a spell book lists, for one use. */
export const allSpells = (): SymbolSpell[] =>
  spellBookOf(campaign().spells, offeredTo(campaign().lexicons, settings().repertoire)).all;

/** Indexed once, and again only when a spell or a lexicon changes. */
export function createSpellBook(): Accessor<SpellBook> {
  const own = createMemo(() => campaign().spells);
  const lexicons = createMemo(() => campaign().lexicons);
  const inPlay = createMemo(() => settings().repertoire);
  const book = createMemo(() => spellBookOf(own(), offeredTo(lexicons(), inPlay())));
  return book;
}

/** The spells of the repertoire that a sheet knows, and that must join the campaign when it is saved. */
export function unlistedOn(sheet: Sheet): SymbolSpell[] {
  const { spells, lexicons } = campaign();
  const unlisted = new Set(sheet.symbolSpells.map(({ id }) => id).filter((id) => !spells[id]));
  return offeredTo(lexicons, settings().repertoire)
    .map((spell) => stillOffered(spell, spells))
    .filter(({ id }) => unlisted.has(id));
}
