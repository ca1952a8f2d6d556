import { randomId } from '../../device/random';
import type { Rolling } from '../../play/desk/shop-actions';
import { isCatalogueRead, librariesInPlay, reloadLibraries } from '../../storage/libraries';

/** Fresh dice, and the libraries. A quick tap waits for them to be read. */
export async function rolling(): Promise<Rolling> {
  if (!isCatalogueRead()) await reloadLibraries();
  return { libraries: librariesInPlay(), seed: randomId() };
}
