import { blankLibram } from '../../rules/books/libram';
import { blankBookSpell } from '../../rules/books/spell';
import { DAY, HOUR } from '../../rules/time';
import type { Magic } from '../play';
import { creditStudy } from './libram-actions';
import { receiveBooks } from './parcel';
import { creditWriting } from './scriptorium-actions';
import { settleShelves, shelve } from './shelf';

export const bookMagic: Magic = {
  equipSample(play, { caster }) {
    const spell = { ...blankBookSpell(), name: 'Warding Flame', cost: '5', time: '10 sec', duration: '10 min' };
    shelve(play, caster, { ...blankLibram(play.newId()), spell, writerSkill: 15 });
  },

  receive: receiveBooks,

  credit(play, work, seconds) {
    if (work.kind === 'study') return creditStudy(play, work, seconds / HOUR);
    work.spare += seconds;
    creditWriting(play, work.writingId, Math.floor(work.spare / DAY));
    work.spare %= DAY;
  },

  settle: settleShelves,
};
