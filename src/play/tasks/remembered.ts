import type { Stage } from '../../rules/stage';
import { fingerprint } from '../../rules/words';
import { casterOf } from '../model/caster';
import { type Attempt, GM_KINDS, sceneFor, type TaskScene } from '../model/play';
import { type Choices, type Kind, NO_OVERRIDES, type Plan, type Remembered, type Target } from '../model/task';

// A caster's remembered answers. They lie in the caster's own record, so they are checked, undone and backed up with it.

const MOST_REMEMBERED = 100;

/** Last time's answers, if the thing has not changed since. */
export function lastAnswers<K extends Kind>(scene: TaskScene, kind: K, target: Target<K>): Remembered | undefined {
  const about = scene.kinds[kind].remembers?.about(target, scene.campaign.header.settings);
  return casterOf(scene.actor)?.answers.find(
    (each) => each.kind === kind && each.about === about?.id && each.fingerprint === fingerprint(about.facts),
  );
}

/** The choices that a task opens with: its defaults, under last time's answers. */
export const openingChoices = <K extends Kind>(scene: TaskScene, kind: K, target: Target<K>): Choices<K> =>
  Object.assign(
    { gm: NO_OVERRIDES },
    scene.kinds[kind].defaults(sceneFor(scene), target),
    lastAnswers(scene, kind, target)?.choices,
  );

export function remember<K extends Kind>(scene: TaskScene, kind: K, attempt: Attempt<K>, stages: Stage[]): void {
  const caster = casterOf(scene.actor);
  const about = scene.kinds[kind].remembers?.about(attempt.target, attempt.settings);
  if (!about || !caster) return;

  const others = caster.answers.filter((each) => each.kind !== kind || each.about !== about.id);
  const choices = structuredClone(scene.kinds[kind].remembers?.keep(attempt, stages));
  if (!choices) return;
  const answer = { kind, about: about.id, fingerprint: fingerprint(about.facts), choices };
  caster.answers = [...others, answer].slice(-MOST_REMEMBERED) as Remembered[];
}

/** What a plan's `targetId` names. Undefined where it has gone, or where the task is not one for the GM. */
export const findTarget = <K extends Kind>(
  scene: TaskScene,
  kind: K,
  targetId: string,
  choices: Partial<Choices<K>>,
): Target<K> | undefined =>
  casterOf(scene.actor) || GM_KINDS.some((each) => each === kind)
    ? scene.kinds[kind].find?.(sceneFor(scene), targetId, choices)
    : undefined;

/** The one way to make a plan. Undefined when there is no such thing to do it to. */
export function planFor<K extends Kind>(
  scene: TaskScene,
  kind: K,
  targetId = '',
  choices: Partial<Choices<K>> = {},
): Plan<K> | undefined {
  const target = findTarget(scene, kind, targetId, choices);
  return target === undefined
    ? undefined
    : withChoices({ kind, targetId, choices: openingChoices(scene, kind, target) }, choices);
}

export const withChoices = <K extends Kind>(
  { kind, targetId, choices }: Plan<K>,
  changed: Partial<Choices<K>> = {},
): Plan<K> => ({ kind, targetId, choices: { ...choices, ...changed } });
