import { nextPointAt } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { DAY } from '../../rules/time';
import { sum } from '../../rules/working';
import { type Campaign, effectName } from '../campaign';
import type { Caster } from '../casters/caster';
import { lapsesAt, restEnd, stoneRate, stopsBy } from './clock';

// What the passing of time is told as.

export interface GameEvent {
  at: number;
  text: string;
  endsRest?: boolean;
}

function eventsOf(campaign: Campaign, caster: Caster): GameEvent[] {
  const { rest, sheet, effects, runes } = caster;
  return [
    ...(rest
      ? [
          {
            at: restEnd(caster, rest),
            text: `${sheet.name} ${rest.until === null ? 'is rested' : 'ends the rest'}.`,
            endsRest: true,
          },
        ]
      : []),
    ...effects
      .filter(({ upkeep }) => upkeep !== 'keep')
      .map((effect) => ({ at: lapsesAt(effect), text: `${effectName(campaign, effect)} ends.` })),
    ...runes.map((rune) => ({ at: rune.armedAt, text: `${rune.spell.name} is armed again.` })),
  ];
}

/** All that happens after now and by `until`, in order. */
export const eventsBy = (campaign: Campaign, until: number): GameEvent[] =>
  [...stopsBy(campaign, until), ...Object.values(campaign.casters).flatMap((caster) => eventsOf(campaign, caster))]
    .filter(({ at }) => at > campaign.clock && at <= until)
    .sort((a, b) => a.at - b.at);

export function nextEvent(campaign: Campaign): GameEvent | undefined {
  const stones = Object.values(campaign.casters).flatMap((caster) =>
    caster.stones.map((stone) => ({
      at: nextPointAt(stone, stoneRate(campaign.header)),
      text: `${stone.name} regains a point.`,
    })),
  );
  const horizon = campaign.clock + 3650 * DAY;
  return [...eventsBy(campaign, horizon), ...stones].filter(({ at }) => at <= horizon).sort((a, b) => a.at - b.at)[0];
}

export function recoveryNotes(campaign: Campaign, before: Caster, after: Caster): string[] {
  const fp = after.sheet.er ? 'energy' : poolNames(campaign.header.settings).fp;
  const kept = before.effects.flatMap((effect) => {
    const periods =
      ((after.effects.find(({ id }) => id === effect.id)?.endsAt ?? effect.endsAt) - effect.endsAt) / effect.seconds;
    return periods > 0 ? { effect, paid: periods * (effect.maintenance ?? 0) } : [];
  });
  const whose = Object.keys(campaign.casters).length > 1 ? `${after.sheet.name}’s ` : '';
  const regained = after.fp - before.fp + after.er - before.er + sum(kept.map(({ paid }) => paid));
  return [
    ...kept
      .filter(({ paid }) => paid)
      .map(({ effect, paid }) => `${effectName(campaign, effect)} is kept up for ${paid} ${fp}.`),
    ...(regained > 0 ? [`${after.sheet.name} recovers ${regained} ${fp}.`] : []),
    ...after.stones
      .filter((stone, index) => stone.charge !== before.stones[index]?.charge)
      .map((stone) => `${whose}${stone.name} recharges to ${stone.charge}.`),
  ];
}
