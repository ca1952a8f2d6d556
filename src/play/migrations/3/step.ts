import { stepTo } from '../converters';
import { casters3 } from './casters';
import { FORMAT_2 } from './format-2';
import { loot3 } from './loot';
import { play3 } from './play';

export const toFormat3 = stepTo(3, FORMAT_2, [casters3, play3, loot3]);
