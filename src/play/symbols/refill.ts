import { chanceOfAll, rollObjections } from '../../rules/stage';
import type { Inscription } from '../../rules/symbols/spell';
import { levelled } from '../../rules/words';
import type { Scene } from '../model/campaign';
import { type Caster, timedTask } from '../model/caster';
import type { Drawing } from '../model/facts';
import { distinctObjections, gone, type Objection } from '../model/objections';
import { type Play, refuse, type TaskScene } from '../model/play';
import type { Loadout } from '../model/symbols';
import { type Answer, NO_OVERRIDES, type OnPlan, type Task } from '../model/task';
import { taskActions } from '../tasks/actions';
import { planFor, withChoices } from '../tasks/remembered';
import { planState, rolledTogether, type TaskState, taskState } from '../tasks/state';
import { stopsBy } from '../time/stops';
import { inscribed } from './draw';
import { stillToDraw } from './loadouts';
import { lacking } from './slots';

// Preparing a loadout is a run of ordinary drawings. Their rules, and the passing of time, stay with the task.

export interface Preparing {
  loadout: Loadout;
  gmAllows: boolean;
  /** Three dice for each roll, in order. Null for a forecast: every roll succeeds, and nothing is done at a stop. */
  throws: number[][] | null;
}

const nextAnswer = ({ throws }: Preparing): Answer =>
  throws ? { by: 'app', faces: throws.shift() ?? refuse({ is: 'needs-dice' }) } : { by: 'gm', outcome: 'success' };

const isDrawing = (task: Task, { id, level }: Inscription): task is Task<'draw'> =>
  task.kind === 'draw' && task.targetId === id && task.choices.level === level && task.target.kind === 'parchment';

/** The task that keeps a caster from preparing. A drawing that the loadout needs is taken up instead. */
export function otherTask(caster: Caster, loadout: Loadout): Task | undefined {
  const task = timedTask(caster);
  return task && stillToDraw(caster, loadout).some((spell) => isDrawing(task, spell)) ? undefined : task;
}

function turnOf(
  play: Play,
  scene: Scene & TaskScene,
  spell: Inscription,
  gmAllows: boolean,
): { on: OnPlan; state: TaskState<'draw'> } {
  const casterId = scene.caster.id;
  const task = scene.caster.tasks.find((each) => isDrawing(each, spell));
  if (task) {
    const plan = withChoices(task, { gm: { ...task.choices.gm, allows: gmAllows || task.choices.gm.allows } });
    return { on: { casterId, taskId: task.id, plan }, state: taskState(scene, task, plan.choices) };
  }
  const plan = planFor(scene, 'draw', spell.id, { level: spell.level, gm: { ...NO_OVERRIDES, allows: gmAllows } });
  const state = plan && planState<'draw'>(scene, plan);
  if (!plan || !state) refuse(gone('record'));
  // The workshop can turn a parchment's spell into a rune's.
  const questions: Objection[] = state.attempt.target.kind === 'rune' ? [{ is: 'now-a-rune' }] : state.questions;
  return { on: { casterId, taskId: play.newId(), plan }, state: { ...state, questions } };
}

/** Answers a drawing's stages until it ends, or until time stops it. Tells whether it met a stop. */
function carryOut(play: Play, scene: Scene & TaskScene, begun: OnPlan, first: TaskState, how: Preparing): boolean {
  let on = begun;
  let state: TaskState | undefined = first;
  while (state) {
    const { stop, remaining }: TaskState = state;
    if (stop) taskActions.begin(play, { ...on, seconds: null });
    else taskActions.answer(play, { ...on, answers: rolledTogether(remaining).map(() => nextAnswer(how)) });
    if (stop && how.throws) return true;
    const task = scene.caster.tasks.find(({ id }) => id === on.taskId);
    if (task) on = { ...on, plan: withChoices(task) };
    state = task && taskState(scene, task);
  }
  return false;
}

/** A parchment as it stands when its turn comes. Its spell is the campaign's, however that has been edited. */
function drawingOf({ attempt, remaining, payment, questions, ...state }: TaskState<'draw'>): Drawing {
  const objections = distinctObjections([...state.objections, ...remaining.flatMap(rollObjections)]);
  return {
    spell: inscribed(attempt),
    fate: 'barred',
    bar: questions[0] ?? (attempt.choices.gm.allows ? undefined : objections[0]),
    objections,
    chance: chanceOfAll(remaining),
    seconds: state.seconds ?? 0,
    energy: payment ? payment.fp + payment.er : 0,
    stages: state.stages.length,
    rolls: [],
  };
}

/** Draws what a loadout lacks, each once. One of its own that a success displaces is then lacking too. */
export function drawLoadout(play: Play, scene: Scene & TaskScene, how: Preparing): Drawing[] {
  const { caster, campaign } = scene;
  const drawings: Drawing[] = [];
  const next = (): Inscription | undefined => {
    const givenUp = drawings.filter(({ fate }) => fate !== 'ready').map(({ spell }) => spell);
    const left = lacking(stillToDraw(caster, how.loadout), givenUp);
    const task = timedTask(caster);
    return task ? left.find((spell) => isDrawing(task, spell)) : left[0];
  };

  let stopped = false;
  for (let spell = next(); spell && !stopped; spell = next()) {
    // A choice that falls due just as one drawing ends is not passed over by the next.
    if (how.throws && play.seconds && stopsBy(campaign, campaign.clock).some(({ at }) => at === campaign.clock)) break;
    const { on, state } = turnOf(play, scene, spell, how.gmAllows);
    const drawing = drawingOf(state);
    if (!drawing.bar) {
      const [newest, rolled] = [caster.symbols.ready.at(-1)?.id, play.rolls.length];
      stopped = carryOut(play, scene, on, state, how);
      drawing.rolls = play.rolls.splice(rolled);
      drawing.fate = timedTask(caster) ? 'under-way' : caster.symbols.ready.at(-1)?.id === newest ? 'spoiled' : 'ready';
      play.rolls.push(
        ...drawing.rolls.map((roll) => ({ ...roll, label: `${roll.label} for ${levelled(drawing.spell)}` })),
      );
    }
    drawings.push(drawing);
    play.record({ is: 'drawing', ...drawing });
  }
  return drawings;
}
