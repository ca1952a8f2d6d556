import { knownSpell } from '../../rules/sheet';
import { UNROLLED } from '../../rules/stage';
import type { Scene } from '../campaign';
import { actorsOf } from '../casters/gm';
import { type Play, refuse } from '../play';
import { openingChoices, spellOfTask } from './answers';
import type { Choices, FrozenFigures, Kind, Plan, Target, Task, TaskProgress } from './plan';
import type { Sequel } from './procedure';
import { figuresNow, nextDue, type TaskState, taskState, whyLost } from './state';
import { TASKS } from './table';

// How tasks start, change and end.

/** Brings what a task's record says of itself into line with its choices. */
function restate(scene: Scene, task: Task): TaskState {
  const state = taskState(scene, task);
  Object.assign(task, { title: state.title, timed: state.timed, endsAt: task.startedAt + nextDue(state.remaining) });
  return state;
}

/** Takes up new choices, as far as the rolls already made allow. */
export function choose(scene: Scene, task: Task, choices: Choices): TaskState {
  const { locked } = taskState(scene, task);
  Object.assign(task, { choices: locked ? { ...task.choices, gm: choices.gm } : choices });
  return restate(scene, task);
}

/** The settings, and the sheet without the spells that the task has nothing to do with. */
function frozenFigures<K extends Kind>(scene: Scene, kind: K, target: Target<K>): FrozenFigures {
  const spell = spellOfTask(kind, target);
  const {
    sheet: { lastFile, ...sheet },
    settings,
  } = figuresNow(scene);
  const known = spell && knownSpell(sheet, spell);
  const symbolSpells = sheet.symbolSpells.filter(({ id }) => id === spell?.id);
  return {
    settings,
    sheet: { ...sheet, ...TASKS[kind].freezes?.(sheet, target), spells: known ? [known] : [], symbolSpells },
  };
}

/** Freezes the target, and the figures that the task uses. */
export function startTask(
  scene: Scene,
  id: string,
  plan: Plan,
  target: Target<Kind>,
  inherited?: FrozenFigures,
): { task: Task; state: TaskState } {
  const terms = inherited ?? frozenFigures(scene, plan.kind, target);
  const { clock } = scene.campaign;
  const progress: TaskProgress = {
    id,
    terms,
    title: '',
    timed: false,
    startedAt: clock,
    endsAt: clock,
    passed: [],
    totals: {},
    distracted: false,
    uncalled: null,
  };
  const task = structuredClone({ ...plan, target, ...progress }) as Task;
  scene.caster.tasks.push(task);
  return { task, state: restate(scene, task) };
}

export function endTask({ caster }: Scene, task: Task): void {
  caster.tasks = caster.tasks.filter((each) => each !== task);
}

/** Starts what follows from a task, under the same figures and the same word of the GM. With nothing to roll, it happens at once. */
export function startSequel(
  play: Play,
  scene: Scene,
  id: string,
  { kind, target, choices }: Sequel,
  from?: Task,
): void {
  const plan = { kind, targetId: '', choices: { ...openingChoices(scene, kind, target), ...choices } } as Plan;
  const { task, state } = startTask(scene, id, plan, target, from?.terms);
  if (from?.choices.gm.allows && state.objections.length) task.choices.gm.allows = true;
  if (state.stages.length) return;
  endTask(scene, task);
  const next = state.finish?.(play, UNROLLED);
  if (next) startSequel(play, scene, id, next, task);
}

export function breakTask(play: Play, scene: Scene, task: Task): void {
  const next = taskState(scene, task).broken?.(play, scene.campaign.clock - task.startedAt);
  endTask(scene, task);
  if (next) startSequel(play, scene, task.id, next, task);
}

/** Whatever an action has taken away, no task goes on with a stale copy of it. */
export function breakLostTasks(play: Play): void {
  const { campaign } = play;
  for (const caster of actorsOf(campaign)) {
    for (const { id, title } of caster.tasks.filter((task) => whyLost({ campaign, caster }, task))) {
      const scene = { campaign, caster: play.editActor(caster.id) };
      const task = runningTask(scene, id);
      play.tell({ is: 'broken-off', title, why: whyLost(scene, task) ?? '' });
      breakTask(play, scene, task);
    }
  }
}

export const runningTask = (scene: Scene, taskId: string): Task =>
  scene.caster.tasks.find(({ id }) => id === taskId) ?? refuse('That task is over.');
