import { type Result, rollObjections, type Stage, UNROLLED } from '../../rules/stage';
import { casterOf, isBinding, isForced, isOn } from '../model/caster';
import { gone } from '../model/objections';
import { type Play, refuse, type TaskScene, waive } from '../model/play';
import { spellsAround } from '../model/running-spells';
import type { Answer, OnPlan, Plan, Task } from '../model/task';
import { advance } from '../time/advance';
import { judge } from './judge';
import { breakTask, choose, endTask, passSettled, passStage, runningTask, startTask } from './lifecycle';
import { remember } from './remembered';
import { dueAt, planState, stagesToCome, type TaskState, taskState } from './state';

interface OnTask {
  casterId: string;
  taskId: string;
}

/** A plan as it stands, if it can begin. */
function beginning(scene: TaskScene, plan: Plan): TaskState {
  const state = planState(scene, plan) ?? refuse(gone('record'));
  return state.busyWith ? refuse({ is: 'busy', casterId: scene.actor.id, task: state.busyWith.title }) : state;
}

/** A task that is left with no stage could never be answered, and so never end. A landed one only waits for a subject. */
function rechosen(scene: TaskScene, task: Task, plan: Plan): TaskState {
  if (task.kind !== plan.kind) refuse(gone('step'));
  const { landed } = task;
  const state = choose(scene, task, plan.choices);
  return state.remaining.length || (landed && task.kind === 'release') ? state : refuse({ is: 'too-late' });
}

/** Finds the task, or begins it, under the player's latest choices. */
function takeUp(play: Play, { casterId, taskId, plan }: OnPlan): { scene: TaskScene; task: Task } {
  const scene = play.asActor(casterId);
  const running = scene.actor.tasks.find(({ id }) => id === taskId);
  const state = running ? rechosen(scene, running, plan) : beginning(scene, plan);
  const task = running ?? startTask(scene, taskId, plan, state.attempt.target).task;
  const { gm } = task.choices;
  if (state.questions[0]) refuse(state.questions[0]);
  waive(play, state.objections, gm.allows);
  remember(scene, task.kind, state.attempt, stagesToCome(state));
  const caster = casterOf(scene.actor);
  if (state.timed && caster?.rest) {
    caster.rest = null;
    play.meanwhile.push({ is: 'rest-broken' });
  }
  play.taskId = taskId;
  // A roll's working names the spells that are on its caster.
  const held = spellsAround(scene.campaign, scene.actor).filter(
    ({ effect }) => effect.holds.length && isOn(effect, casterId),
  );
  play.concerns.push(...task.concerns, ...held.flatMap(({ effect }) => effect.spellIds));
  play.title = { is: 'task', title: state.title };
  if (isForced(task)) play.record({ is: 'forced' });
  if (gm.cost !== null) play.record({ is: 'gm-cost', cost: gm.cost });
  if (gm.seconds !== null) play.record({ is: 'gm-time', seconds: gm.seconds });
  return { scene, task };
}

/** Null while dice wait for the GM's call. */
function resultOf(play: Play, task: Task, stage: Stage, answer: Answer): Result | null {
  const overruled = answer.by === 'gm' && stage.orElse;
  if (!overruled && (answer.by === 'tap') !== (stage.type === 'tap')) refuse({ is: 'wrong-answer' });
  if (answer.by === 'tap') return UNROLLED;
  if (answer.by !== 'gm' && stage.type === 'roll' && stage.byGm) refuse({ is: 'gm-rolls' });
  const [tooLow] = rollObjections(stage);
  if (answer.by !== 'gm' && tooLow && !task.choices.gm.allows) refuse(tooLow);
  if (answer.by !== 'gm' && task.secretDice) refuse({ is: 'gm-calls' });
  const roll = judge(stage, answer, task.secretDice, task.terms.settings);
  play.rolls.push(roll);
  task.secretDice = roll.secret && answer.by !== 'gm' ? answer : null;
  if (task.secretDice) return null;
  return {
    target: roll.target?.value ?? 0,
    total: answer.by === 'gm' ? null : roll.total,
    outcome: roll.outcome ?? 'success',
  };
}

/** Answers the next stage, and returns whether the task goes on. */
function answerStage(play: Play, scene: TaskScene, task: Task, answer: Answer): boolean {
  const { remaining, stop } = taskState(scene, task);
  const [shown] = remaining;
  if (!shown) return false;

  if (stop) refuse({ is: 'stop-comes-first', stop });
  // Rolling early skips the time left. The task's own end is not reported as a stop.
  if (shown.due !== undefined) task.endsAt = scene.campaign.clock;
  if (!task.secretDice) advance(play, dueAt(shown, task.startedAt, scene.campaign.clock));

  // The roll is judged as it was shown, and then acts on the table that the time has left.
  const result = shown.settled ?? resultOf(play, task, shown, answer);
  return result !== null && passStage(play, scene, task, shown.key, result);
}

export const taskActions = {
  /** Begins a task, or takes up new choices for it, and passes `seconds` of it; null passes all that is left. */
  begin(play: Play, args: OnPlan & { seconds: number | null }): void {
    const { task } = takeUp(play, args);
    advance(play, Math.min(task.endsAt, play.campaign.clock + (args.seconds ?? Infinity)));
    play.title = { is: 'task-goes-on', title: task.title, seconds: play.seconds };
  },

  answer(play: Play, args: OnPlan & { answers: Answer[] }): void {
    const { scene, task } = takeUp(play, args);
    // With no answer, it takes up new subjects, or a choice that has left nothing to ask.
    if (!args.answers.length) passSettled(play, scene, task);
    args.answers.every((answer) => answerStage(play, scene, task, answer));
  },

  /** Only changes a running task's choices. It is no step of its own: see `rechoose`. */
  choose(play: Play, { casterId, taskId, plan }: OnPlan): void {
    const scene = play.asActor(casterId);
    const task = runningTask(scene, taskId);
    if (task.landed) refuse({ is: 'too-late' });
    rechosen(scene, task, plan);
  },

  distract(play: Play, { casterId, taskId }: OnTask): void {
    const task = runningTask(play.asActor(casterId), taskId);
    if (task.secretDice) refuse({ is: 'gm-calls' });
    task.distracted = true;
    play.taskId = taskId;
    play.title = { is: 'task-interrupted', title: task.title };
  },

  abandon(play: Play, { casterId, taskId, gmAllows = false }: OnTask & { gmAllows?: boolean }): void {
    const scene = play.asActor(casterId);
    const task = runningTask(scene, taskId);
    if (isBinding(task) && !gmAllows) refuse({ is: 'only-gm-waives' });
    if (isForced(task)) endTask(scene, task);
    else breakTask(play, scene, task);
    play.taskId = taskId;
    play.title = { is: isBinding(task) ? 'task-waived' : 'task-abandoned', title: task.title };
  },
};
