import type { Campaign } from '../model/campaign';
import { type Caster, timedTask } from '../model/caster';
import type { Stop } from '../model/running-spells';
import { asksUpkeep } from './clock';
import { keptUp } from './upkeep';

function stopsOf(caster: Caster, clock: number): Stop[] {
  const [casterId, task] = [caster.id, timedTask(caster)];
  return [
    ...(task ? [{ at: task.endsAt, casterId, task: { id: task.id, title: task.title } }] : []),
    ...keptUp(caster, clock).effects.flatMap((effect, index) =>
      asksUpkeep(effect)
        ? { at: effect.endsAt, casterId, effect, harms: caster.effects[index]?.upkeep === 'keep' }
        : [],
    ),
  ];
}

/** The choices that are due by `clock`, earliest first, those that are waiting already among them. */
export const stopsBy = (campaign: Campaign, clock: number): Stop[] =>
  Object.values(campaign.casters)
    .flatMap((caster) => stopsOf(caster, clock))
    .filter(({ at }) => at <= clock)
    .sort((a, b) => a.at - b.at);

/** Where time must stop on its way to `until`. No skip, rest, work, roll or timer runs past it. */
export const nextStop = (campaign: Campaign, until: number, ownTaskId?: string): Stop | undefined =>
  until > campaign.clock
    ? stopsBy(campaign, until).find(({ at, task }) => at > campaign.clock && !(task && task.id === ownTaskId))
    : undefined;
