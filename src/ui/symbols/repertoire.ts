import { createMemo, createRoot } from 'solid-js';
import { SHIPPED_SPELLS } from '../../content/symbols/article-spells';
import { REPERTOIRE } from '../../content/symbols/repertoire/all';
import { repertoireIn } from '../../content/symbols/repertoire/entry';
import { notHeld, stillOffered } from '../../content/symbols/repertoire/originals';
import type { Campaign } from '../../play/model/campaign';
import type { Sheet } from '../../rules/sheet';
import { fullCost, type SymbolSpell } from '../../rules/symbols/spell';
import type { Named } from '../../rules/words';
import { campaign, savedGame } from '../../storage/store';

export interface SpellBook {
  /** The campaign's spells, and those that Inkcast ships and the campaign does not hold, by name. */
  all: SymbolSpell[];
  byId: (id: string) => SymbolSpell | undefined;
  /** Those written with exactly these symbols, in any order. The cheapest is first. */
  written: (lexicon: Named, symbols: Named[]) => SymbolSpell[];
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
  };
}

/** The article's spells are always on offer, so that no edit or deletion can lose one. */
const offeredTo = (lexicons: Campaign['lexicons'], inPlay: boolean): SymbolSpell[] => [
  ...SHIPPED_SPELLS,
  ...(inPlay ? Object.values(lexicons).flatMap((lexicon) => repertoireIn(lexicon, REPERTOIRE)) : []),
];

const sources = createRoot(() => {
  const memo = createMemo(
    () =>
      [
        savedGame()?.campaign.spells ?? {},
        savedGame()?.campaign.lexicons ?? {},
        savedGame()?.campaign.header.settings.repertoire ?? true,
      ] as const,
    undefined,
    { equals: (a, b) => a.every((each, index) => each === b[index]) },
  );
  return memo;
});
const books = new WeakMap<object, SpellBook>();

/** Indexed when it is first asked for, and again only when a spell or a lexicon changes. */
export function spellBook(): SpellBook {
  const [own, lexicons, inPlay] = sources();
  const book = books.get(sources()) ?? spellBookOf(own, offeredTo(lexicons, inPlay));
  books.set(sources(), book);
  return book;
}

/** The spells that a sheet knows and the campaign does not hold, which must join it when the sheet is saved. */
export const unlistedOn = (sheet: Sheet): SymbolSpell[] =>
  sheet.symbolSpells.filter(({ id }) => !campaign().spells[id]).flatMap(({ id }) => spellBook().byId(id) ?? []);
