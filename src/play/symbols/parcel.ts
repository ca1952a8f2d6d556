import { SHIPPED_SPELLS } from '../../content/symbols/article-spells';
import { type Lexicon, type MagicSymbol, SHIPPED_LEXICONS } from '../../rules/symbols/lexicon';
import type { SymbolSpell } from '../../rules/symbols/spell';
import { byName, findNamed, fingerprint, type Named } from '../../rules/words';
import { ownLexicon } from '../model/campaign';
import type { Item } from '../model/parcel';
import type { Play } from '../model/play';
import { putLexicon, receiveSpell } from './spell-actions';

const lacking = (from: Lexicon, other: Lexicon): MagicSymbol[] =>
  from.symbols.filter((symbol) => !findNamed(other.symbols, symbol));

function receiveLexicon(play: Play, lexicon: Lexicon): void {
  const own = ownLexicon(play.campaign, lexicon);
  const tell = (is: 'lexicon-gains' | 'lexicon-loses', symbols: Named[]): void => {
    if (symbols.length) play.record({ is, name: lexicon.name, symbols: symbols.map(({ name }) => name) });
  };
  if (own) tell('lexicon-gains', lacking(lexicon, own));
  if (own) tell('lexicon-loses', lacking(own, lexicon));
  putLexicon(play, { ...lexicon, id: own?.id ?? lexicon.id });
}

const same = (a: unknown, b: unknown): boolean => fingerprint(a) === fingerprint(b);

/** What a spell says, whichever phone's lexicon it is filed under. */
const contentOf = ({ lexicon, symbols, origin, ...spell }: SymbolSpell): unknown => [
  spell,
  symbols.map(({ name }) => name),
];

function isEdited(spell: SymbolSpell): boolean {
  const shipped = SHIPPED_SPELLS.find(({ id }) => id === spell.id);
  return shipped ? !same(contentOf(shipped), contentOf(spell)) : spell.origin === 'own';
}

/** A caster's lexicon never takes a symbol away from the casters who are here. */
function mergeLexicon(play: Play, theirs: Lexicon): void {
  const own = ownLexicon(play.campaign, theirs);
  if (!own) return putLexicon(play, theirs);
  const [taken, other] = SHIPPED_LEXICONS.some((shipped) => same(shipped, theirs)) ? [own, theirs] : [theirs, own];
  const shared = ({ id, symbols, ...about }: Lexicon, others: Lexicon): unknown => [
    about,
    symbols
      .filter((symbol) => findNamed(others.symbols, symbol))
      .map(({ id, ...symbol }) => symbol)
      .sort(byName),
  ];
  const edited = !same(shared(own, theirs), shared(theirs, own));
  if (edited) play.record({ is: taken === own ? 'edit-stays' : 'edit-arrives', name: own.name });
  const merged = { ...taken, symbols: [...taken.symbols, ...lacking(other, taken)] };
  if (edited || lacking(theirs, own).length) receiveLexicon(play, merged);
}

function mergeSpell(play: Play, theirs: SymbolSpell): void {
  const own = play.campaign.spells[theirs.id];
  if (own && same(contentOf(own), contentOf(theirs))) return;
  const stays = own && isEdited(own) && !isEdited(theirs);
  if (own) play.record({ is: stays ? 'edit-stays' : 'edit-arrives', name: own.name });
  if (!stays) receiveSpell(play, theirs);
}

export function receiveSymbols(play: Play, parcel: Item, casterId: string | null): void {
  if (parcel.kind === 'parchment' && casterId) play.edit('casters', casterId).symbols.carried.push(parcel.parchment);
  if (parcel.kind === 'spell') receiveSpell(play, parcel.spell);
  if (parcel.kind === 'lexicon') receiveLexicon(play, parcel.lexicon);
  if (parcel.kind !== 'caster') return;
  for (const lexicon of parcel.lexicons) mergeLexicon(play, lexicon);
  for (const spell of parcel.spells) mergeSpell(play, spell);
}
