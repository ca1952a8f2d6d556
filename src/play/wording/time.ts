import { MANA_NAMES } from '../../rules/mana';
import { gameTime, span } from '../../rules/time';
import { count, grouped, listed } from '../../rules/words';
import { signed } from '../../rules/working';
import type { Fact, TimeFacts } from '../model/facts';
import { type Names, type Sentences, stopText } from './names';

const energyText = ({ energy, hasReserve }: Fact<'recovers' | 'kept-up'>, { fp }: Names): string =>
  `${grouped(energy)} ${hasReserve ? 'energy' : fp}`;

export const timeSentences: Sentences<TimeFacts> = {
  'start-fight': () => 'Start a fight',
  'end-fight': ({ turns }) => `End the fight, after ${count(turns, 'turn')}`,
  turn: () => 'Next turn',
  pass: ({ seconds }) => `Pass ${span(seconds)}`,
  'go-on': ({ seconds }) => `Go on for ${span(seconds)}`,
  stay: ({ left }) => `Stay, with ${span(left)} left`,
  sleep: ({ seconds }) => `Sleep ${span(seconds)}`,
  rest: ({ seconds }) => (seconds ? `Rest ${span(seconds)}` : 'Start resting'),
  'stop-resting': () => 'Stop resting',
  timer: ({ seconds }) => `The timer runs for ${span(seconds)}`,
  'set-clock': ({ reading }) => `Set the clock to ${gameTime(reading)}`,
  'set-mana': ({ mana }) => `The scene has ${MANA_NAMES[mana].toLowerCase()}`,
  pin: ({ modifier }) => (modifier ? `Pin ${signed(modifier)} to the scene` : 'Unpin the scene’s modifier'),

  'clock-moved': ({ by }) =>
    `The clock goes ${by > 0 ? 'forward' : 'back'} by ${span(Math.abs(by))}. No time passes: whatever is running keeps the time that it has left.`,
  stop: ({ stop }, names) => stopText(stop, names),
  'stopped-short': ({ left }) => `Stopped there, with ${span(left)} left.`,
  'rest-ends': ({ casterId, fp, full, keptUp }, names) =>
    fp >= full
      ? `${names.caster(casterId)} is rested.`
      : `${names.caster(casterId)} ends the rest at ${fp} of ${full} ${names.fp}${keptUp.length ? `: keeping up ${listed(keptUp)} takes what comes back` : ''}.`,
  'effect-ends': ({ effect }, names) => `${names.effect(effect)} ends.`,
  lapses: ({ casterId, effect }, names) => `${names.ownEffect(casterId, effect)} lapses: a sleeper keeps nothing up.`,
  // It names neither the rune nor its place, since the journal can be shared.
  'placed-rune-armed': () => 'One of the GM’s runes is armed again.',
  'rune-armed': ({ spell }) => `${spell.name} is armed again.`,
  'kept-up': (fact, names) =>
    `${names.ownEffect(fact.casterId, fact.effect)} is kept up for ${energyText(fact, names)}.`,
  recovers: (fact, names) => `${names.caster(fact.casterId)} recovers ${energyText(fact, names)}.`,
  'stone-gains': ({ casterId, stone }, names) => `${names.whose(casterId)}${stone.name} regains a point.`,
  'stone-recharges': ({ casterId, stone }, names) =>
    `${names.whose(casterId)}${stone.name} recharges to ${stone.charge}.`,
  'stays-awake': ({ casterId, task }, names) =>
    `${names.caster(casterId)} is busy with ${task}, and neither sleeps nor works.`,
};
