import { shelfOf, writingsOf } from '../model/campaign';
import type { CasterParcel, Item } from '../model/parcel';
import type { Play } from '../model/play';
import { receiveCustomEffects } from './custom-effects';
import { shelve } from './shelf';
import { receiveShop } from './shops';

function receiveShelf(play: Play, { caster, librams, writings }: CasterParcel): void {
  const { campaign } = play;
  for (const { id } of shelfOf({ campaign, caster })) play.remove('librams', id);
  for (const { id } of writingsOf({ campaign, caster })) play.remove('writings', id);
  for (const libram of librams) play.put('librams', { ...libram, ownerId: caster.id });
  // A book that was finished here, and has gone to another caster, stays with them.
  for (const writing of writings)
    if (!campaign.librams[writing.libram.id]) play.put('writings', { ...writing, ownerId: caster.id });
}

export function receiveBooks(play: Play, parcel: Item, casterId: string | null): void {
  if ('customEffects' in parcel) receiveCustomEffects(play, parcel.customEffects);
  if (parcel.kind === 'libram' && casterId) shelve(play, play.edit('casters', casterId), parcel.libram);
  if (parcel.kind === 'shop') receiveShop(play, parcel.shop);
  if (parcel.kind === 'caster') receiveShelf(play, parcel);
}
