import type { Libram } from '../../rules/books/libram';
import { type Scene, shelfOf, writingsOf } from '../campaign';
import type { Caster } from '../caster';
import type { Play } from '../play';

const DESK_SIZE = 6;

export function putOnDesk(caster: Caster, id: string): void {
  if (!caster.desk.includes(id)) caster.desk = [...caster.desk, id].slice(-DESK_SIZE);
}

export function shelve(play: Play, caster: Caster, libram: Libram): void {
  play.put('librams', { rest: null, ...play.campaign.librams[libram.id], ...libram, ownerId: caster.id });
  putOnDesk(caster, libram.id);
}

export function unshelve(play: Play, caster: Caster, id: string): void {
  play.remove('librams', id);
  const others = shelfOf({ campaign: play.campaign, caster }).map((libram) => libram.id);
  caster.desk = [...new Set([...caster.desk.filter((each) => each !== id), ...others])].slice(0, DESK_SIZE);
}

/** Removes all of a caster's books, finished or not. */
export function clearShelf(play: Play, scene: Scene): void {
  for (const { id } of shelfOf(scene)) play.remove('librams', id);
  for (const { id } of writingsOf(scene)) play.remove('writings', id);
}
