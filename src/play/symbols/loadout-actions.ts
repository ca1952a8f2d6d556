import { sameName } from '../../rules/words';
import { type Play, refuse } from '../play';
import type { Loadout } from './belongings';
import { AS_BEFORE, loadoutsOf } from './loadouts';
import { drawLoadout, otherTask, type Preparing } from './prepare';

const GONE = 'That loadout is gone.';

export const loadoutActions = {
  saveLoadout(play: Play, { casterId, loadout }: { casterId: string; loadout: Loadout }): void {
    const { caster } = play.as(casterId);
    if (loadoutsOf(caster).some(({ id, name }) => id !== loadout.id && sameName(name, loadout.name)))
      refuse('Another loadout has that name.');
    if (!loadout.spells.length) refuse('A loadout needs at least one parchment.');
    if (loadout.spells.some(({ kind }) => kind === 'rune')) refuse('A loadout holds parchments only.');
    const index = caster.loadouts.findIndex(({ id }) => id === loadout.id);
    caster.loadouts[index < 0 ? caster.loadouts.length : index] = loadout;
    play.title = { is: 'save-loadout', name: loadout.name };
  },

  deleteLoadout(play: Play, { casterId, id }: { casterId: string; id: string }): void {
    const { caster } = play.as(casterId);
    const loadout = caster.loadouts.find((each) => each.id === id) ?? refuse(GONE);
    caster.loadouts = caster.loadouts.filter((each) => each !== loadout);
    play.title = { is: 'delete-loadout', name: loadout.name };
  },

  /** Draws all that a loadout lacks, as one step. */
  prepare(
    play: Play,
    { casterId, loadoutId, ...how }: { casterId: string; loadoutId: string } & Omit<Preparing, 'loadout'>,
  ): void {
    const scene = play.as(casterId);
    const loadout = loadoutsOf(scene.caster).find(({ id }) => id === loadoutId) ?? refuse(GONE);
    const busyWith = otherTask(scene.caster, loadout);
    if (busyWith) refuse(`${scene.caster.sheet.name} is busy: ${busyWith.title}.`);
    const drawings = drawLoadout(play, scene, { loadout, ...how });
    if (how.throws && drawings.every(({ bar }) => bar)) refuse(drawings[0]?.bar ?? 'Every parchment of it is ready.');
    play.taskId = null;
    // No one parchment speaks for the whole job.
    play.headline = null;
    play.title = { is: 'prepare', name: loadoutId === AS_BEFORE ? null : loadout.name };
    if (play.seconds) play.tell({ is: 'took', seconds: play.seconds });
  },
};
