import { succeeded } from '../../rules/dice';
import { poolNames } from '../../rules/pools';
import { blankSheet } from '../../rules/sheet';
import { type Stage, UNROLLED } from '../../rules/stage';
import { base, figure, modifier } from '../../rules/working';
import { paymentObjections, paymentWarnings } from '../body/energy';
import { actingObjections } from '../body/perils';
import { linesOn } from '../body/spells-on';
import { actorOf, withActor } from '../model/actors';
import { casterOf, timedTask } from '../model/caster';
import { distinctObjections, type Objection } from '../model/objections';
import { type Attempt, type Procedure, sceneFor, type TaskScene, type TaskStage } from '../model/play';
import type { Stop } from '../model/running-spells';
import type { Choices, FrozenFigures, Kind, OwnChoices, Plan, Target, Task, TaskProgress } from '../model/task';
import { campaignAt } from '../time/clock';
import { nextStop } from '../time/stops';
import { findTarget, openingChoices } from './remembered';

/** A plan as it stands now: what the wizard shows is what the action then does. */
export interface TaskState<K extends Kind = Kind> extends Procedure {
  attempt: Attempt<K>;
  objections: Objection[];
  questions: Objection[];
  warnings: Objection[];
  /** The stages not yet passed, the next one first. */
  remaining: TaskStage[];
  /** How what success leads to would stand: a spell's aim, its contest and its damage. */
  next: TaskState | undefined;
  /** A roll has been made under its choices, and only the GM's can still change. */
  locked: boolean;
  /** The task that keeps the caster from starting this one. */
  busyWith: Task | undefined;
  /** A choice that falls due before the next stage does. Time cannot be skipped past it. */
  stop: Stop | undefined;
}

function willStages(
  { caster, campaign, sheet, settings, startedAt }: Attempt<Kind>,
  procedure: Procedure,
  task: TaskProgress | undefined,
): TaskStage[] {
  if (!caster) return [];
  const will = (key: string, label: string, penalty: number): TaskStage => ({
    type: 'roll',
    key,
    label,
    preliminary: true,
    basedOn: 'will',
    target: figure(base('Will', sheet.will, 'energy'), modifier('Distracted', penalty, 'libram-skill')),
    resolve(play, { outcome }) {
      if (succeeded(outcome)) return;
      play.record(penalty ? { is: 'concentration-lost' } : { is: 'too-exhausted', casterId: caster.id });
      procedure.broken?.(play, campaign.clock - startedAt);
    },
  });
  const exhausted = procedure.timed && (caster.fp <= 0 || task?.results.exhaustion);
  return [
    ...(task?.distracted ? [will('distraction', 'Keep concentrating', -3)] : []),
    ...(exhausted ? [will('exhaustion', `Act at ${caster.fp} ${poolNames(settings).fp}`, 0)] : []),
  ];
}

/** The game second that is a roll's turn. A roll at the end of some seconds belongs to the last of them. */
function turnOf(stage: Stage, { sameTurn }: Procedure, { campaign: { clock }, startedAt }: Attempt<Kind>): number {
  return stage.due || stage.takes || (sameTurn && clock === startedAt) ? clock - 1 : clock;
}

function modified(stage: TaskStage, gmModifier: number, procedure: Procedure, attempt: Attempt<Kind>): TaskStage {
  if (stage.type !== 'roll') return stage;
  const { campaign, caster } = attempt;
  const lines = [
    ...(caster ? linesOn({ campaign, caster }, stage, turnOf(stage, procedure, attempt)) : []),
    modifier('Pinned to the scene', campaign.header.pinned, 'gm'),
    modifier('GM’s modifier', gmModifier, 'gm'),
  ];
  return { ...stage, target: figure(...stage.target.working, ...lines) };
}

/** The stages that one "Roll for me" covers. */
export function rolledTogether<S extends Stage>(remaining: S[]): S[] {
  const end = remaining.findIndex((stage) => stage.type !== 'roll' || !stage.together);
  return remaining.slice(0, end < 0 ? undefined : Math.max(1, end));
}

/** The GM has no sheet. A rune of theirs brings its maker's skill with it. */
export const figuresNow = ({ actor, campaign }: TaskScene): FrozenFigures => ({
  sheet: casterOf(actor)?.sheet ?? blankSheet(),
  settings: campaign.header.settings,
});

export const whyLost = <K extends Kind>(scene: TaskScene, task: Task<K>): Objection | undefined =>
  scene.kinds[task.kind].lost?.(sceneFor(scene), task.target);

function stateNow<K extends Kind>(
  scene: TaskScene,
  kind: K,
  choices: Choices<K>,
  target: Target<K>,
  task: TaskProgress | undefined,
  startedAt: number,
): Omit<TaskState<K>, 'stop' | 'next'> {
  const { campaign, actor } = scene;
  const caster = casterOf(actor);
  const body = caster && { campaign, caster };
  const results = task?.results ?? {};
  const figures = task?.terms ?? figuresNow(scene);
  const attempt: Attempt<K> = {
    ...sceneFor<K>(scene),
    ...figures,
    target,
    choices,
    begun: Boolean(task),
    startedAt,
    taskId: task?.id ?? '',
    results,
  };
  const procedure = scene.kinds[kind].procedure(attempt);
  const stages = [...willStages(attempt, procedure, task), ...procedure.stages];
  const waiting = stages.filter((stage) => !results[stage.key]);
  const together = rolledTogether(waiting);
  const remaining = waiting.map((stage) =>
    modified(stage, together.includes(stage) ? choices.gm.modifier : 0, procedure, attempt),
  );
  const { payment } = procedure;
  const rolled = stages.some((stage) => results[stage.key] && !stage.preliminary);
  return {
    ...procedure,
    attempt,
    stages,
    remaining,
    objections: [
      ...(body && (procedure.timed || procedure.acts) ? actingObjections(body) : []),
      ...(procedure.objections ?? []),

      ...(body && payment ? paymentObjections(body, payment) : []),
    ],
    questions: [
      ...[task && scene.kinds[kind].lost?.(attempt, target)].filter((why) => why !== undefined),
      ...(procedure.questions ?? []),
    ],
    warnings: [...(procedure.warnings ?? []), ...(body && payment ? paymentWarnings(body, payment) : [])],
    locked: Boolean(task?.secretDice) || (rolled && !scene.kinds[kind].openEnded),
    busyWith: procedure.timed && !task ? timedTask(actor) : undefined,
  };
}

/** The table as a task's time will leave it: its caster no longer resting, upkeep paid, and spells run out. */
function sceneAt({ campaign, actor, kinds }: TaskScene, clock: number): TaskScene {
  const caster = casterOf(actor);
  const working = caster?.rest ? { ...caster, rest: null } : actor;
  const later = campaignAt(withActor(campaign, working), clock);
  return { campaign: later, actor: actorOf(later, actor.id) ?? actor, kinds };
}

/** The game second at which a stage is answered. */
export const dueAt = (stage: Stage | undefined, startedAt: number, clock: number): number =>
  Math.max(clock, startedAt + (stage?.due ?? 0)) + (stage?.takes ?? 0);

/** Each roll, and what it costs, is worked out for the second at which it will be made. */
function stateOf<K extends Kind>(
  scene: TaskScene,
  kind: K,
  choices: Choices<K>,
  target: Target<K>,
  task?: TaskProgress,
): TaskState<K> {
  const { clock } = scene.campaign;
  const startedAt = task?.startedAt ?? clock;
  const now = stateNow(scene, kind, choices, target, task, startedAt);
  const states = new Map([[clock, now]]);
  const stateFor = (stage: Stage | undefined): typeof now => {
    const at = dueAt(stage, startedAt, clock);
    const state = states.get(at) ?? stateNow(sceneAt(scene, at), kind, choices, target, task, startedAt);
    states.set(at, state);
    return state;
  };
  const last = stateFor(now.remaining.at(-1));
  const at = dueAt(now.remaining[0], startedAt, clock);
  const final = last.remaining.at(-1);
  const sequel = last.leadsTo?.({ ...UNROLLED, target: final?.type === 'roll' ? final.target.value : 0 });
  const next = sequel && sequelState(last.attempt, sequel.kind, sequel.target, sequel.choices);
  return {
    ...last,
    next,
    // Its consequences fall on the real table, and never on this picture of a later one.
    remaining: now.remaining.map((stage) => ({
      ...(stateFor(stage).remaining.find(({ key }) => key === stage.key) ?? stage),
      resolve: stage.resolve,
    })),
    finish: now.finish,
    broken: now.broken,
    objections: distinctObjections([...now.objections, ...last.objections, ...(next?.objections ?? [])]),
    stop: at > clock + 1 ? nextStop(sceneAt(scene, clock).campaign, at - 1, task?.id) : undefined,
  };
}

/** A task under way, as it would stand under these choices. */
export const taskState = <K extends Kind>(
  scene: TaskScene,
  task: Task<K>,
  choices: Choices<K> = task.choices,
): TaskState<K> => stateOf<K>(scene, task.kind, choices, task.target, task);

/** A plan not yet begun. Undefined when what it names has gone. */
export function planState<K extends Kind>(scene: TaskScene, plan: Plan<K>): TaskState<K> | undefined {
  const target = findTarget<K>(scene, plan.kind, plan.targetId, plan.choices);
  return target === undefined ? undefined : stateOf<K>(scene, plan.kind, plan.choices, target);
}

/** Seconds from the task's start until the next stage that has to be waited for. */
export const nextDue = (remaining: Stage[]): number => remaining.find((stage) => stage.due !== undefined)?.due ?? 0;

/** How a task that only follows from another would stand, were it to follow now. */
const sequelState = <K extends Kind>(
  scene: TaskScene,
  kind: K,
  target: Target<K>,
  choices: Partial<OwnChoices<K>> = {},
): TaskState<K> => stateOf(scene, kind, { ...openingChoices(scene, kind, target), ...choices }, target);

/** Every stage that is still to come, in this task and in those that its success leads to. */
export const stagesToCome = ({ remaining, next }: Pick<TaskState, 'remaining' | 'next'>): TaskStage[] => [
  ...remaining,
  ...(next ? stagesToCome(next) : []),
];
