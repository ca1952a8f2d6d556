import type { Inscription } from '../../rules/symbols/spell';
import { levelled } from '../../rules/words';
import type { Scene } from '../campaign';
import { type Caster, timedTask } from '../casters/caster';
import type { Roll } from '../history/journal';
import { type Play, refuse } from '../play';
import { taskActions } from '../tasks/actions';
import { planFor, withChoices } from '../tasks/answers';
import { tooLowToRoll } from '../tasks/judge';
import { type Answer, NO_OVERRIDES, type OnPlan, type Task } from '../tasks/plan';
import { planState, rolledTogether, type TaskState, taskState } from '../tasks/state';
import { type Stop, stopsBy } from '../time/clock';
import type { Loadout } from './belongings';
import { stillToDraw } from './loadouts';
import { lacking } from './slots';

// Preparing a loadout is a run of ordinary drawings. Their rules, and the passing of time, stay with the task.

/** One parchment's turn. */
export interface Drawing {
  spell: Inscription;
  /** As it stood when its turn came. */
  state: TaskState;
  /** Why it cannot be drawn, if it cannot. */
  bar: string | undefined;
  fate: 'ready' | 'spoiled' | 'barred' | 'under-way';
  rolls: Roll[];
}

export interface Run {
  drawings: Drawing[];
  /** The first choice that fell due on the way. */
  stop: Stop | undefined;
}

export interface Preparing {
  loadout: Loadout;
  gmAllows: boolean;
  nextAnswer: () => Answer;
  /** For a forecast, which goes on as if nothing were done at a stop. */
  pastStops: boolean;
}

const isDrawing = (task: Task, { id, level }: Inscription): boolean =>
  task.kind === 'draw' && task.targetId === id && task.choices.level === level && task.target.kind === 'parchment';

/** The task that keeps a caster from preparing. A drawing that the loadout needs is taken up instead. */
export function otherTask(caster: Caster, loadout: Loadout): Task | undefined {
  const task = timedTask(caster);
  return task && stillToDraw(caster, loadout).some((spell) => isDrawing(task, spell)) ? undefined : task;
}

function turnOf(play: Play, scene: Scene, spell: Inscription, gmAllows: boolean): { on: OnPlan; state: TaskState } {
  const casterId = scene.caster.id;
  const task = scene.caster.tasks.find((each) => isDrawing(each, spell));
  if (task) {
    const plan = withChoices(task, { gm: { ...task.choices.gm, allows: gmAllows || task.choices.gm.allows } });
    return { on: { casterId, taskId: task.id, plan }, state: taskState(scene, task, plan.choices) };
  }
  const plan = planFor(scene, 'draw', spell.id, { level: spell.level, gm: { ...NO_OVERRIDES, allows: gmAllows } });
  const state = plan && planState<'draw'>(scene, plan);
  if (!plan || !state) refuse(`${spell.name} is no longer here.`);
  // The workshop can turn a parchment's spell into a rune's.
  const questions = state.attempt.target.kind === 'rune' ? ['It has since been made into a rune.'] : state.questions;
  return { on: { casterId, taskId: play.newId(), plan }, state: { ...state, questions } };
}

function barTo({ questions, objections, remaining, attempt }: TaskState): string | undefined {
  const tooLow = remaining.some(tooLowToRoll) ? 'There is no roll below a target of 3.' : undefined;
  return questions[0] ?? (attempt.choices.gm.allows ? undefined : (objections[0] ?? tooLow));
}

/** Answers a drawing's stages until it ends, or until time stops it. */
function carryOut(play: Play, scene: Scene, begun: OnPlan, first: TaskState, how: Preparing): Stop | undefined {
  let on = begun;
  let stopped: Stop | undefined;
  let state: TaskState | undefined = first;
  while (state) {
    const { stop, remaining }: TaskState = state;
    stopped ??= stop;
    if (stop) taskActions.begin(play, { ...on, seconds: null });
    else taskActions.answer(play, { ...on, answers: rolledTogether(remaining).map(how.nextAnswer) });
    if (stop && !how.pastStops) break;
    const task = scene.caster.tasks.find(({ id }) => id === on.taskId);
    if (task) on = { ...on, plan: withChoices(task) };
    state = task && taskState(scene, task);
  }
  return stopped;
}

/** Draws what a loadout lacks, each once. One of its own that a success displaces is then lacking too. */
export function drawLoadout(play: Play, casterId: string, how: Preparing): Run {
  const scene = play.as(casterId);
  const { caster, campaign } = scene;
  const run: Run = { drawings: [], stop: undefined };
  const next = (): Inscription | undefined => {
    const givenUp = run.drawings.filter(({ fate }) => fate !== 'ready').map(({ spell }) => spell);
    const left = lacking(stillToDraw(caster, how.loadout), givenUp);
    const task = timedTask(caster);
    return task ? left.find((spell) => isDrawing(task, spell)) : left[0];
  };

  for (let spell = next(); spell; spell = next()) {
    // A choice that falls due just as one drawing ends is not passed over by the next.
    if (campaign.clock > play.before.clock)
      run.stop ??= stopsBy(campaign, campaign.clock).find(({ at }) => at === campaign.clock);
    if (run.stop && !how.pastStops) break;

    const { on, state } = turnOf(play, scene, spell, how.gmAllows);
    const bar = barTo(state);
    if (bar) {
      run.drawings.push({ spell, state, bar, fate: 'barred', rolls: [] });
      play.note(`${levelled(spell)} is left out. ${bar}`);
      continue;
    }
    const [newest, rolled] = [caster.ready.at(-1)?.id, play.rolls.length];
    const stop = carryOut(play, scene, on, state, how);
    run.stop ??= stop;
    const rolls = play.rolls.splice(rolled);
    const fate = timedTask(caster) ? 'under-way' : caster.ready.at(-1)?.id === newest ? 'spoiled' : 'ready';
    run.drawings.push({ spell, state, bar, fate, rolls });
    play.rolls.push(...rolls.map((roll) => ({ ...roll, label: `${roll.label} for ${levelled(spell)}` })));
  }
  return run;
}
