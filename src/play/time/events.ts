import { nextPointAt } from '../../rules/energy';
import { DAY } from '../../rules/time';
import { sum } from '../../rules/working';
import { actorsOf } from '../model/actors';
import { type Campaign, stoneRate } from '../model/campaign';
import { type Actor, type Caster, casterOf, type Rest } from '../model/caster';
import type { Fact } from '../model/facts';
import { campaignAt, casterAt, lapsesAt, restEnd } from './clock';
import { recovered } from './recovery';
import { stopsBy } from './stops';
import { keptUp } from './upkeep';

// What happens as time passes.

export interface GameEvent {
  at: number;
  fact: Fact;
}

/** A rest that ends short of full FP says which spells have taken what came back. */
function restEnds(caster: Caster, rest: Rest): GameEvent {
  const at = restEnd(caster, rest);
  const { fp, effects } = recovered(keptUp(caster, at), at);
  const kept = effects.filter(({ upkeep, maintenance }) => upkeep === 'keep' && maintenance).map(({ name }) => name);
  return { at, fact: { is: 'rest-ends', casterId: caster.id, fp, full: caster.sheet.fp, keptUp: kept } };
}

function eventsOf(actor: Actor): GameEvent[] {
  const caster = casterOf(actor);
  const event = (at: number, fact: Fact): GameEvent => ({ at, fact });
  return [
    ...(caster?.rest ? [restEnds(caster, caster.rest)] : []),
    ...actor.effects
      .filter(({ upkeep }) => upkeep !== 'keep')
      .map((effect) => event(lapsesAt(effect), { is: 'effect-ends', effect })),
    ...(caster?.symbols.runes ?? []).map(({ armedAt, spell }) => event(armedAt, { is: 'rune-armed', spell })),
  ];
}

/** All that happens after now and by `until`, in order. */
export const eventsBy = (campaign: Campaign, until: number): GameEvent[] =>
  [
    ...stopsBy(campaign, until).map((stop): GameEvent => ({ at: stop.at, fact: { is: 'stop', stop } })),
    ...actorsOf(campaign).flatMap(eventsOf),
    ...Object.values(campaign.places).flatMap(({ runes }) =>
      runes.map(({ armedAt }): GameEvent => ({ at: armedAt, fact: { is: 'placed-rune-armed' } })),
    ),
  ]
    .filter(({ at }) => at > campaign.clock && at <= until)
    .sort((a, b) => a.at - b.at);

export function nextEvent(campaign: Campaign): GameEvent | undefined {
  const stones = Object.values(campaign.casters).flatMap(({ id: casterId, stones }) =>
    stones.map((stone): GameEvent => ({
      at: nextPointAt(stone, stoneRate(campaign.header)),
      fact: { is: 'stone-gains', casterId, stone },
    })),
  );
  const horizon = campaign.clock + 3650 * DAY;
  return [...eventsBy(campaign, horizon), ...stones].filter(({ at }) => at <= horizon).sort((a, b) => a.at - b.at)[0];
}

/** What a caster has paid in upkeep, and regained, between two moments. */
export function recoveryFacts(before: Caster, after: Caster): Fact[] {
  const [casterId, hasReserve] = [after.id, after.sheet.er > 0];
  const upkeep = before.effects.flatMap((effect): Fact<'kept-up'>[] => {
    const { endsAt } = after.effects.find(({ id }) => id === effect.id) ?? effect;
    const energy = ((endsAt - effect.endsAt) / effect.seconds) * (effect.maintenance ?? 0);
    return energy > 0 ? [{ is: 'kept-up', casterId, effect, energy, hasReserve }] : [];
  });
  const energy = after.fp - before.fp + after.er - before.er + sum(upkeep.map((each) => each.energy));
  return [
    ...upkeep,
    ...(energy > 0 ? [{ is: 'recovers', casterId, energy, hasReserve } as const] : []),
    ...after.stones
      .filter((stone, index) => stone.charge !== before.stones[index]?.charge)
      .map((stone): Fact => ({ is: 'stone-recharges', casterId, stone })),
  ];
}

/** What happens by `until` with no action taken, as under the timer. A task's own end is plain to see. */
export function factsUntil(campaign: Campaign, until: number): Fact[] {
  const now = campaignAt(campaign, campaign.clock);
  return [
    ...eventsBy(now, until).flatMap(({ fact }) => (fact.is === 'stop' ? [] : fact)),
    ...Object.values(now.casters).flatMap((caster) => recoveryFacts(caster, casterAt(caster, until, now.header))),
  ];
}
