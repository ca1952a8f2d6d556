import { readMessage } from '../../src/exchange/codes/message';
import { outgoing } from '../../src/play/hand-over/outgoing';
import { keepSecret } from '../../src/play/hand-over/secrets';
import { newGame } from '../../src/play/history/new-game';
import { Play } from '../../src/play/model/play';

export const decode = (message) => readMessage(message).parcel;

/** Loot as the finder gets it, when its giver keeps it secret. */
export function veiled(loot) {
  const play = new Play(newGame('gm', 'GM', 0).campaign, 'gm', {});
  keepSecret(play, loot);
  return outgoing(play.campaign)(loot).parcel;
}
