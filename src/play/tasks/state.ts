import { oddsOf, succeeded } from '../../rules/dice';
import { fatigueOf } from '../../rules/energy';
import { poolNames } from '../../rules/pools';
import { base, figure, modifier } from '../../rules/working';
import type { Scene } from '../campaign';
import { timedTask } from '../caster';
import type { Plan, Task } from './plan';
import { activate, study, trigger } from '../symbols/activate';
import { draw } from '../symbols/draw';
import { finishWriting } from '../books/finish-writing';
import { backfire, check, damage } from './loose-rolls';
import { memory } from '../books/memory';
import { grow } from '../books/missile';
import type { Procedure, Stage } from './procedure';
import { release } from './release';
import { ritual } from '../books/ritual';

function procedureFor(scene: Scene, plan: Plan, task: Task | undefined): Procedure {
  switch (plan.kind) {
    case 'draw':
      return draw(scene, plan, task?.passed ?? []);
    case 'activate':
      return activate(scene, plan);
    case 'study':
      return study(scene, plan);
    case 'trigger':
      return trigger(scene, plan);
    case 'ritual':
      return ritual(scene, plan, task?.startedAt);
    case 'memory':
      return memory(scene, plan, task?.startedAt);
    case 'grow':
      return grow(scene, plan);
    case 'release':
      return release(scene, plan);
    case 'backfire':
      return backfire(scene, plan);
    case 'finish-writing':
      return finishWriting(scene, plan);
    case 'check':
      return check(scene, plan);
    case 'damage':
      return damage(scene, plan);
  }
}

/** A plan as it stands now: what the wizard shows is what the action then does. */
export interface TaskState extends Procedure {
  objections: string[];
  questions: string[];
  warnings: string[];
  /** The stages not yet passed, the next one first. */
  remaining: Stage[];
  /** The task that keeps the caster from starting this one. */
  busyWith: Task | undefined;
}

function willStages({ caster, campaign }: Scene, procedure: Procedure, task: Task | undefined): Stage[] {
  const will = (key: string, label: string, penalty: number): Stage => ({
    type: 'roll',
    key,
    label,
    target: figure(base('Will', caster.sheet.will, 'energy'), modifier('Distracted', penalty, 'libram-skill')),
    resolve(play, { outcome }) {
      if (succeeded(outcome)) return;
      play.note(penalty ? 'Concentration is lost.' : `${caster.sheet.name} is too exhausted to go on.`);
      procedure.broken?.(play, campaign.clock - (task?.startedAt ?? campaign.clock));
    },
  });
  return [
    ...(task?.distracted ? [will('distraction', 'Keep concentrating', -3)] : []),
    ...(procedure.timed && caster.fp <= 0
      ? [will('exhaustion', `Act at ${caster.fp} ${poolNames(campaign.header.settings).fp}`, 0)]
      : []),
  ];
}

function modified(stage: Stage, gmModifier: number, pinned: number): Stage {
  if (stage.type !== 'roll') return stage;
  const lines = [modifier('Pinned to the scene', pinned, 'gm'), modifier('GM’s modifier', gmModifier, 'gm')];
  return { ...stage, target: figure(...stage.target.working, ...lines) };
}

/** The stages that one "Roll for me" covers. */
export function rolledTogether(remaining: Stage[]): Stage[] {
  const end = remaining.findIndex((stage) => stage.type !== 'roll' || !stage.together);
  return remaining.slice(0, end < 0 ? undefined : Math.max(1, end));
}

export function stateOf(scene: Scene, plan: Plan, task?: Task, gmModifier = 0): TaskState {
  const { caster, campaign } = scene;
  const passed = task?.passed ?? [];
  const procedure = procedureFor(scene, plan, task);
  const stages = [...willStages(scene, procedure, task), ...procedure.stages];
  const waiting = stages.filter((stage) => !passed.includes(stage.key));
  const next = rolledTogether(waiting);
  const unconscious = procedure.timed && fatigueOf(caster.fp, caster.sheet.fp) === 'unconscious';
  return {
    ...procedure,
    stages,
    remaining: waiting.map((stage) => modified(stage, next.includes(stage) ? gmModifier : 0, campaign.header.pinned)),
    objections: [...(unconscious ? [`${caster.sheet.name} is unconscious.`] : []), ...(procedure.objections ?? [])],
    questions: procedure.questions ?? [],
    warnings: procedure.warnings ?? [],
    busyWith: procedure.timed && !task ? timedTask(caster) : undefined,
  };
}

/** The chance of passing every roll that is left. */
export const chanceOfAll = (stages: Stage[]): number =>
  stages.reduce(
    (chance, stage) => chance * (stage.type === 'roll' ? oddsOf(stage.target.value, stage.rules).chance : 1),
    1,
  );

/** Seconds from the task's start until the next stage that has to be waited for. */
export const nextDue = (remaining: Stage[]): number => remaining.find((stage) => stage.due !== undefined)?.due ?? 0;
