import { succeeded } from '../../rules/dice';
import { span } from '../../rules/time';
import type { Scene } from '../campaign';
import type { Answer, Plan, Task } from './plan';
import { type Play, refuse, waive } from '../play';
import { judge, tooLowToRoll } from './judge';
import { throwPlan } from '../books/missile';
import { nextDue, type TaskState, stateOf } from './state';
import type { Result, Stage } from './procedure';
import { advance, skipTo } from '../time-actions';

interface OnTask {
  casterId: string;
  taskId: string;
}

interface WithPlan extends OnTask {
  plan: Plan;
}

const UNROLLED: Result = { target: 0, total: null, outcome: 'success' };

function start({ caster, campaign }: Scene, id: string, plan: Plan, { title, timed }: TaskState): Task {
  const task = {
    id,
    plan,
    title,
    timed,
    startedAt: campaign.clock,
    endsAt: campaign.clock,
    passed: [],
    distracted: false,
    uncalled: null,
  };
  caster.tasks.push(task);
  return task;
}

/** Starts what follows from a task. With nothing to roll, it happens at once. */
function follow(play: Play, scene: Scene, id: string, plan: Plan): void {
  const state = stateOf(scene, plan);
  if (state.stages.length) start(scene, id, plan, state);
  else state.finish?.(play, UNROLLED);
}

function end({ caster }: Scene, task: Task): void {
  caster.tasks = caster.tasks.filter((each) => each !== task);
}

/** Finds the task, or begins it, under the player's latest choices. */
function takeUp(play: Play, { casterId, taskId, plan }: WithPlan): { scene: Scene; task: Task } {
  const scene = play.as(casterId);
  const found = scene.caster.tasks.find(({ id }) => id === taskId);
  if (found && found.plan.kind !== plan.kind) refuse('That step is already done.');
  const state = stateOf(scene, plan, found);
  if (state.busyWith) refuse(`${scene.caster.sheet.name} is busy: ${state.busyWith.title}.`);
  if (state.questions[0]) refuse(state.questions[0]);
  waive(play, state.objections, plan.gm.allows);
  if (state.timed && scene.caster.restingSince !== null) {
    scene.caster.restingSince = null;
    play.aside.push('This ends the rest.');
  }
  const task = found ?? start(scene, taskId, plan, state);
  Object.assign(task, { plan, title: state.title, endsAt: task.startedAt + nextDue(state.remaining) });
  play.taskId = taskId;
  play.title = state.title;
  if (plan.gm.cost !== null) play.note(`The GM sets the cost at ${plan.gm.cost}.`);
  if (plan.gm.seconds !== null) play.note(`The GM sets the time at ${span(plan.gm.seconds)}.`);
  return { scene, task };
}

/** Null while dice wait for the GM's call. */
function resultOf(play: Play, task: Task, stage: Stage, answer: Answer): Result | null {
  if ((answer.by === 'tap') !== (stage.type === 'tap')) refuse('That does not answer this step.');
  if (answer.by === 'tap') return UNROLLED;
  if (answer.by !== 'gm' && tooLowToRoll(stage) && !task.plan.gm.allows)
    refuse('There is no roll below a target of 3.');
  if (answer.by !== 'gm' && task.uncalled) refuse('The dice are rolled. The GM calls the outcome.');
  const roll = judge(stage, answer, task.uncalled, play.campaign.header.settings);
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
function answerStage(play: Play, scene: Scene, task: Task, answer: Answer, modifier: number): boolean {
  const due = stateOf(scene, task.plan, task).remaining[0]?.due;
  // Rolling early skips the time left. Spells may run out meanwhile, so the target is worked out afterwards.
  if (due !== undefined) {
    task.endsAt = scene.campaign.clock; // Its own end is no news.
    advance(play, task.startedAt + due);
  }
  const state = stateOf(scene, task.plan, task, modifier);
  const [stage, ...later] = state.remaining;
  const result = stage && resultOf(play, task, stage, answer);
  if (!result) return false;
  const passed = succeeded(result.outcome);
  let next = stage.resolve?.(play, result);
  if (passed && later.length) {
    if (stage.key === 'distraction') task.distracted = false;
    else task.passed.push(stage.key);
    task.endsAt = task.startedAt + nextDue(later);
    return true;
  }
  end(scene, task);
  if (passed) next = state.finish?.(play, result);
  if (next) follow(play, scene, task.id, next);
  return false;
}

const running = (scene: Scene, taskId: string): Task =>
  scene.caster.tasks.find(({ id }) => id === taskId) ?? refuse('That task is over.');

export const taskActions = {
  /** Begins a task, or takes up new choices for it, and passes `seconds` of it; null passes all that is left. */
  begin(play: Play, args: WithPlan & { seconds: number | null }): void {
    const { task } = takeUp(play, args);
    const from = play.campaign.clock;
    skipTo(play, Math.min(task.endsAt, from + (args.seconds ?? Infinity)));
    play.title += play.campaign.clock > from ? `: ${span(play.campaign.clock - from)} spent` : ': begun';
  },

  answer(play: Play, args: WithPlan & { answers: Answer[]; modifier: number }): void {
    const { scene, task } = takeUp(play, args);
    args.answers.every((answer) => answerStage(play, scene, task, answer, args.modifier));
  },

  distract(play: Play, { casterId, taskId }: OnTask): void {
    const task = running(play.as(casterId), taskId);
    task.distracted = true;
    play.taskId = taskId;
    play.title = `${task.title}: distracted`;
  },

  abandon(play: Play, { casterId, taskId, interrupted }: OnTask & { interrupted: boolean }): void {
    const scene = play.as(casterId);
    const task = running(scene, taskId);
    stateOf(scene, task.plan, task).broken?.(play, scene.campaign.clock - task.startedAt);
    end(scene, task);
    play.taskId = taskId;
    play.title = `${task.title}: ${interrupted ? 'interrupted' : 'abandoned'}`;
  },

  letGo(play: Play, { casterId, taskId, thrown }: OnTask & { thrown: boolean }): void {
    const scene = play.as(casterId);
    const missile = scene.caster.missile ?? refuse('No missile is in hand.');
    scene.caster.missile = null;
    play.title = `${thrown ? 'Throw' : 'Drop'} ${missile.name}`;
    if (thrown) follow(play, scene, taskId, throwPlan(missile));
  },
};
