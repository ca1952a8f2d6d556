import type { Libram } from '../../rules/books/libram';
import { blankPath } from '../../rules/books/path';
import { harmlessEnergy } from '../../rules/books/payment';
import { powerFor } from '../../rules/books/power';
import { bookSpellId } from '../../rules/books/spell';
import { TASKS } from '../actions';
import { energySourcesOf } from '../books/casting';
import type { Scene } from '../model/campaign';
import { newCaster } from '../model/caster';
import type { TaskScene } from '../model/play';
import { planState } from '../tasks/state';
import { adviceOn } from './ritual-energy';
import { openingPlan } from './tasks';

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
  const scene: TaskScene = {
    kinds: TASKS,
    actor: rested,
    campaign: {
      ...campaign,
      header: { ...campaign.header, pinned: 0, mana: mana === 'none' ? 'normal' : mana },
      casters: { [caster.id]: rested },
      librams: { [libram.id]: { ...libram, path: blankPath(), ownerId: caster.id } },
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
    affordable: energy <= harmlessEnergy(energySourcesOf(rested, plan.choices)),
  };
}
