import { QUALITY_BY_OUTCOME } from '../../rules/books/writing';
import { identityOf } from '../model/caster';
import { gone } from '../model/objections';
import type { Attempt, Procedure, TaskKind, TaskStage } from '../model/play';
import { finalRoll } from './scriptorium';
import { shelve } from './shelf';

function procedure(attempt: Attempt<'finish-writing'>): Procedure {
  const { caster, target: writing } = attempt;
  const { libram, scribe } = writing;
  const target = finalRoll(attempt, writing);
  const daysLeft = writing.days - writing.daysDone;
  const stage: TaskStage = {
    type: 'roll',
    key: 'write',
    // A hired scribe's roll is not the caster's, so the caster's shock and spells do not touch it.
    basedOn: scribe ? undefined : 'iq',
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
        price: scribe && writing.wagesPaid,
      });
      play.announce({ is: 'book-finished', quality });
      play.record({ is: 'book-shelved', writerSkill: target.value });
    },
  };
  return {
    title: `Finish the libram of ${libram.spell.name}`,
    timed: false,
    stages: [stage],

    objections: daysLeft > 0 ? [{ is: 'days-left', days: daysLeft }] : [],
  };
}

export const finishWriting: TaskKind<'finish-writing'> = {
  find: ({ campaign, caster }, id) =>
    campaign.writings[id]?.ownerId === caster.id ? campaign.writings[id] : undefined,
  lost: ({ campaign }, { id }) => (campaign.writings[id] ? undefined : gone('writing')),
  defaults: () => ({}),
  spell: ({ libram }) => libram.spell,
  concerns: ({ libram }) => [libram.id],
  procedure,
};
