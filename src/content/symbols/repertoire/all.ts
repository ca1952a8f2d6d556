import { COMMUNICATE } from './communicate';
import { CONTROL } from './control';
import { CREATE } from './create';
import type { RepertoireEntry } from './entry';
import { HEAL } from './heal';
import { MOVE } from './move';
import { PROTECT } from './protect';
import { SENSE } from './sense';
import { STRENGTHEN } from './strengthen';
import { TRANSFORM } from './transform';
import { WEAKEN } from './weaken';

export const REPERTOIRE: RepertoireEntry[] = [
  ...COMMUNICATE,
  ...CONTROL,
  ...CREATE,
  ...HEAL,
  ...MOVE,
  ...PROTECT,
  ...SENSE,
  ...STRENGTHEN,
  ...TRANSFORM,
  ...WEAKEN,
];
