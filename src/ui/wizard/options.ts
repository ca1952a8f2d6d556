import type { Plan } from '../../play/tasks/plan';
import type { TaskState } from '../../play/tasks/state';
import { type Draft, draft } from '../../storage/drafts';

/** Changes some of a plan's choices. */
export type Choose<P extends Plan = Plan> = (choices: Partial<P>) => void;

export interface OptionsProps<Kind extends Plan['kind']> {
  plan: Extract<Plan, { kind: Kind }>;
  choose: Choose<Extract<Plan, { kind: Kind }>>;
  state: TaskState;
  /** How it would stand if these choices were made, for showing odds side by side. */
  stateWith: (choices: Partial<Extract<Plan, { kind: Kind }>>) => TaskState;
}

/** What a plan is about, so that its answers are offered again for the same thing. */
export function topicOf(plan: Plan): string {
  switch (plan.kind) {
    case 'draw':
      return `draw/${plan.spell.id}`;
    case 'activate':
    case 'study':
      return `${plan.kind}/${plan.parchment.id}`;
    case 'trigger':
      return `trigger/${plan.rune.id}`;
    case 'ritual':
      return `ritual/${plan.libram.id}`;
    case 'memory':
      return `memory/${plan.known.id}`;
    case 'release':
      return `${plan.spell.aimed ? 'aim' : 'release'}/${plan.spell.name}`;
    default:
      return plan.kind;
  }
}

export const answersFor = (casterId: string, plan: Plan): Draft<Partial<Plan>> =>
  draft(`answers/${casterId}/${topicOf(plan)}`);

/** Choices that hurt, cost points or describe one moment are never carried over to next time. */
const ONCE_ONLY = [
  'gm',
  'hpBurned',
  'fromStone',
  'stoneId',
  'permanent',
  'spellsOn',
  'resistance',
  'size',
  'hasMaterials',
  'place',
];

export function keepForNextTime(casterId: string, plan: Plan): void {
  const answers = answersFor(casterId, plan);
  const dropped = plan.kind === 'release' && !plan.spell.aimed ? [...ONCE_ONLY, 'subject'] : ONCE_ONLY;
  const all = Object.entries(answers.get() ?? {});
  const kept = all.filter(([key]) => !dropped.includes(key));
  if (kept.length < all.length) answers.set(kept.length ? Object.fromEntries(kept) : undefined);
}
