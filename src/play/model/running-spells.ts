import { actorsOf } from './actors';
import type { Campaign } from './campaign';
import { type Actor, isOn, type RunningEffect } from './caster';
import type { Task } from './task';

export interface Running {
  /** Whose spell it is. */
  casterId: string;
  effect: RunningEffect;
}

export const runningSpells = (campaign: Campaign): Running[] =>
  actorsOf(campaign).flatMap(({ id, effects }) => effects.map((effect) => ({ casterId: id, effect })));

export const runningSpell = (campaign: Campaign, id: string): Running | undefined =>
  runningSpells(campaign).find(({ effect }) => effect.id === id);

/** An actor's own running spells, and then those that others have on them. */
export const spellsAround = (campaign: Campaign, actor: Actor): Running[] => [
  ...actor.effects.map((effect) => ({ casterId: actor.id, effect })),
  ...runningSpells(campaign).filter(({ casterId, effect }) => casterId !== actor.id && isOn(effect, actor.id)),
];

/** Far more than any duration that can be set. */
export const isEndless = ({ seconds }: RunningEffect): boolean => seconds > 1e11;

/** Ending a book spell early costs its caster a point. */
export const costToCancel = ({ spellOn, endsAt }: RunningEffect, clock: number): number =>
  Number(spellOn && endsAt > clock);

/** A moment at which a choice is due: a task awaits its roll, or an effect can be kept up. */
export interface Stop {
  at: number;
  casterId: string;
  task?: Pick<Task, 'id' | 'title'>;
  effect?: RunningEffect;
  /** The effect is set to be kept up, but paying for it then would harm the caster. */
  harms?: boolean;
}
