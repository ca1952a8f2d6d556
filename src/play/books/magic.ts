import { withLevelsFollowing } from '../../rules/books/known-level';
import { blankLibram } from '../../rules/books/libram';
import { blankPath } from '../../rules/books/path';
import { blankBookSpell } from '../../rules/books/spell';
import type { Magic } from '../model/play';
import { creditDowntime } from './downtime';
import { receiveBooks } from './parcel';
import { settleShelves, shelve } from './shelf';
import { settleShops } from './shops';

export const bookMagic: Magic = {
  edited: withLevelsFollowing,
  equipSample(play, { caster }) {
    const spell = { ...blankBookSpell(), name: 'Warding Flame', cost: '5', time: '10 sec', duration: '10 min' };
    shelve(play, caster, { ...blankLibram(play.newId()), spell, path: blankPath(), writerSkill: 15 });
  },
  receive: receiveBooks,
  work: creditDowntime,
  settle(play) {
    settleShelves(play);
    settleShops(play);
  },
};
