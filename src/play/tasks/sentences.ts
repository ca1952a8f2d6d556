import type { Consequence } from '../../rules/effects/effect';
import { effectKindOf, type SpellEffect } from '../../rules/effects/table';
import type { Blow } from '../../rules/injury';
import { BACKFIRE_TABLES, type BackfireTable } from '../../rules/settings';
import { span } from '../../rules/time';
import type { RunningEffect } from '../casters/caster';
import { isEndless } from '../casters/running';
import type { Subject } from '../casters/subject';
import type { SentenceTable } from '../names';

type Titled = { title: string };

export const taskSentences = {
  task: ({ title }: Titled) => title,
  'task-goes-on': ({ title, seconds }: Titled & { seconds: number }) =>
    `${title}: ${seconds ? `${span(seconds)} spent` : 'begun'}`,
  'task-interrupted': ({ title }: Titled) => `${title}: interrupted`,
  'task-abandoned': ({ title }: Titled) => `${title}: abandoned`,

  'broken-off': ({ title, why }: Titled & { why: string }) => `${title} is broken off. ${why}`,
  'rest-broken': () => 'This ends the rest.',
  'gm-cost': ({ cost }: { cost: number }) => `The GM sets the cost at ${cost}.`,
  'gm-time': ({ seconds }: { seconds: number }) => `The GM sets the time at ${span(seconds)}.`,
  'concentration-lost': () => 'Concentration is lost.',
  'too-exhausted': ({ casterId }: { casterId: string }, names) =>
    `${names.caster(casterId)} is too exhausted to go on.`,
  'only-time-lost': () => 'Only the time is lost.',
  'costs-nothing': () => 'It costs nothing.',
  'task-waived': ({ title }: Titled) => `${title}: the GM waives it`,
  /** Marks what came of it as harm. */
  forced: () => '',
  strained: ({ fp }: { fp: number }, names) => `The strain costs ${fp} ${names.fp}.`,
  'backfires-chosen': ({ table }: { table: BackfireTable }) =>
    `Backfires now use ${BACKFIRE_TABLES[table].replace(/^The/, 'the')}.`,
  'backfire-line': ({ total, line, page }: { total: number; line: string; page: string }) =>
    line || `Look up ${total} on the critical spell failure table${page}.`,

  effect: ({ effect, figures, subject }: { effect: SpellEffect; figures: unknown; subject: Subject }, names) =>
    effectKindOf(effect).tell?.(figures, effect, { ...names, subject: names.subject(subject) }) ?? '',
  'effect-starts': ({ effect }: { effect: RunningEffect }, names) => {
    const { name, subject, seconds, detail, offer } = effect;
    const lasts = isEndless(effect) ? (offer?.onSubject ? '' : ' until it is ended') : ` for ${span(seconds)}`;
    return `${name} is on${subject ? ` ${names.subject(subject)}` : ''}${lasts}${detail && `: ${detail}`}.`;
  },

  /** For the screen to offer. The effect's own sentence has told it. */
  splash: (_: { splash: NonNullable<Consequence['splash']>; struckId: string | null }) => '',
  caught: ({ casterId, blow, injury }: { casterId: string; blow: Blow; injury: number }, names) =>
    `${names.caster(casterId)} is caught in it: ${blow.damage} ${blow.type || 'damage'}, ${injury || 'no'} injury`,
  'spell-goes-on': () => 'The spell goes on.',
  'effect-replaced': () => 'It replaces the earlier one.',
  'takes-effect': ({ name }: { name: string }) => `${name} takes effect.`,
  'about-spell': ({ about }: { about: string }) => about,
  wasted: () => 'The spell is wasted.',
  spared: ({ name }: { name: string }) => `${name} is spared.`,
} satisfies SentenceTable;
