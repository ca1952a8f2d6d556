import { DAY } from '../../rules/time';
import { type Play, refuse, waive } from '../model/play';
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
    const { days } = priceFor(commission.libram, play.campaign.header.settings) ?? refuse({ is: 'uncounted' });
    play.put('writings', {
      ...commission,
      libram: { ...commission.libram, id: play.newId(), passes: 0 },
      id,
      ownerId: casterId,
      days,
      daysDone: 0,
      daysLost: 0,
      wagesPaid: 0,
    });
    play.title = {
      is: 'start-writing',
      spell: commission.libram.spell.name,
      hired: Boolean(commission.scribe),
      copy: commission.copy,
    };
    play.record({ is: 'will-take', days });
  },

  /** An interrupted day is lost, and the days before it are kept. */
  logDays(play: Play, args: { id: string; days: number; interrupted: boolean; passTime: boolean }): void {
    const { id, interrupted } = args;
    const { ownerId, libram, days: needed, daysDone } = play.get('writings', id);
    const days = Math.min(args.days, needed - daysDone);
    play.as(ownerId);

    if (args.passTime) passWorkdays(play, play.campaign.clock + days * DAY, interrupted ? [] : [writingWork(id)], id);
    if (interrupted || !args.passTime) creditWriting(play, id, days, interrupted);
    const written = play.get('writings', id).daysDone - daysDone;
    play.title = { is: 'log-days', spell: libram.spell.name, days: interrupted ? days : written, lost: interrupted };
  },

  abandonWriting(play: Play, { id }: { id: string }): void {
    const { ownerId, libram } = play.get('writings', id);
    play.as(ownerId);
    play.remove('writings', id);
    play.title = { is: 'abandon-writing', spell: libram.spell.name };
  },
};
