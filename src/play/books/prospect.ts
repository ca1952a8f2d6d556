import type { Libram } from '../../rules/books/libram';
import { blankPath } from '../../rules/books/path';
import { harmlessEnergy } from '../../rules/books/payment';
import { powerFor } from '../../rules/books/power';
import { bookSpellId } from '../../rules/books/spell';
import type { Scene } from '../campaign';
import { newCaster } from '../casters/caster';
import { openingPlan } from '../tasks/opening';
import { planState } from '../tasks/state';
import { adviceOn } from './adviser';
import { purseOf } from './casting';

/** How a book's ritual would go at its least amount and the advised energy. */
export interface Prospect {
  seconds: number;
  energy: number;
  chance: number;
  /** The caster's FP and best stone can pay for it. */
  affordable: boolean;
}

/** For a caster who had the book, and was rested, with full stones and no spells on. */
export function prospectOf({ campaign, caster }: Scene, libram: Libram): Prospect | undefined {
  const stones = caster.stones.map((stone) => ({ ...stone, charge: stone.capacity }));
  // Each amount of energy is a trial of the ritual, so the known spells are read once here, for the talent.
  const powerPicks = { [bookSpellId(libram.spell)]: powerFor(caster.sheet, libram.spell)?.name ?? '' };
  const rested = { ...newCaster(caster.id, { ...caster.sheet, spells: [], powerPicks }), stones };
  const { mana } = campaign.header;
  const scene: Scene = {
    caster: rested,
    campaign: {
      ...campaign,
      header: { ...campaign.header, pinned: 0, mana: mana === 'none' ? 'normal' : mana },
      casters: { [caster.id]: rested },
      librams: { [libram.id]: { ...libram, path: blankPath(), ownerId: caster.id, rest: null } },
    },
  };
  const plan = openingPlan(scene, 'ritual', libram.id);
  const state = plan && planState(scene, plan);
  if (!state) return undefined;
  const { energy, chance } = adviceOn(state);
  return {
    seconds: state.seconds ?? 0,
    energy,
    chance,
    affordable: energy <= harmlessEnergy(purseOf(rested, plan.choices)),
  };
}
