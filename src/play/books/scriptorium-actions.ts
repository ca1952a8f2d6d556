import { asEntered } from '../../rules/books/typed-spell';
import { type Play, refuse, waive } from '../model/play';
import { type Commission, languageOf, priceFor, writingObjections } from './scriptorium';
import { creditWriting } from './work';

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
      libram: {
        ...commission.libram,
        id: play.newId(),
        spell: asEntered(commission.libram.spell),
        revision: 0,
        language: languageOf(scene.caster.sheet, commission),
      },
      id,
      ownerId: casterId,
      days,
      daysDone: 0,
      daysLost: 0,
      spare: 0,
      wagesPaid: 0,
    });
    if (!commission.scribe) scene.caster.books.pursuit = id;
    play.title = {
      is: 'start-writing',
      spell: commission.libram.spell.name,
      hired: Boolean(commission.scribe),
      copy: commission.copy,
    };
    play.record({ is: 'will-take', days });
  },

  /** Enters days by hand, with no change to the clock. An interrupted day is lost, and the days before it are kept. */
  logDays(play: Play, { id, interrupted, ...args }: { id: string; days: number; interrupted: boolean }): void {
    const { ownerId, libram, days: needed, daysDone } = play.get('writings', id);
    const days = Math.min(args.days, needed - daysDone);
    play.as(ownerId);
    creditWriting(play, id, days, interrupted);
    play.title = { is: 'log-days', spell: libram.spell.name, days, lost: interrupted };
  },

  abandonWriting(play: Play, { id }: { id: string }): void {
    const { ownerId, libram } = play.get('writings', id);
    play.as(ownerId);
    play.remove('writings', id);
    play.title = { is: 'abandon-writing', spell: libram.spell.name };
  },
};
