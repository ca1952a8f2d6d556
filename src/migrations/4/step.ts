import { stepTo } from '../converters';
import { actors4 } from './actors';
import { FORMAT_3 } from './format-3';
import { journal4 } from './journal';

export const toFormat4 = stepTo(4, FORMAT_3, [journal4, actors4]);
