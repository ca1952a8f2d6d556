import { span } from '../../rules/time';
import { sameName } from '../../rules/words';
import { type Play, refuse } from '../play';
import type { Loadout } from './belongings';
import { AS_BEFORE, loadoutsOf } from './loadouts';
import { drawLoadout, otherTask, type Run } from './prepare';

export interface Prepare {
  casterId: string;
  loadoutId: string;
  gmAllows: boolean;
  /** Three dice for each roll, in order. A spoiled parchment takes those of all its symbols; any left over go unused. */
  throws: number[][];
}

const GONE = 'That loadout is gone.';

export function prepare(play: Play, { casterId, loadoutId, gmAllows, throws }: Prepare): Run {
  const { caster, campaign } = play.as(casterId);
  const loadout = loadoutsOf(caster).find(({ id }) => id === loadoutId) ?? refuse(GONE);
  const busyWith = otherTask(caster, loadout);
  if (busyWith) refuse(`${caster.sheet.name} is busy: ${busyWith.title}.`);
  const unused = [...throws];
  const run = drawLoadout(play, casterId, {
    loadout,
    gmAllows,
    pastStops: false,
    nextAnswer: () => ({ by: 'app', faces: unused.shift() ?? refuse('That takes more dice than were rolled.') }),
  });
  if (run.drawings.every(({ bar }) => bar)) refuse(run.drawings[0]?.bar ?? 'Every parchment of it is ready.');
  play.taskId = null;
  // No one parchment speaks for the whole job.
  play.headline = null;
  play.title = loadoutId === AS_BEFORE ? 'Prepare as before' : `Prepare “${loadout.name}”`;
  if (campaign.clock > play.before.clock) play.note(`It took ${span(campaign.clock - play.before.clock)}.`);
  return run;
}

export const loadoutActions = {
  saveLoadout(play: Play, { casterId, loadout }: { casterId: string; loadout: Loadout }): void {
    const { caster } = play.as(casterId);
    if (loadoutsOf(caster).some(({ id, name }) => id !== loadout.id && sameName(name, loadout.name)))
      refuse('Another loadout has that name.');
    if (!loadout.spells.length) refuse('A loadout needs at least one parchment.');
    if (loadout.spells.some(({ kind }) => kind === 'rune')) refuse('A loadout holds parchments only.');
    const index = caster.loadouts.findIndex(({ id }) => id === loadout.id);
    caster.loadouts[index < 0 ? caster.loadouts.length : index] = loadout;
    play.title = `Save the loadout “${loadout.name}”`;
  },

  deleteLoadout(play: Play, { casterId, id }: { casterId: string; id: string }): void {
    const { caster } = play.as(casterId);
    const loadout = caster.loadouts.find((each) => each.id === id) ?? refuse(GONE);
    caster.loadouts = caster.loadouts.filter((each) => each !== loadout);
    play.title = `Delete the loadout “${loadout.name}”`;
  },

  /** Draws all that a loadout lacks, as one step. */
  prepare(play: Play, args: Prepare): void {
    prepare(play, args);
  },
};
