import { succeeded } from '../../rules/dice';
import type { Result, Stage } from '../../rules/stage';
import { span } from '../../rules/time';
import type { Scene } from '../campaign';
import { type Play, refuse, waive } from '../play';
import { advance } from '../time/advance';
import { remember } from './answers';
import { judge, tooLowToRoll } from './judge';
import { breakTask, choose, endTask, runningTask, startSequel, startTask, UNROLLED } from './lifecycle';
import type { Answer, OnPlan, Plan, Task } from './plan';
import { nextDue, planState, type TaskState, taskState } from './state';

interface OnTask {
  casterId: string;
  taskId: string;
}

function begun(scene: Scene, taskId: string, plan: Plan): Task {
  const state = planState(scene, plan) ?? refuse('That is no longer here.');
  if (state.busyWith) refuse(`${scene.caster.sheet.name} is busy: ${state.busyWith.title}.`);
  return startTask(scene, taskId, plan, state.attempt.target);
}

/** A task that is left with no stage could never be answered, and so never end. */
function rechosen(scene: Scene, task: Task, plan: Plan): TaskState {
  if (task.kind !== plan.kind) refuse('That step is already done.');
  const state = choose(scene, task, plan.choices);
  return state.remaining.length ? state : refuse('It is too late for that choice.');
}

/** Finds the task, or begins it, under the player's latest choices. */
function takeUp(play: Play, { casterId, taskId, plan }: OnPlan): { scene: Scene; task: Task } {
  const scene = play.as(casterId);
  const task = scene.caster.tasks.find(({ id }) => id === taskId) ?? begun(scene, taskId, plan);
  const state = rechosen(scene, task, plan);
  const { gm } = task.choices;
  if (state.questions[0]) refuse(state.questions[0]);
  waive(play, state.objections, gm.allows);
  remember(task.kind, state.attempt, state.stages);
  if (state.timed && scene.caster.rest) {
    scene.caster.rest = null;
    play.aside.push('This ends the rest.');
  }
  play.taskId = taskId;
  play.title = state.title;
  if (gm.cost !== null) play.note(`The GM sets the cost at ${gm.cost}.`);
  if (gm.seconds !== null) play.note(`The GM sets the time at ${span(gm.seconds)}.`);
  return { scene, task };
}

/** Null while dice wait for the GM's call. */
function resultOf(play: Play, task: Task, stage: Stage, answer: Answer): Result | null {
  const overruled = answer.by === 'gm' && stage.orElse;
  if (!overruled && (answer.by === 'tap') !== (stage.type === 'tap')) refuse('That does not answer this step.');
  if (answer.by === 'tap') return UNROLLED;
  if (answer.by !== 'gm' && tooLowToRoll(stage) && !task.choices.gm.allows)
    refuse('There is no roll below a target of 3.');
  if (answer.by !== 'gm' && task.uncalled) refuse('The dice are rolled. The GM calls the outcome.');
  const roll = judge(stage, answer, task.uncalled, task.terms.settings);
  play.rolls.push(roll);
  task.uncalled = roll.secret && answer.by !== 'gm' ? answer : null;
  if (task.uncalled) return null;
  return {
    target: roll.target?.value ?? 0,
    total: answer.by === 'gm' ? null : roll.total,
    outcome: roll.outcome ?? 'success',
  };
}

/** Answers the next stage, and tells whether the task goes on. */
function answerStage(play: Play, scene: Scene, task: Task, answer: Answer): boolean {
  const { remaining, stop } = taskState(scene, task);
  const due = remaining[0]?.due;
  if (stop) refuse(`Something comes before this roll. ${stop.text}`);
  // Rolling early skips the time left. Spells may run out meanwhile, so the target is worked out afterwards.
  if (due !== undefined) {
    task.endsAt = scene.campaign.clock; // Its own end is no news.
    advance(play, task.startedAt + due);
  }
  const state = taskState(scene, task);
  const [stage, ...later] = state.remaining;
  const result = stage && resultOf(play, task, stage, answer);
  if (!result) return false;
  const passed = succeeded(result.outcome);
  let sequel = stage.resolve?.(play, result);
  if (passed && later.length) {
    if (stage.key === 'distraction') task.distracted = false;
    else task.passed.push(stage.key);
    task.endsAt = task.startedAt + nextDue(later);
    return true;
  }
  endTask(scene, task);
  if (passed) sequel = state.finish?.(play, result);
  if (sequel) startSequel(play, scene, task.id, sequel, task.terms);
  return false;
}

export const taskActions = {
  /** Begins a task, or takes up new choices for it, and passes `seconds` of it; null passes all that is left. */
  begin(play: Play, args: OnPlan & { seconds: number | null }): void {
    const { task } = takeUp(play, args);
    const from = play.campaign.clock;
    advance(play, Math.min(task.endsAt, from + (args.seconds ?? Infinity)));
    play.title = task.title + (play.campaign.clock > from ? `: ${span(play.campaign.clock - from)} spent` : ': begun');
  },

  answer(play: Play, args: OnPlan & { answers: Answer[] }): void {
    const { scene, task } = takeUp(play, args);
    args.answers.every((answer) => answerStage(play, scene, task, answer));
    // The GM's modifier is spent, unless the dice still await the GM's call.
    if (!task.uncalled) task.choices.gm = { ...task.choices.gm, modifier: 0 };
  },

  /** Only changes a running task's choices. It is no step of its own: see `rechoose`. */
  choose(play: Play, { casterId, taskId, plan }: OnPlan): void {
    const scene = play.as(casterId);
    rechosen(scene, runningTask(scene, taskId), plan);
  },

  distract(play: Play, { casterId, taskId }: OnTask): void {
    const task = runningTask(play.as(casterId), taskId);
    if (task.uncalled) refuse('The dice are already rolled.');
    task.distracted = true;
    play.taskId = taskId;
    play.title = `${task.title}: interrupted`;
  },

  abandon(play: Play, { casterId, taskId }: OnTask): void {
    const scene = play.as(casterId);
    const task = runningTask(scene, taskId);
    breakTask(play, scene, task);
    play.taskId = taskId;
    play.title = `${task.title}: abandoned`;
  },
};
