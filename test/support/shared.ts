import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Other people's articles and character sheets, which are not part of the project. Tests that read them skip without them. */
export const shared = (...path) => join(import.meta.dirname, '../../../shared', ...path);

export const NO_SHARED = !existsSync(shared('samples')) && 'The reference files are not beside this checkout.';
