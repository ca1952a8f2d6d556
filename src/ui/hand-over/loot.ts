import type { Action } from '../../play/actions';
import { deskLoot } from '../../play/hand-over/loot';
import type { TickList } from '../../play/hand-over/pack';
import type { LootMark } from '../../play/model/loot';
import { parcelName } from '../../play/model/parcel';
import type { Subject } from '../../play/model/subject';
import { campaign } from '../../storage/store';
import { attempt } from '../actions/act';
import { notify } from '../kit/notice';

/** Every tap is queued, however fast they come. Resolves to whether it was saved. */
const queued = async (action: Action): Promise<boolean> => Boolean(await attempt((storage) => storage.perform(action)));

export const tick = (list: TickList, keys: string[], on: boolean): Promise<boolean> =>
  queued({ type: 'tick', list, keys, on });
export const keepSecret = (id: string, secret: boolean): Promise<boolean> => queued({ type: 'keepSecret', id, secret });
export const markLoot = (id: string, mark: LootMark, who: Subject | null): Promise<boolean> =>
  queued({ type: 'markLoot', id, mark, who });

/** Takes an action that makes a piece, and names it, which the journal does not. */
export async function addLoot(action: Action): Promise<boolean> {
  const [newest] = (await queued(action)) ? deskLoot(campaign().loot) : [];
  if (newest) notify('Added to the loot', parcelName(newest));
  return Boolean(newest);
}
