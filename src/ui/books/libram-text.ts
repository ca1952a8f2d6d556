import { writingObjections } from '../../play/books/scriptorium';
import { readerOf } from '../../play/books/shelf';
import type { Objection } from '../../play/model/objections';
import { learnObjections } from '../../rules/books/learning';
import { castObjections, castQuestions, type Libram, prerequisiteQuestions } from '../../rules/books/libram';
import { campaign, caster, scene, settings } from '../../storage/store';
import { objectionTexts } from '../actions/preview';

/** For each use of a libram, why this caster cannot make it here; empty when they can. */
export const OBJECTIONS = {
  cast: (libram: Libram): Objection[] => castObjections(readerOf(scene()), libram, campaign().header.mana, settings()),
  learn: (libram: Libram): Objection[] => learnObjections(caster().sheet, libram, settings()),
  write: (libram: Libram): Objection[] => writingObjections(scene(), { libram, copy: false, scribe: null }),
};

export const questionsOf = (libram: Libram): string[] => objectionTexts(castQuestions(readerOf(scene()), libram));

export const verdictText = (libram: Libram): string =>
  [usesText(libram), ...objectionTexts(prerequisiteQuestions(readerOf(scene()), libram))].join(' ');

function usesText(libram: Libram): string {
  const [cast, learn] = [OBJECTIONS.cast, OBJECTIONS.learn].map((against) => objectionTexts(against(libram)).join(' '));
  // What rests on an open question is not a pass.
  const can = (open: string[]): string => (open.length ? 'Can perhaps' : 'Can');
  const [canCast, canLearn] = [
    can(questionsOf(libram)),
    can(objectionTexts(prerequisiteQuestions(caster().sheet, libram))),
  ];
  const learning = learn ? `Cannot learn. ${learn}` : `${canLearn} learn.`;
  if (!cast && libram.quality === 'flawed') return `Always backfires. ${learning}`;
  if (cast && cast === learn) return `Cannot cast or learn. ${cast}`;
  if (!cast && !learn && canCast === canLearn) return `${canCast} cast and learn.`;
  return `${cast ? `Cannot cast. ${cast}` : `${canCast} cast.`} ${learning}`;
}
