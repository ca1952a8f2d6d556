import { DAY } from '../../rules/time';
import { count, grouped } from '../../rules/words';
import { type Play, waive } from '../play';
import { type Commission, priceFor, writingObjections } from './scriptorium';
import { skipTo } from '../time-actions';

export const scriptoriumActions = {
  /** `unfitLanguage` is the player's own word that the language is a pidgin, or has no words for magic. */
  startWriting(
    play: Play,
    args: { casterId: string; id: string; commission: Commission; unfitLanguage: boolean; gmAllows: boolean },
  ): void {
    const { casterId, id, commission } = args;
    const scene = play.as(casterId);
    waive(play, writingObjections(scene, commission, args.unfitLanguage), args.gmAllows);
    const { days } = priceFor(commission.libram, play.campaign.header.settings);
    play.put('writings', {
      ...commission,
      libram: { ...commission.libram, id: play.newId(), passes: 0 },
      id,
      ownerId: casterId,
      days,
      daysDone: 0,
      daysLost: 0,
    });
    play.title = `${commission.scribe ? 'Commission' : 'Start'} ${commission.copy ? 'a copy' : 'a libram'} of ${commission.libram.spell.name}`;
    play.note(`It will take ${count(days, 'day')}.`);
  },

  /** An interrupted day is lost, and the days before it are kept. */
  logDays(
    play: Play,
    { id, days, interrupted, passTime }: { id: string; days: number; interrupted: boolean; passTime: boolean },
  ): void {
    const writing = play.edit('writings', id);
    const logged = Math.min(days, writing.days - writing.daysDone);
    play.as(writing.ownerId);
    writing[interrupted ? 'daysLost' : 'daysDone'] += logged;
    play.title = `${interrupted ? 'Lose' : 'Write for'} ${count(logged, 'day')}: ${writing.libram.spell.name}`;
    play.note(`${grouped(writing.daysDone)} of ${count(writing.days, 'day')} done.`);
    if (passTime) skipTo(play, play.campaign.clock + logged * DAY);
  },

  abandonWriting(play: Play, { id }: { id: string }): void {
    const { ownerId, libram } = play.get('writings', id);
    play.as(ownerId);
    play.remove('writings', id);
    play.title = `Abandon the libram of ${libram.spell.name}`;
  },
};
