import { stepTo } from '../converters';
import { actors4 } from './actors';
import { corrections4 } from './corrections';
import { customEffects4 } from './custom-effects';
import { effects4 } from './effects';
import { FORMAT_3 } from './format-3';
import { journal4 } from './journal';
import { cards4 } from './cards';
import { drafts4 } from './drafts';
import { things4 } from './things';
import { subjects4 } from './subjects';

export const toFormat4 = stepTo(4, FORMAT_3, [
  corrections4,
  journal4,
  effects4,
  customEffects4,
  subjects4,
  actors4,
  cards4,
  things4,
  drafts4,
]);
