import type { Campaign } from '../campaign';
import { type Caster, type RunningEffect, timedTask } from '../casters/caster';
import type { Names } from '../names';
import type { Task } from '../tasks/plan';
import { asksUpkeep } from './clock';
import { keptUp } from './upkeep';

/** A moment at which a choice is due: a task awaits its roll, or an effect can be kept up. */
export interface Stop {
  at: number;
  casterId: string;
  task?: Pick<Task, 'id' | 'title'>;
  effect?: RunningEffect;
  /** The effect is set to be kept up, but paying for it then would harm the caster. */
  harms?: boolean;
}

export function stopText({ casterId, task, effect, harms }: Stop, names: Names): string {
  if (!effect) return `${names.caster(casterId)} is ready: ${task?.title}.`;
  const name = `${names.ownEffect(casterId, effect)}`;
  return harms ? `${name} can be kept up only by tiring or hurting its caster.` : `${name} can be kept up.`;
}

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
