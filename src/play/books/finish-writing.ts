import type { Quality } from '../../rules/books/libram';
import { QUALITY_BY_OUTCOME } from '../../rules/books/writing';
import { count } from '../../rules/words';
import { identityOf } from '../casters/caster';
import type { Attempt, Procedure, TaskKind, TaskStage } from '../tasks/procedure';
import { finalRoll, wagesSoFar } from './scriptorium';
import { shelve } from './shelf';

const RESULTS: Partial<Record<Quality, string>> = {
  masterwork: 'A masterwork: it can be cast from without its prerequisites.',
  sound: 'The book is sound.',
  unusable: 'The book is unusable.',
  flawed: 'The book looks sound, but will always backfire.',
};

function procedure(attempt: Attempt<'finish-writing'>): Procedure {
  const { caster, settings, target: writing } = attempt;
  const { libram, scribe } = writing;
  const target = finalRoll(attempt, writing);
  const daysLeft = writing.days - writing.daysDone;
  const stage: TaskStage = {
    type: 'roll',
    key: 'write',
    basedOn: 'iq',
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
        price: scribe && wagesSoFar(writing, settings),
      });
      play.announce(RESULTS[quality] ?? '', `It goes on the shelf with a writer’s skill of ${target.value}.`);
    },
  };
  return {
    title: `Finish the libram of ${libram.spell.name}`,
    timed: false,
    stages: [stage],

    objections: daysLeft > 0 ? [`It still needs ${count(daysLeft, 'day')} of work.`] : [],
  };
}

export const finishWriting: TaskKind<'finish-writing'> = {
  find: ({ campaign, caster }, id) =>
    campaign.writings[id]?.ownerId === caster.id ? campaign.writings[id] : undefined,
  lost: ({ campaign }, { id }) => (campaign.writings[id] ? undefined : 'That book is no longer being written.'),
  defaults: () => ({}),
  procedure,
};
