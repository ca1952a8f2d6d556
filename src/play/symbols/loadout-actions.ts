import { sameName } from '../../rules/words';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import type { Loadout } from '../model/symbols';
import { AS_BEFORE, loadoutsOf } from './loadouts';
import { drawLoadout, otherTask, type Preparing } from './refill';

export const loadoutActions = {
  saveLoadout(play: Play, { casterId, loadout }: { casterId: string; loadout: Loadout }): void {
    const { caster } = play.as(casterId);
    if (loadoutsOf(caster).some(({ id, name }) => id !== loadout.id && sameName(name, loadout.name)))
      refuse({ is: 'bad-loadout', fault: 'name' });
    if (!loadout.spells.length) refuse({ is: 'bad-loadout', fault: 'empty' });
    if (loadout.spells.some(({ kind }) => kind === 'rune')) refuse({ is: 'bad-loadout', fault: 'rune' });
    const index = caster.symbols.loadouts.findIndex(({ id }) => id === loadout.id);
    caster.symbols.loadouts[index < 0 ? caster.symbols.loadouts.length : index] = loadout;
    play.title = { is: 'save-loadout', name: loadout.name };
  },

  deleteLoadout(play: Play, { casterId, id }: { casterId: string; id: string }): void {
    const { caster } = play.as(casterId);
    const loadout = caster.symbols.loadouts.find((each) => each.id === id) ?? refuse(gone('loadout'));
    caster.symbols.loadouts = caster.symbols.loadouts.filter((each) => each !== loadout);
    play.title = { is: 'delete-loadout', name: loadout.name };
  },

  /** Draws all that a loadout lacks, as one step. `keepsUp` are the running spells that are paid for meanwhile, unasked. */
  refill(
    play: Play,
    {
      casterId,
      loadoutId,
      keepsUp = [],
      ...how
    }: { casterId: string; loadoutId: string; keepsUp?: string[] } & Omit<Preparing, 'loadout'>,
  ): void {
    const scene = play.as(casterId);
    const loadout = loadoutsOf(scene.caster).find(({ id }) => id === loadoutId) ?? refuse(gone('loadout'));
    const busyWith = otherTask(scene.caster, loadout);
    if (busyWith) refuse({ is: 'busy', casterId, task: busyWith.title });
    const setUpkeep = (upkeep: 'keep' | 'ask'): void => {
      for (const effect of scene.caster.effects) if (keepsUp.includes(effect.id)) effect.upkeep = upkeep;
    };
    setUpkeep('keep');
    const drawings = drawLoadout(play, scene, { loadout, ...how });
    setUpkeep('ask');
    if (how.throws && drawings.every(({ bar }) => bar)) refuse(drawings[0]?.bar ?? { is: 'all-ready' });
    play.taskId = null;
    // No one parchment speaks for the whole job.
    play.headline = null;
    play.title = { is: 'refill', name: loadoutId === AS_BEFORE ? null : loadout.name };
    if (play.seconds) play.record({ is: 'took', seconds: play.seconds });
  },
};
