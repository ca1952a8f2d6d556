import type { Quality } from '../../rules/books/libram';
import { count } from '../../rules/words';
import { QUALITY_BY_OUTCOME } from '../../rules/books/writing';
import type { Scene } from '../campaign';
import { identityOf } from '../caster';
import type { PlanOf } from '../tasks/plan';
import { finalRoll, wagesSoFar } from './scriptorium';
import { shelve } from './shelf';
import type { Procedure, Stage } from '../tasks/procedure';

const RESULTS: Partial<Record<Quality, string>> = {
  masterwork: 'A masterwork: it can be cast from without its prerequisites.',
  sound: 'The book is sound.',
  unusable: 'The book is unusable.',
  flawed: 'The book looks sound, but will always backfire.',
};

export function finishWriting(scene: Scene, { writing }: PlanOf<'finish-writing'>): Procedure {
  const { caster, campaign } = scene;
  const { libram, scribe } = writing;
  const target = finalRoll(scene, writing);
  const daysLeft = writing.days - writing.daysDone;
  const stage: Stage = {
    type: 'roll',
    key: 'write',
    label: writing.copy ? 'Finish the copy' : 'Finish the book',
    target,
    resolve(play, { outcome }) {
      const quality = QUALITY_BY_OUTCOME[outcome];
      play.remove('writings', writing.id);
      shelve(play, caster, {
        ...libram,
        quality,
        writerSkill: target.value,
        maker: scribe ? { id: play.newId(), name: scribe.name } : identityOf(caster),
        price: scribe && wagesSoFar(writing, campaign.header.settings),
      });
      play.note(RESULTS[quality] ?? '', `It goes on the shelf with a writer’s skill of ${target.value}.`);
    },
  };
  return {
    title: `Finish the libram of ${libram.spell.name}`,
    timed: false,
    stages: [stage],
    questions: campaign.writings[writing.id] ? [] : ['That book is no longer being written.'],
    objections: daysLeft > 0 ? [`It still needs ${count(daysLeft, 'day')} of work.`] : [],
  };
}
