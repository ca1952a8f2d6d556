import { DAY } from '../../rules/time';
import { count } from '../../rules/words';
import { type Play, waive } from '../play';
import { type Commission, priceFor, writingObjections } from './scriptorium';
import { creditWriting, passWorkdays, writingWork } from './work';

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
  logDays(play: Play, args: { id: string; days: number; interrupted: boolean; passTime: boolean }): void {
    const { id, interrupted } = args;
    const { ownerId, libram, days: needed, daysDone } = play.get('writings', id);
    const days = Math.min(args.days, needed - daysDone);
    play.as(ownerId);
    if (interrupted) play.edit('writings', id).daysLost += days;
    if (args.passTime) passWorkdays(play, play.campaign.clock + days * DAY, interrupted ? [] : [writingWork(id)], id);
    else creditWriting(play, id, interrupted ? 0 : days);
    const written = play.get('writings', id).daysDone - daysDone;
    play.title = `${interrupted ? `Lose ${count(days, 'day')}` : `Write for ${count(written, 'day')}`}: ${libram.spell.name}`;
  },

  abandonWriting(play: Play, { id }: { id: string }): void {
    const { ownerId, libram } = play.get('writings', id);
    play.as(ownerId);
    play.remove('writings', id);
    play.title = `Abandon the libram of ${libram.spell.name}`;
  },
};
