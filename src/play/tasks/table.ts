import { finishWriting } from '../books/finish-writing';
import { memory } from '../books/memory';
import { grow } from '../books/missile';
import { ritual } from '../books/ritual';
import { activate, studyTask, trigger } from '../symbols/activate';
import { draw } from '../symbols/draw';
import { spring } from '../symbols/spring';
import { backfire, strain } from './backfire';
import { check, damageRoll } from './loose-rolls';
import type { Kind } from './plan';
import type { TaskKind } from './procedure';
import { release } from './release';
import { woundRoll } from './wound-rolls';

/** Every kind of task. The shared part knows the two magics' tasks through this table alone. */
export const TASKS: { [K in Kind]: TaskKind<K> } = {
  draw,
  activate,
  study: studyTask,
  trigger,
  spring,
  ritual,
  memory,
  grow,
  'finish-writing': finishWriting,
  release,
  backfire,
  strain,
  wound: woundRoll,
  check,
  damage: damageRoll,
};
