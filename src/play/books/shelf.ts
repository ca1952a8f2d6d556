import { type Libram, withShelf } from '../../rules/books/libram';
import { asEntered } from '../../rules/books/typed-spell';
import type { Sheet } from '../../rules/sheet';
import { type Scene, shelfOf, writingsOf } from '../model/campaign';
import type { Caster } from '../model/caster';
import type { Play } from '../model/play';

const MOST_AT_HAND = 6;

export function putAtHand(caster: Caster, id: string): void {
  if (!caster.books.atHand.includes(id)) caster.books.atHand = [...caster.books.atHand, id].slice(-MOST_AT_HAND);
}

export function shelve(play: Play, caster: Caster, libram: Libram): void {
  play.put('librams', {
    ...play.campaign.librams[libram.id],
    ...libram,
    spell: asEntered(libram.spell),
    ownerId: caster.id,
  });
  putAtHand(caster, libram.id);
}

/** A caster's books go when the caster does, and the books at hand are their own. */
export function settleShelves(play: Play): void {
  const { campaign, before } = play;
  for (const caster of Object.values(before.casters).filter(({ id }) => !campaign.casters[id])) {
    for (const { id } of shelfOf({ campaign, caster })) play.remove('librams', id);
    for (const { id } of writingsOf({ campaign, caster })) play.remove('writings', id);
  }
  for (const caster of Object.values(campaign.casters)) {
    const kept = caster.books.atHand.filter((id) => campaign.librams[id]?.ownerId === caster.id);
    if (kept.length === caster.books.atHand.length) continue;
    const shelf = shelfOf({ campaign, caster }).map(({ id }) => id);
    play.edit('casters', caster.id).books.atHand = [...new Set([...kept, ...shelf])].slice(0, MOST_AT_HAND);
  }
}

/** The caster's sheet, with whatever their shelf lets count as known. */
export function readerOf(scene: Scene): Sheet {
  const { settings } = scene.campaign.header;
  return settings.libramsOnly ? withShelf(scene.caster.sheet, shelfOf(scene), settings) : scene.caster.sheet;
}
