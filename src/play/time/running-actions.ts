import { pay, paymentObjections, paymentWarnings } from '../body/energy';
import { bodyObjections } from '../body/perils';
import type { Scene } from '../model/campaign';
import { type Actor, ownEnergy, type RunningEffect } from '../model/caster';
import { gone } from '../model/objections';
import { type Play, refuse, waive } from '../model/play';
import { costToCancel, type Running } from '../model/running-spells';

// What can be done about a running spell.

interface OnEffect {
  casterId: string;
  effectId: string;
}

const effectOf = (actor: Actor, id: string): RunningEffect =>
  actor.effects.find((effect) => effect.id === id) ?? refuse(gone('running-spell'));

export function endRunning(play: Play, { casterId, effect }: Running): void {
  const caster = play.editActor(casterId);
  caster.effects = caster.effects.filter(({ id }) => id !== effect.id);
}

function payFor(play: Play, scene: Scene, cost: number, gmAllows: boolean): void {
  const payment = ownEnergy(scene.caster, cost);
  waive(play, [...bodyObjections(scene.caster), ...paymentObjections(scene, payment)], gmAllows);
  pay(play, scene.caster, payment);
}

function maintain(play: Play, scene: Scene, effect: RunningEffect, gmAllows: boolean): void {
  payFor(play, scene, effect.maintenance ?? refuse({ is: 'cannot-keep-up' }), gmAllows);
  effect.endsAt += effect.seconds;
}

export const runningActions = {
  /** With `cancelled`, its caster stops it early, and pays for that. Otherwise it has run out, or been ended by the story. */
  endEffect(
    play: Play,
    { casterId, effectId, cancelled = false, gmAllows = false }: OnEffect & { cancelled?: boolean; gmAllows?: boolean },
  ): void {
    const effect = effectOf(play.asActor(casterId).actor, effectId);
    const cost = cancelled ? costToCancel(effect, play.campaign.clock) : 0;
    if (cost) payFor(play, play.as(casterId), cost, gmAllows);
    endRunning(play, { casterId, effect });
    play.title = { is: 'end-effect', effect };
  },

  maintain(play: Play, { casterId, effectId, gmAllows = false }: OnEffect & { gmAllows?: boolean }): void {
    const scene = play.as(casterId);
    const effect = effectOf(scene.actor, effectId);
    maintain(play, scene, effect, gmAllows);
    play.title = { is: 'maintain', effect };
  },

  setUpkeep(play: Play, { casterId, effectId, upkeep }: OnEffect & Pick<RunningEffect, 'upkeep'>): void {
    const scene = play.as(casterId);
    const { caster, campaign } = scene;
    const effect = effectOf(scene.actor, effectId);
    const cost = effect.maintenance ?? refuse({ is: 'cannot-keep-up' });
    const paysNow = upkeep === 'keep' && effect.endsAt <= campaign.clock;
    const [harm] = paymentWarnings(scene, ownEnergy(caster, cost));
    if (paysNow && harm) refuse({ is: 'keep-by-hand', harm });
    if (paysNow) maintain(play, scene, effect, false);
    effect.upkeep = upkeep;
    play.title = { is: 'set-upkeep', effect };
  },
};
