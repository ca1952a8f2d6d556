import { TOTALS } from '../../rules/dice';
import type { Spoilable } from '../../rules/effects/effect';
import type { RunningEffect } from '../model/caster';
import type { Fact } from '../model/facts';
import type { Play } from '../model/play';
import { setCharge } from './energy';

/** What a caster loses who has nothing of the kind to spoil. */
export const FP_INSTEAD = 2;

/** Ruins something of a caster's, and tells whether they had any such thing. */
export function spoilFor(play: Play, casterId: string, what: Spoilable): boolean {
  const caster = play.edit('casters', casterId);
  if (what === 'stone') {
    const [stone] = caster.stones.toSorted((a, b) => b.charge - a.charge);
    if (!stone?.charge) return false;
    play.record({ is: 'stone-drained', casterId, name: stone.name, points: stone.charge });
    setCharge(play.campaign, stone, 0);
    return true;
  }
  if (what === 'spells') {
    const ended = caster.effects.filter((effect) => !isBackfire(effect));
    caster.effects = caster.effects.filter(isBackfire);
    play.record(...ended.map((effect): Fact => ({ is: 'effect-ends', effect })));
    return ended.length > 0;
  }
  const blotted = caster.symbols.ready.splice(0, what === 'parchment' ? 1 : Infinity);
  caster.symbols.carried.push(...blotted);
  if (blotted.length) play.record({ is: 'blotted', casterId, spells: blotted.map(({ spell }) => spell.name) });
  return blotted.length > 0;
}

/** Stands where a spell's id would, so that the same line replaces itself. */
export const backfireId = (total: number): string => `backfire-${total}`;

const isBackfire = ({ spellIds }: RunningEffect): boolean =>
  TOTALS.some((total) => spellIds.includes(backfireId(total)));
