import { withShelf } from '../../rules/books/libram';
import type { Sheet } from '../../rules/sheet';
import { type Scene, shelfOf } from '../campaign';
import type { FrozenFigures } from '../tasks/plan';

/** The caster's sheet, with whatever their shelf lets count as known. */
export function readerOf(
  scene: Scene,
  { sheet, settings }: FrozenFigures = { sheet: scene.caster.sheet, settings: scene.campaign.header.settings },
): Sheet {
  return settings.libramsOnly ? withShelf(sheet, shelfOf(scene), settings) : sheet;
}
