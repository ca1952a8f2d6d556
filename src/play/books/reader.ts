import { withShelf } from '../../rules/books/libram';
import type { Sheet } from '../../rules/sheet';
import { type Scene, shelfOf } from '../campaign';

/** The caster's sheet, with whatever their shelf lets count as known. */
export function readerOf(scene: Scene): Sheet {
  const { settings } = scene.campaign.header;
  return settings.libramsOnly ? withShelf(scene.caster.sheet, shelfOf(scene), settings) : scene.caster.sheet;
}
