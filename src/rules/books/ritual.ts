import type { RollRules } from '../dice';
import type { Mana } from '../mana';
import type { Settings } from '../settings';
import { listed } from '../words';
import { base, cap, type Figure, figure, type Line, modifier, sum } from '../working';
import { MAGERY } from './power';
import { type Circumstances, penaltyLines } from './spell';

export interface Reader {
  iq: number;
  magery: number | null;
  /** The name of the talent that stands for Magery. */
  power?: string | undefined;
  /** Null in the caster's own language. */
  languageSkill: number | null;
  /** What spells add to IQ. That moves the caster's own limit, and never the book's. */
  boosts?: Line[];
}

function energyForSkill(cost: number, energy: number): number {
  const extraPercent = ((energy - cost) * 100) / Math.max(1, cost);
  return extraPercent >= 100
    ? 3 + Math.floor(extraPercent / 100)
    : [20, 40, 60].filter((step) => extraPercent >= step).length;
}

export const bookLimit = (writerSkill: number): number => writerSkill - 4;

export const readerLimit = ({ iq, magery }: Pick<Reader, 'iq' | 'magery'>): number => iq - 7 + (magery ?? 0);

function limitLine({ iq, magery, power = MAGERY }: Reader, writerSkill: number | null): Line {
  const own = readerLimit({ iq, magery });
  const ownText = `IQ ${iq} − 7 + ${power} ${magery ?? 0}`;
  if (writerSkill === null) return base(`Caster’s limit, ${ownText} (the book’s is secret)`, own, 'libram-skill');
  const book = bookLimit(writerSkill);
  return book < own
    ? base(`Book’s limit, writer’s ${writerSkill} − 4 (the caster’s is ${own})`, book, 'libram-skill')
    : base(`Caster’s limit, ${ownText} (the book’s is ${book})`, own, 'libram-skill');
}

export function ritualTarget(
  reader: Reader,
  writerSkill: number | null,
  { cost, energy }: { cost: number; energy: number },
  circumstances: Circumstances,
  settings: Settings,
): Figure {
  const { boosts = [] } = reader;
  const limit = limitLine(reader, writerSkill);
  const boosted = limitLine({ ...reader, iq: reader.iq + sum(boosts.map(({ value }) => value)) }, writerSkill);
  return figure(
    limit,
    modifier(listed(boosts.map(({ label }) => label)), boosted.value - limit.value, 'forms'),
    modifier(`${energy} energy for a cost of ${cost}`, energyForSkill(cost, energy), 'energy-for-skill'),
    ...penaltyLines(circumstances, settings),
    ...(reader.languageSkill === null ? [] : [cap('Language skill', reader.languageSkill, 'languages')]),
  );
}

export const ritualSeconds = (castingSeconds: number, settings: Settings): number =>
  castingSeconds * settings.ritualMultiplier;

export const ritualRules = (mana: Mana, settings: Settings): RollRules => ({
  strict: settings.strictRitual,
  failuresAreCritical: settings.failuresAreCritical || mana === 'very-high',
});

export function brokenRitualCost(energy: number, elapsed: number, seconds: number, settings: Settings): number {
  if (settings.brokenRitual === 'nothing' || seconds === 0) return 0;
  return Math.floor((energy * Math.min(elapsed, seconds)) / seconds);
}
