import { type Blow, injuryOf, poolHurtBy } from '../../rules/injury';
import type { Pools } from '../../rules/pools';
import { clamp } from '../../rules/working';
import type { Scene } from '../model/campaign';
import { type Peril, timedTask } from '../model/caster';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import { setCharge } from './energy';
import { heal, hurt } from './harm';
import { perilsOf } from './perils';
import { spellDr } from './spells-on';
import { correctHp, survive } from './wounds';

interface OnCaster {
  casterId: string;
}

/** What damage comes to through the DR that a caster wears and the DR that spells give them. */
export function injuryTo(scene: Scene, blow: Blow, worn: number): { injury: number; dr: number } {
  const dr = worn + spellDr(scene, blow);
  return { injury: injuryOf(blow, dr), dr };
}

export const bodyActions = {
  /** Takes an injury, or works it out from the damage and the DR worn. */
  hurt(play: Play, args: OnCaster & ({ hp: number } | { blow: Blow; dr: number })): void {
    const { casterId } = args;
    const scene = play.as(casterId);
    const taken = 'hp' in args ? { injury: args.hp } : { blow: args.blow, ...injuryTo(scene, args.blow, args.dr) };
    const pool = 'blow' in args ? poolHurtBy(args.blow) : 'hp';
    if ('dr' in args) scene.caster.wounds.dr = args.dr;
    hurt(play, casterId, { [pool]: taken.injury }, 'blow');
    play.title = { is: 'hurt', casterId, pool, ...taken };
    const task = timedTask(scene.caster);
    if (task?.distracted) play.taskId = task.id;
  },

  heal(play: Play, { casterId, pool, points }: OnCaster & { pool: 'hp' | 'fp'; points: number }): void {
    const { caster } = play.as(casterId);
    const amount = heal(play, casterId, pool, points);
    if (!amount) refuse({ is: 'pool-at-limit', pool, limit: caster[pool], rising: true });
    play.title = { is: 'heal', casterId, pool, amount };
  },

  spendFp(play: Play, { casterId, fp }: OnCaster & { fp: number }): void {
    play.as(casterId);
    hurt(play, casterId, { fp }, 'energy');
    play.title = { is: 'spend-fp', fp };
  },

  /** Corrects a pool by hand, which asks for no roll and brings no shock. */
  adjustPool(play: Play, { casterId, pool, by }: OnCaster & { pool: keyof Pools; by: number }): void {
    const { caster } = play.as(casterId);
    const full = caster.sheet[pool];
    const value = clamp(caster[pool] + by, { fp: -full, hp: -10 * full, er: 0 }[pool], full);
    if (value === caster[pool]) refuse({ is: 'pool-at-limit', pool, limit: value, rising: by > 0 });
    play.title = { is: 'set-pool', pool, from: caster[pool], to: value };
    if (pool === 'hp') correctHp(caster, value);
    else caster[pool] = value;
  },

  adjustStone(play: Play, { casterId, stoneId, by }: OnCaster & { stoneId: string; by: number }): void {
    const { caster, campaign } = play.as(casterId);
    const stone = caster.stones.find(({ id }) => id === stoneId) ?? refuse(gone('stone'));
    const charge = clamp(stone.charge + by, 0, stone.capacity);
    if (charge === stone.charge) refuse({ is: 'stone-at-limit', name: stone.name, full: by > 0 });
    play.title = { is: 'set-stone', name: stone.name, from: stone.charge, to: charge };
    setCharge(campaign, stone, charge);
  },

  spareReserve(play: Play, { casterId, spares }: OnCaster & { spares: boolean }): void {
    play.as(casterId).caster.sparesReserve = spares;
    play.title = { is: 'spare-reserve', spares };
  },

  /** The table does without an HT roll, or without what a failed one has led to. */
  skipPeril(play: Play, { casterId, peril }: OnCaster & { peril: Peril }): void {
    const scene = play.as(casterId);
    if (!perilsOf(scene).includes(peril)) refuse(gone('wound'));
    survive(scene, peril);
    if (peril === 'conscious') scene.caster.wounds.excused = true;
    play.title = { is: 'skip-peril', peril };
  },
};
