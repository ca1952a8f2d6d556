import type { SymbolSpell } from '../rules/symbols/spell';
import { findNamed, listed, type Named } from '../rules/words';
import { ownLexicon } from './campaign';
import { applyHouseRules, putLexicon } from './campaign-actions';
import type { Caster } from './caster';
import { type CasterParcel, casterParcel, duplicateOf, handOverId, type Parcel, parcelName } from './parcel';
import { type Play, refuse, waive } from './play';
import { clearShelf, shelve, unshelve } from './books/shelf';
import { dropParchment, enforceSlots, heldParchment } from './symbols/slots';

/** The same deadlines, on a clock that reads `by` seconds later. */
const shifted = (caster: Caster, by: number): Caster => ({
  ...caster,
  restingSince: caster.restingSince === null ? null : caster.restingSince + by,
  stones: caster.stones.map((stone) => ({ ...stone, since: stone.since + by })),
  effects: caster.effects.map((effect) => ({ ...effect, endsAt: effect.endsAt + by })),
  runes: caster.runes.map((rune) => ({ ...rune, armedAt: rune.armedAt + by })),
  tasks: caster.tasks.map((task) => ({ ...task, startedAt: task.startedAt + by, endsAt: task.endsAt + by })),
});

/** Files a spell under this campaign's lexicon of that name, adding any symbol that it lacks. */
function receiveSpell(play: Play, spell: SymbolSpell): void {
  const own = ownLexicon(play.campaign, spell.lexicon) ?? {
    ...spell.lexicon,
    symbols: [],
    materials: '',
    partial: true,
  };
  const lexicon = { ...own, symbols: [...own.symbols] };
  const symbols = spell.symbols.map((symbol, index) => {
    const known = findNamed(lexicon.symbols, symbol);
    if (!known) lexicon.symbols.push({ ...symbol, part: index ? 'noun' : 'verb' });
    return { ...symbol, id: known?.id ?? symbol.id };
  });
  if (lexicon.symbols.length > own.symbols.length) play.put('lexicons', lexicon);
  play.put('spells', { ...spell, symbols, lexicon: { id: lexicon.id, name: lexicon.name } });
}

/** Names what this phone's copy of a caster has, and the one that replaces it does not. */
function noteLosses(play: Play, theirs: Pick<CasterParcel, 'caster' | 'librams' | 'writings'>): void {
  const { campaign } = play;
  const caster = campaign.casters[theirs.caster.id];
  if (!caster) return;
  const holdings = ({ caster, librams, writings }: typeof theirs): Named[] => [
    ...librams.map(({ id, spell }) => ({ id, name: `the libram of ${spell.name}` })),
    ...writings.map(({ id, libram }) => ({ id, name: `the unfinished ${libram.spell.name}` })),
    ...[...caster.ready, ...caster.carried, ...caster.runes].map(({ id, spell }) => ({
      id,
      name: `the ${spell.name} ${spell.kind}`,
    })),
    ...caster.sheet.spells.map(({ spell }) => ({ id: spell.name, name: `the known spell ${spell.name}` })),
  ];
  const staying = new Set(holdings(theirs).map(({ id }) => id));
  const lost = holdings(casterParcel({ campaign, caster })).filter(({ id }) => !staying.has(id));
  if (lost.length) play.note(`Not in this copy, and so lost: ${listed(lost.map(({ name }) => name))}.`);
}

function receiveCaster(play: Play, { caster, clock, librams, writings, spells, lexicons }: CasterParcel): void {
  const { campaign } = play;
  noteLosses(play, { caster, librams, writings });
  clearShelf(play, { campaign, caster });
  for (const lexicon of lexicons) if (!ownLexicon(play.campaign, lexicon)) play.put('lexicons', lexicon);
  for (const spell of spells) if (!campaign.spells[spell.id]) receiveSpell(play, spell);
  // A book that has since gone to another caster here stays with them.
  const brought = librams.filter(({ id }) => !campaign.librams[id]);
  for (const libram of brought) play.put('librams', { ...libram, ownerId: caster.id });
  for (const writing of writings) play.put('writings', { ...writing, ownerId: caster.id });
  play.put('casters', {
    ...shifted(caster, campaign.clock - clock),
    desk: caster.desk.filter((id) => brought.some((libram) => libram.id === id)),
  });
  enforceSlots(play, play.as(caster.id));
}

function receiveItem(play: Play, casterId: string, parcel: Extract<Parcel, { kind: 'parchment' | 'libram' }>): void {
  const { caster, campaign } = play.as(casterId);
  const item = parcel.kind === 'parchment' ? parcel.parchment : parcel.libram;
  const passes = item.passes + 1;
  play.header().received.push(handOverId(item));
  // One that comes back takes the place of a copy that its giver forgot to remove.
  const stale = campaign.librams[item.id];
  if (stale) unshelve(play, play.edit('casters', stale.ownerId), item.id);
  for (const holder of Object.values(campaign.casters))
    if (heldParchment(holder, item.id)) dropParchment(play.edit('casters', holder.id), item.id);
  if (parcel.kind === 'libram') shelve(play, caster, { ...parcel.libram, passes });
  else caster.carried.push({ ...parcel.parchment, passes });
  play.note(parcel.kind === 'libram' ? 'It is on the shelf.' : 'It is in the satchel, to be studied.');
}

export const receiveActions = {
  receive(
    play: Play,
    { casterId, parcel, gmAllows = false }: { casterId: string | null; parcel: Parcel; gmAllows?: boolean },
  ): void {
    const duplicate = duplicateOf(play.campaign, parcel);
    waive(play, duplicate ? [duplicate] : [], gmAllows);
    play.title = `Receive ${parcelName(parcel)}`;
    switch (parcel.kind) {
      case 'spell':
        return receiveSpell(play, parcel.spell);
      case 'lexicon':
        return putLexicon(play, {
          ...parcel.lexicon,
          id: ownLexicon(play.campaign, parcel.lexicon)?.id ?? parcel.lexicon.id,
        });
      case 'settings':
        return applyHouseRules(play, parcel.rules);
      case 'caster':
        return receiveCaster(play, parcel);
      default:
        return receiveItem(play, casterId ?? refuse('Make a caster first, to receive it.'), parcel);
    }
  },
};
