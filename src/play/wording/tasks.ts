import { effectKindOf } from '../../rules/effects/table';
import { BACKFIRE_TABLES } from '../../rules/settings';
import { span } from '../../rules/time';
import { capitalised } from '../../rules/words';
import type { TaskFacts } from '../model/facts';
import { isEndless } from '../model/running-spells';
import type { Sentences } from './names';
import { describeObjection } from './objections';

export const taskSentences: Sentences<TaskFacts> = {
  task: ({ title }) => title,
  'task-goes-on': ({ title, seconds }) => `${title}: ${seconds ? `${span(seconds)} spent` : 'begun'}`,
  'task-interrupted': ({ title }) => `${title}: interrupted`,
  'task-abandoned': ({ title }) => `${title}: abandoned`,

  'broken-off': ({ title, why }, names) => `${title} is broken off. ${describeObjection(why, names)}`,
  'rest-broken': () => 'This ends the rest.',
  'gm-cost': ({ cost }) => `The GM sets the cost at ${cost}.`,
  'gm-time': ({ seconds }) => `The GM sets the time at ${span(seconds)}.`,
  'concentration-lost': () => 'Concentration is lost.',
  'too-exhausted': ({ casterId }, names) => `${names.caster(casterId)} is too exhausted to go on.`,
  'only-time-lost': () => 'Only the time is lost.',
  'costs-nothing': () => 'It costs nothing.',
  'task-waived': ({ title }) => `${title}: the GM waives it`,
  /** Marks what came of it as harm. */
  forced: () => '',
  strained: ({ fp }, names) => `The strain costs ${fp} ${names.fp}.`,
  'backfires-chosen': ({ table }) => `Backfires now use ${BACKFIRE_TABLES[table].replace(/^The/, 'the')}.`,
  'backfire-line': ({ total, line, page }) => line || `Look up ${total} on the critical spell failure table${page}.`,

  effect: ({ effect, figures, subject }, names) =>
    effectKindOf(effect).describeResult?.(figures, effect, {
      ...names,
      subject: names.subject(subject),
      readOut: names.hasCard(subject),
    }) ?? '',
  'effect-starts': ({ effect, subject }, names) => {
    const { name, seconds, detail, offer } = effect;
    const lasts = isEndless(effect) ? (offer?.onSubject ? '' : ' until it is ended') : ` for ${span(seconds)}`;
    return `${name} is on${subject ? ` ${names.subject(subject)}` : ''}${lasts}${detail && `: ${detail}`}.`;
  },

  'spell-goes-on': () => 'The spell goes on.',
  'effect-replaced': () => 'It replaces the earlier one.',
  'takes-effect': ({ name, subject }, names) =>
    `${name} takes effect${subject ? ` on ${names.subject(subject)}` : ''}.`,
  'about-spell': ({ about }) => about,
  wasted: () => 'The spell is wasted.',
  spared: ({ subject }, names) => `${capitalised(names.subject(subject))} is spared.`,
};
