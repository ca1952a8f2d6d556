import { banked, type Powerstone } from '../rules/energy';
import { poolNames, type Pools } from '../rules/pools';
import type { Sheet } from '../rules/sheet';
import { span } from '../rules/time';
import { clamp } from '../rules/working';
import type { Effect } from './belongings';
import type { Scene } from './campaign';
import { newCaster, subjectName } from './caster';
import { stoneRate } from './clock';
import { type Play, refuse } from './play';
import { addSample } from './sample';
import { clearShelf } from './books/shelf';
import { enforceSlots } from './symbols/slots';
import { payFp, setCharge } from './spending';

export type StoneDetails = Pick<Powerstone, 'id' | 'name' | 'capacity' | 'charge' | 'recharges'>;

interface OnEffect {
  casterId: string;
  effectId: string;
}

const effectOf = ({ caster }: Scene, id: string): Effect =>
  caster.effects.find((effect) => effect.id === id) ?? refuse('That effect is over.');

export const casterActions = {
  addSample(play: Play, { casterId }: { casterId: string }): void {
    addSample(play, casterId);
    play.title = `${play.actor?.sheet.name} joins the table`;
  },

  /** Adds or edits a caster. What they have spent stays spent, unless `pools` says otherwise. */
  saveCaster(play: Play, args: { casterId: string; sheet: Sheet; stones: StoneDetails[]; pools?: Pools }): void {
    const { casterId, sheet, stones, pools } = args;
    const isNew = !play.campaign.casters[casterId];
    if (isNew) play.put('casters', newCaster(casterId, sheet));
    const scene = play.as(casterId);
    const { caster, campaign } = scene;
    caster.fp = clamp(pools?.fp ?? caster.fp + sheet.fp - caster.sheet.fp, -sheet.fp, sheet.fp);
    caster.hp = Math.min(pools?.hp ?? caster.hp + sheet.hp - caster.sheet.hp, sheet.hp);
    caster.sheet = sheet;
    if (caster.restingSince !== null) caster.restingSince = campaign.clock;
    caster.stones = stones.map(({ id, name, capacity, charge, recharges }) => {
      const old = caster.stones.find((stone) => stone.id === id);
      const progress = old
        ? banked(old, campaign.clock, stoneRate(campaign.header))
        : { since: campaign.clock, gathered: 0 };
      return { ...progress, id, name, capacity, charge: Math.min(charge, capacity), recharges };
    });
    enforceSlots(play, scene);
    play.title = isNew ? `${sheet.name} joins the table` : `Edit ${sheet.name}`;
  },

  deleteCaster(play: Play, { casterId }: { casterId: string }): void {
    const scene = play.as(casterId);
    clearShelf(play, scene);
    play.remove('casters', casterId);
    play.title = `Delete ${scene.caster.sheet.name}`;
  },

  adjustPool(play: Play, { casterId, pool, by }: { casterId: string; pool: keyof Pools; by: number }): void {
    const { caster, campaign } = play.as(casterId);
    const name = poolNames(campaign.header.settings)[pool];
    const full = caster.sheet[pool];
    const value = clamp(caster[pool] + by, pool === 'fp' ? -full : -10 * full, full);
    if (value === caster[pool]) refuse(`${name} cannot go ${by > 0 ? 'above' : 'below'} ${value}.`);
    play.title = `${name} ${caster[pool]} to ${value}`;
    caster[pool] = value;
  },

  adjustStone(play: Play, { casterId, stoneId, by }: { casterId: string; stoneId: string; by: number }): void {
    const { caster, campaign } = play.as(casterId);
    const stone = caster.stones.find(({ id }) => id === stoneId) ?? refuse('That stone is gone.');
    const charge = clamp(stone.charge + by, 0, stone.capacity);
    if (charge === stone.charge) refuse(`${stone.name} is ${by > 0 ? 'full' : 'empty'}.`);
    play.title = `${stone.name} ${stone.charge} to ${charge}`;
    setCharge(campaign, stone, charge);
  },

  endEffect(play: Play, { casterId, effectId }: OnEffect): void {
    const scene = play.as(casterId);
    const effect = effectOf(scene, effectId);
    scene.caster.effects = scene.caster.effects.filter((each) => each !== effect);
    play.title = `End ${effect.name} on ${subjectName(scene.caster, effect.subject)}`;
  },

  maintain(play: Play, { casterId, effectId }: OnEffect): void {
    const scene = play.as(casterId);
    const effect = effectOf(scene, effectId);
    payFp(play, scene, effect.maintenance ?? refuse('That spell cannot be maintained.'));
    effect.endsAt += effect.seconds;
    play.title = `Maintain ${effect.name} for ${span(effect.seconds)}`;
  },
};
