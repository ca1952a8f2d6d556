import type { Libram } from '../../rules/books/libram';
import { shelfOf, writingsOf } from '../campaign';
import type { CasterParcel, Item } from '../hand-over/parcel';
import { takeHandOver } from '../hand-over/receive';
import type { Play, Receiver } from '../play';
import { shelve } from './shelf';

function receiveLibram(play: Play, libram: Libram, receiver: Receiver): void {
  const { caster } = takeHandOver(play, 'libram', libram, play.campaign.librams[libram.id], receiver);
  // One that comes back takes the place of a copy that its giver forgot to remove.
  play.remove('librams', libram.id);
  shelve(play, caster, { ...libram, passes: libram.passes + 1 });
  play.note(`The libram of ${libram.spell.name} is on the shelf.`);
}

function receiveShelf(play: Play, { caster, librams, writings }: CasterParcel): void {
  const { campaign } = play;
  for (const { id } of shelfOf({ campaign, caster })) play.remove('librams', id);
  for (const { id } of writingsOf({ campaign, caster })) play.remove('writings', id);
  // A book that has since gone to another caster here stays with them, finished or not.
  for (const libram of librams)
    if (!campaign.librams[libram.id]) play.put('librams', { ...libram, ownerId: caster.id });
  for (const writing of writings)
    if (!campaign.librams[writing.libram.id]) play.put('writings', { ...writing, ownerId: caster.id });
}

export function receiveBooks(play: Play, parcel: Item, receiver: Receiver): void {
  if (parcel.kind === 'libram') receiveLibram(play, parcel.libram, receiver);
  if (parcel.kind === 'caster') receiveShelf(play, parcel);
}
