import type { Powerstone } from '../../rules/energy';
import { type Mana, MANA_NAMES } from '../../rules/mana';
import { gameTime, span } from '../../rules/time';
import { grouped } from '../../rules/words';
import { signed } from '../../rules/working';
import type { RunningEffect } from '../casters/caster';
import type { Names, SentenceTable } from '../names';
import { type Stop, stopText } from './stops';

type Span = { seconds: number };
type Whose = { casterId: string };
type Energy = Whose & { energy: number; hasReserve: boolean };
type OfStone = Whose & { stone: Pick<Powerstone, 'name' | 'charge'> };

const energyText = ({ energy, hasReserve }: Energy, { fp }: Names): string =>
  `${grouped(energy)} ${hasReserve ? 'energy' : fp}`;

export const timeSentences = {
  turn: () => 'Next turn',
  pass: ({ seconds }: Span) => `Pass ${span(seconds)}`,
  'go-on': ({ seconds }: Span) => `Go on for ${span(seconds)}`,
  stay: ({ left }: { left: number }) => `Stay, with ${span(left)} left`,
  sleep: ({ seconds }: Span) => `Sleep ${span(seconds)}`,
  rest: ({ seconds }: Span) => (seconds ? `Rest ${span(seconds)}` : 'Start resting'),
  'stop-resting': () => 'Stop resting',
  timer: ({ seconds }: Span) => `The timer runs for ${span(seconds)}`,
  'set-clock': ({ reading }: { reading: number }) => `Set the clock to ${gameTime(reading)}`,
  'set-mana': ({ mana }: { mana: Mana }) => `The scene has ${MANA_NAMES[mana].toLowerCase()}`,
  pin: ({ modifier }: { modifier: number }) =>
    modifier ? `Pin ${signed(modifier)} to the scene` : 'Unpin the scene’s modifier',

  'clock-moved': ({ by }: { by: number }) =>
    `The clock goes ${by > 0 ? 'forward' : 'back'} by ${span(Math.abs(by))}. No time passes: whatever is running keeps the time that it has left.`,
  stop: ({ stop }: { stop: Stop }, names) => stopText(stop, names),
  'stopped-short': ({ left }: { left: number }) => `Stopped there, with ${span(left)} left.`,
  'rest-ends': ({ casterId, untilFull }: Whose & { untilFull: boolean }, names) =>
    `${names.caster(casterId)} ${untilFull ? 'is rested' : 'ends the rest'}.`,
  'effect-ends': ({ effect }: { effect: RunningEffect }, names) => `${names.effect(effect)} ends.`,
  lapses: ({ casterId, effect }: Whose & { effect: RunningEffect }, names) =>
    `${names.ownEffect(casterId, effect)} lapses: a sleeper keeps nothing up.`,
  // It names neither the rune nor its place, since the journal can be shared.
  'placed-rune-armed': () => 'One of the GM’s runes is armed again.',
  'rune-armed': ({ spell }: { spell: { name: string } }) => `${spell.name} is armed again.`,
  'kept-up': (fact: Energy & { effect: RunningEffect }, names) =>
    `${names.ownEffect(fact.casterId, fact.effect)} is kept up for ${energyText(fact, names)}.`,
  recovers: (fact: Energy, names) => `${names.caster(fact.casterId)} recovers ${energyText(fact, names)}.`,
  'stone-gains': ({ casterId, stone }: OfStone, names) => `${names.whose(casterId)}${stone.name} regains a point.`,
  'stone-recharges': ({ casterId, stone }: OfStone, names) =>
    `${names.whose(casterId)}${stone.name} recharges to ${stone.charge}.`,
  'stays-awake': ({ casterId, task }: Whose & { task: string }, names) =>
    `${names.caster(casterId)} is busy with ${task}, and neither sleeps nor works.`,
} satisfies SentenceTable;
