import type { Around } from '../converters';
import { allConverted } from '../saved-data';
import type { Converters3 } from './format-2';

interface Piece2 {
  id: string;
}
interface Plan2 {
  kind: string;
  targetId: string;
  target?: object;
}
interface Caster2 {
  id: string;
  desk: unknown;
  ready: Piece2[];
  carried: Piece2[];
  tasks: Plan2[];
}

const holds = (caster: Partial<Caster2> | null, id: string): boolean =>
  [caster?.ready, caster?.carried].flat().some((piece) => piece?.id === id);

/** Format 1 could leave two casters with one parchment's id. The first keeps it. */
function ownId(id: string, casterId: string, { casters }: Around): string {
  const holders = (casters as (Caster2 | null)[]).filter((caster) => holds(caster, id));
  const place = holders.findIndex((holder) => holder?.id === casterId);
  return place > 0 ? `${id}.held-${place}` : id;
}

function plan3(plan: Plan2, casterId: string, around: Around): Plan2 {
  if (plan.kind !== 'activate' && plan.kind !== 'study') return plan;
  const id = ownId(plan.targetId, casterId, around);
  return { ...plan, targetId: id, ...(plan.target && { target: { ...plan.target, id } }) };
}

export const casters3: Converters3 = {
  caster({ desk, ...caster }: Caster2, around) {
    const own = (piece: Piece2): Piece2 => ({ ...piece, id: ownId(piece.id, caster.id, around) });
    // A damaged list is passed on, and must not keep the rest of the caster in the old format.
    const each = <T>(list: T[], convert: (item: T) => T): unknown => allConverted(list, convert);
    return {
      ...caster,
      booksAtHand: desk,
      recentSpells: [],
      followed: null,
      ready: each(caster.ready, own),
      carried: each(caster.carried, own),
      tasks: each(caster.tasks, (task) => plan3(task, caster.id, around)),
    };
  },
  step: (step: { rolled: { casterId: string; plan: Plan2 } | null }, around) =>
    step.rolled
      ? { ...step, rolled: { ...step.rolled, plan: plan3(step.rolled.plan, step.rolled.casterId, around) } }
      : step,
};
