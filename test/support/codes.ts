import { readMessage } from '../../src/exchange/codes/message';
import { changedLoot } from '../../src/play/hand-over/loot';
import { outgoing } from '../../src/play/hand-over/outgoing';
import { newGame } from '../../src/play/history/new-game';

export const decode = (message) => readMessage(message).parcel;

/** Loot as the finder gets it, when its giver keeps it secret. */
export const veiled = (loot) => outgoing(newGame('gm', 'GM', 0).campaign)(changedLoot(loot, { secret: true })).parcel;
