import { succeeded } from '../../rules/dice';
import { knownSpell } from '../../rules/sheet';
import { type Result, UNROLLED } from '../../rules/stage';
import { actingObjections, isDown } from '../body/perils';
import { actorsOf } from '../model/actors';
import { casterOf } from '../model/caster';
import { gone, type Objection } from '../model/objections';
import { type Play, refuse, type Sequel, type TaskScene } from '../model/play';
import type { Choices, FrozenFigures, Kind, Plan, Target, Task, TaskProgress } from '../model/task';
import { advance } from '../time/advance';
import { openingChoices } from './remembered';
import { figuresNow, nextDue, rolledTogether, type TaskState, taskState, whyLost } from './state';

// How tasks start, change and end.

/** Brings what a task's record says of itself into line with its choices. */
function restate(scene: TaskScene, task: Task): TaskState {
  const state = taskState(scene, task);
  const { title, timed, landed = false } = state;
  Object.assign(task, { title, timed, landed, endsAt: task.startedAt + nextDue(state.remaining) });
  return state;
}

/** Takes up new choices, as far as the rolls already made allow. */
export function choose(scene: TaskScene, task: Task, choices: Choices): TaskState {
  const { locked } = taskState(scene, task);
  Object.assign(task, { choices: locked ? { ...task.choices, gm: choices.gm } : choices });
  return restate(scene, task);
}

/** The settings, and the sheet without the spells that the task has nothing to do with. */
function frozenFigures<K extends Kind>(scene: TaskScene, kind: K, target: Target<K>): FrozenFigures {
  const spell = scene.kinds[kind].spell?.(target);
  const {
    sheet: { lastFile, ...sheet },
    settings,
  } = figuresNow(scene);
  const known = spell && knownSpell(sheet, spell);
  const symbolSpells = sheet.symbolSpells.filter(({ id }) => id === spell?.id);
  return {
    settings,
    sheet: { ...sheet, ...scene.kinds[kind].freezes?.(sheet, target), spells: known ? [known] : [], symbolSpells },
  };
}

function concernsOf<K extends Kind>({ kinds }: TaskScene, kind: K, target: Target<K>): string[] {
  return [...(kinds[kind].concerns?.(target) ?? []), kinds[kind].spell?.(target).id ?? []].flat();
}

/** Freezes the target, and the figures that the task uses. */
export function startTask(
  scene: TaskScene,
  id: string,
  plan: Plan,
  target: Target<Kind>,
  from?: Task,
): { task: Task; state: TaskState } {
  const terms = from?.terms ?? frozenFigures(scene, plan.kind, target);
  const { clock } = scene.campaign;
  const progress: TaskProgress = {
    id,
    terms,
    concerns: from?.concerns ?? concernsOf(scene, plan.kind, target),
    title: '',
    timed: false,
    startedAt: clock,
    endsAt: clock,
    landed: false,
    results: {},
    distracted: false,
    secretDice: null,
  };
  const task = structuredClone({ ...plan, target, ...progress }) as Task;
  scene.actor.tasks.push(task);
  return { task, state: restate(scene, task) };
}

export function endTask({ actor }: TaskScene, task: Task): void {
  actor.tasks = actor.tasks.filter((each) => each !== task);
}

/** Starts what follows from a task, under the same figures and the same word of the GM. */
export function startSequel(play: Play, scene: TaskScene, id: string, sequel: Sequel, from?: Task): void {
  const { kind, target, choices } = sequel;
  const plan = { kind, targetId: '', choices: { ...openingChoices(scene, kind, target), ...choices } } as Plan;
  const { task, state } = startTask(scene, id, plan, target, from);
  if (from?.choices.gm.allows && state.objections.length) task.choices.gm.allows = true;
  passSettled(play, scene, task, state);
}

/** Passes whatever needs no answer, and finishes a task that has no stage at all. */
export function passSettled(play: Play, scene: TaskScene, task: Task, state = taskState(scene, task)): void {
  const [stage] = state.remaining;
  if (stage?.settled && stage.takes) advance(play, scene.campaign.clock + stage.takes);
  if (stage?.settled) return void passStage(play, scene, task, stage.key, stage.settled);
  if (stage || state.landed) return;
  endTask(scene, task);
  const sequel = state.finish?.(play, UNROLLED);
  if (sequel) startSequel(play, scene, task.id, sequel, task);
}

/** Carries out what a stage came to, and goes on as far as it can. Returns whether the task still waits. */
export function passStage(play: Play, scene: TaskScene, task: Task, key: string, result: Result): boolean {
  // The procedure's callbacks share the task's own `results`, and so see the one that is added below.
  const { remaining, finish } = taskState(scene, task);
  const [stage] = remaining;
  const passed = succeeded(result.outcome);
  if (passed && key === 'distraction') task.distracted = false;
  else if (passed) task.results[key] = result;
  // A result can do away with a later stage, as a critical hit does with a defence.
  const later = passed && remaining.length > 1 ? taskState(scene, task).remaining : [];
  let sequel = stage?.resolve?.(play, result);
  if (later.length) {
    task.endsAt = task.startedAt + nextDue(later);
    // The GM's modifier covers all that is rolled together, whoever throws the dice.
    if (rolledTogether(remaining).length === 1) task.choices.gm = { ...task.choices.gm, modifier: 0 };
    if (later[0]?.settled) passSettled(play, scene, task);
    return scene.actor.tasks.includes(task);
  }
  endTask(scene, task);
  if (passed) sequel = finish?.(play, result);
  if (sequel) startSequel(play, scene, task.id, sequel, task);
  return false;
}

export function breakTask(play: Play, scene: TaskScene, task: Task): void {
  play.concerns.push(...task.concerns);
  const next = taskState(scene, task).broken?.(play, scene.campaign.clock - task.startedAt);
  endTask(scene, task);
  if (next) startSequel(play, scene, task.id, next, task);
}

/** Whoever falls drops what they were doing. What the GM has let them begin while down, they go on with. */
function whyDropped(play: Play, scene: TaskScene, task: Task): Objection | undefined {
  const [caster, was] = [casterOf(scene.actor), play.before.casters[scene.actor.id]];
  if (!caster || task.secretDice || !isDown({ ...scene, caster })) return undefined;
  const wasDown = was && isDown({ campaign: play.before, caster: was });
  const isAllowed = task.choices.gm.allows && (wasDown || play.taskId === task.id);
  return !isAllowed && (task.timed || taskState(scene, task).acts)
    ? actingObjections({ ...scene, caster })[0]
    : undefined;
}

/** After every action: a spell that has landed can catch others only until time passes, or its caster casts again. */
export function closeLandedTasks(play: Play): void {
  for (const { id, tasks } of actorsOf(play.campaign)) {
    const last = tasks.findLast(({ kind }) => kind !== 'wound');
    const isOver = (task: Task): boolean => task.landed && (task !== last || task.startedAt < play.campaign.clock);
    const over = tasks.filter(isOver).map((task) => task.id);
    if (!over.length) continue;
    const actor = play.editActor(id);
    actor.tasks = actor.tasks.filter((task) => !over.includes(task.id));
  }
}

/** After every action: no task goes on without what it needs, or with a caster who has fallen. */
export function breakLostTasks(play: Play): void {
  const { campaign, tasks: kinds } = play;
  for (const actor of actorsOf(campaign)) {
    for (const task of actor.tasks) {
      const why = whyLost({ campaign, actor, kinds }, task) ?? whyDropped(play, { campaign, actor, kinds }, task);
      if (!why) continue;
      const scene = { campaign, actor: play.editActor(actor.id), kinds };
      play.record({ is: 'broken-off', title: task.title, why });
      breakTask(play, scene, runningTask(scene, task.id));
    }
  }
}

export const runningTask = (scene: TaskScene, taskId: string): Task =>
  scene.actor.tasks.find(({ id }) => id === taskId) ?? refuse(gone('task'));
