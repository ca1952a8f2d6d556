import type { Libram } from '../rules/libram';
import type { Play } from './play';
import { shelve, unshelve } from './shelf';

export const libramActions = {
  saveLibram(play: Play, { casterId, libram }: { casterId: string; libram: Libram }): void {
    play.title = `${play.campaign.librams[libram.id] ? 'Edit' : 'Shelve'} the libram of ${libram.spell.name}`;
    shelve(play, play.as(casterId).caster, libram);
  },

  /** Gives a libram to another caster on this phone, or parts with it. */
  giveLibram(play: Play, { id, toId }: { id: string; toId: string | null }): void {
    const libram = play.get('librams', id);
    const receiver = toId === null ? null : play.edit('casters', toId);
    unshelve(play, play.as(libram.ownerId).caster, id);
    const fresh = { ...libram, rest: null, studied: 0 };
    if (receiver) shelve(play, receiver, fresh);
    play.title = receiver
      ? `Give ${libram.spell.name} to ${receiver.sheet.name}`
      : `Part with the libram of ${libram.spell.name}`;
  },
};
