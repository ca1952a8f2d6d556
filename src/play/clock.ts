import { nextPointAt, recharged, restSecondsPerFp, stoneSecondsPerPoint } from '../rules/energy';
import { poolNames } from '../rules/pools';
import type { Effect } from './belongings';
import type { Campaign, Header } from './campaign';
import { type Caster, subjectName, timedTask } from './caster';

export interface Deadline {
  at: number;
  text: string;
}

export const stoneRate = (header: Header): number => stoneSecondsPerPoint(header.mana, header.settings);

/** When the caster's one timed task, rest included, comes to its end. */
export function taskEnd(caster: Caster): number | null {
  if (caster.restingSince === null) return timedTask(caster)?.endsAt ?? null;
  return caster.restingSince + (caster.sheet.fp - caster.fp) * restSecondsPerFp(caster.sheet);
}

/** No skip and no timer runs past this. */
export const nextStop = (campaign: Campaign): number =>
  Math.min(
    ...Object.values(campaign.casters)
      .map((caster) => taskEnd(caster) ?? -1)
      .filter((at) => at > campaign.clock),
  );

export const nextMaintenance = (campaign: Campaign): number =>
  Math.min(
    ...Object.values(campaign.casters).flatMap(({ effects }) =>
      effects
        .filter((effect) => effect.maintenance !== null && effect.endsAt > campaign.clock)
        .map(({ endsAt }) => endsAt),
    ),
  );

/** An effect that can be maintained waits one further duration for the answer. */
const lapsesAt = (effect: Effect): number => effect.endsAt + (effect.maintenance === null ? 0 : effect.seconds);

function deadlinesOf(caster: Caster): Deadline[] {
  const { name } = caster.sheet;
  const task = timedTask(caster);
  const end = taskEnd(caster);
  return [
    ...(end === null ? [] : [{ at: end, text: task ? `${name} is ready: ${task.title}.` : `${name} is rested.` }]),
    ...caster.effects.flatMap((effect) => {
      const what = `${effect.name} on ${subjectName(caster, effect.subject)}`;
      const ends = { at: lapsesAt(effect), text: `${what} ends.` };
      return effect.maintenance === null ? [ends] : [{ at: effect.endsAt, text: `${what} needs maintaining.` }, ends];
    }),
    ...caster.runes.map((rune) => ({ at: rune.armedAt, text: `${rune.spell.name} is armed again.` })),
  ];
}

export const deadlines = (campaign: Campaign): Deadline[] =>
  Object.values(campaign.casters)
    .flatMap(deadlinesOf)
    .filter(({ at }) => at > campaign.clock)
    .sort((a, b) => a.at - b.at);

export function nextEvent(campaign: Campaign): Deadline | undefined {
  const stones = Object.values(campaign.casters).flatMap((caster) =>
    caster.stones.map((stone) => ({
      at: nextPointAt(stone, stoneRate(campaign.header)),
      text: `${stone.name} regains a point.`,
    })),
  );
  return [...deadlines(campaign), ...stones].filter(({ at }) => at < Infinity).sort((a, b) => a.at - b.at)[0];
}

function rested(caster: Caster, clock: number): Pick<Caster, 'fp' | 'restingSince'> {
  if (caster.restingSince === null) return { fp: caster.fp, restingSince: null };
  const interval = restSecondsPerFp(caster.sheet);
  const gained = Math.floor((clock - caster.restingSince) / interval);
  const fp = Math.min(caster.sheet.fp, caster.fp + gained);
  return { fp, restingSince: fp === caster.sheet.fp ? null : caster.restingSince + gained * interval };
}

/** The caster as they stand at `clock`: the very same object when no deadline has passed. */
export function casterAt(caster: Caster, clock: number, header: Header): Caster {
  const rest = rested(caster, clock);
  const effects = caster.effects.filter((effect) => lapsesAt(effect) > clock);
  const stones = caster.stones.map((stone) => recharged(stone, clock, stoneRate(header)));
  const unchanged =
    rest.restingSince === caster.restingSince &&
    effects.length === caster.effects.length &&
    stones.every((stone, index) => stone === caster.stones[index]);
  return unchanged ? caster : { ...caster, ...rest, effects, stones };
}

/** Deadlines are anchored in the records, so any record can be brought up to date at any time. */
export function campaignAt(campaign: Campaign, clock: number): Campaign {
  let { casters } = campaign;
  for (const caster of Object.values(casters)) {
    const now = casterAt(caster, clock, campaign.header);
    if (now !== caster) casters = { ...casters, [caster.id]: now };
  }
  return clock === campaign.clock && casters === campaign.casters ? campaign : { ...campaign, clock, casters };
}

export const recoveryNotes = (before: Caster, after: Caster, header: Header): string[] => [
  ...(after.fp > before.fp
    ? [`${after.sheet.name} recovers ${after.fp - before.fp} ${poolNames(header.settings).fp}.`]
    : []),
  ...after.stones
    .filter((stone, index) => stone !== before.stones[index])
    .map((stone) => `${stone.name} recharges to ${stone.charge}.`),
];
