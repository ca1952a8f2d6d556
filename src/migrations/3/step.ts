import { stepTo } from '../converters';
import { body3 } from './body';
import { bookSpells3 } from './book-spells';
import { casters3 } from './casters';
import { lasting3 } from './effects';
import { FORMAT_2 } from './format-2';
import { forms3 } from './forms';
import { lastFile3 } from './last-file';
import { loot3 } from './loot';
import { paths3 } from './paths';
import { play3 } from './play';
import { points3 } from './points';
import { powerPicks3 } from './power-picks';
import { repertoire3 } from './repertoire';
import { settings3 } from './settings';
import { unknownPaths3 } from './unknown-paths';

export const toFormat3 = stepTo(3, FORMAT_2, [
  casters3,
  paths3,
  settings3,
  play3,
  lasting3,
  loot3,
  body3,
  bookSpells3,
  forms3,
  repertoire3,
  unknownPaths3,
  powerPicks3,
  lastFile3,
  points3,
]);
