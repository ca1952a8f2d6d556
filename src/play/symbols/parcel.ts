import type { Lexicon } from '../../rules/symbols/lexicon';
import { capitalised, findNamed, listed } from '../../rules/words';
import { type Campaign, ownLexicon } from '../campaign';
import type { Caster } from '../casters/caster';
import { type CasterParcel, type Item, parchmentName } from '../hand-over/parcel';
import { takeHandOver } from '../hand-over/receive';
import type { Play, Receiver } from '../play';
import type { Parchment } from './belongings';
import { dropParchment, heldParchment } from './slots';
import { putLexicon, receiveSpell } from './spell-actions';

const holdersOf = (campaign: Campaign, id: string): Caster[] =>
  Object.values(campaign.casters).filter((caster) => heldParchment(caster, id));

function receiveParchment(play: Play, parchment: Parchment, receiver: Receiver): void {
  const holders = holdersOf(play.campaign, parchment.id);
  const { caster } = takeHandOver(
    play,
    'parchment',
    parchment,
    holders[0] && heldParchment(holders[0], parchment.id),
    receiver,
  );
  // One that comes back takes the place of a copy that its giver forgot to remove.
  for (const { id } of holders) dropParchment(play.edit('casters', id), parchment.id);
  caster.carried.push({ ...parchment, passes: parchment.passes + 1 });
  play.note(capitalised(`${parchmentName(parchment)} is in the satchel, to be studied.`));
}

function receiveMage(play: Play, { caster: { id }, spells, lexicons }: CasterParcel): void {
  for (const lexicon of lexicons) if (!ownLexicon(play.campaign, lexicon)) putLexicon(play, lexicon);
  for (const spell of spells) if (!play.campaign.spells[spell.id]) receiveSpell(play, spell);
  const caster = play.edit('casters', id);
  for (const parchment of [...caster.ready, ...caster.carried]) {
    const other = holdersOf(play.campaign, parchment.id).find((holder) => holder !== caster);
    if (!other) continue;
    dropParchment(caster, parchment.id);
    play.note(capitalised(`${parchmentName(parchment)} has since gone to ${other.sheet.name}, and stays there.`));
  }
}

function receiveLexicon(play: Play, lexicon: Lexicon): void {
  const own = ownLexicon(play.campaign, lexicon);
  const lacking = (from: Lexicon, other: Lexicon): string =>
    listed(from.symbols.filter((symbol) => !findNamed(other.symbols, symbol)).map(({ name }) => name));
  if (own && lacking(lexicon, own)) play.note(`${lexicon.name} gains ${lacking(lexicon, own)}.`);
  if (own && lacking(own, lexicon)) play.note(`${lexicon.name} loses ${lacking(own, lexicon)}.`);
  putLexicon(play, { ...lexicon, id: own?.id ?? lexicon.id });
}

export function receiveSymbols(play: Play, parcel: Item, receiver: Receiver): void {
  if (parcel.kind === 'parchment') receiveParchment(play, parcel.parchment, receiver);
  if (parcel.kind === 'spell') receiveSpell(play, parcel.spell);
  if (parcel.kind === 'lexicon') receiveLexicon(play, parcel.lexicon);
  if (parcel.kind === 'caster') receiveMage(play, parcel);
}
