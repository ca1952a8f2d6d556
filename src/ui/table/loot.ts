import type { Action } from '../../play/actions';
import { lootId } from '../../play/hand-over/loot';
import type { TickList } from '../../play/hand-over/pack';
import type { Loot } from '../../play/hand-over/records';
import { attempt } from './act';

/** Every tap is queued, however fast they come. Resolves to whether it was saved. */
const queued = async (action: Action): Promise<boolean> => Boolean(await attempt((storage) => storage.perform(action)));

export const tick = (list: TickList, keys: string[], on: boolean): Promise<boolean> =>
  queued({ type: 'tick', list, keys, on });
export const keepSecret = (loot: Loot, secret: boolean): Promise<boolean> =>
  queued({ type: 'keepSecret', id: lootId(loot), secret });
export const makeLoot = (loot: Loot): Promise<boolean> => queued({ type: 'makeLoot', loot });
