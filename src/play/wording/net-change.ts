import { figureText } from '../../rules/working';
import { type Campaign, castersByName } from '../model/campaign';
import type { Caster } from '../model/caster';
import type { Fact, FactKey } from '../model/facts';
import { describeFacts } from './describe';
import { type Names, namesIn } from './names';

/** The facts that a caster's line of net change stands for. */
const SUMMED: FactKey[] = ['recovers', 'stone-recharges', 'kept-up'];

function changesOf(before: Caster, after: Caster, names: Names): string[] {
  const change = (name: string, from: number, to: number): string[] =>
    from === to ? [] : [`${name} ${figureText(from)} to ${figureText(to)}`];
  return [
    ...(['fp', 'hp', 'er'] as const).flatMap((pool) => change(names[pool], before[pool], after[pool])),
    ...after.stones.flatMap(({ id, name, charge }) =>
      change(name, before.stones.find((stone) => stone.id === id)?.charge ?? charge, charge),
    ),
  ];
}

/** What a passing of time has come to: a line for each caster whose pools have changed, and then whatever else happened. */
export function describeTimePassed(before: Campaign, after: Campaign, facts: Fact[]): string[] {
  const names = namesIn(after, before);
  const lines = castersByName(after).flatMap((caster) => {
    const changes = changesOf(before.casters[caster.id] ?? caster, caster, names);
    return changes.length ? `${caster.sheet.name}: ${changes.join(', ')}.` : [];
  });
  const isSummed = (fact: Fact): boolean =>
    SUMMED.includes(fact.is) || (fact.is === 'rest-ends' && fact.fp >= fact.full);
  return [
    ...lines,
    ...describeFacts(
      facts.filter((fact) => !isSummed(fact)),
      names,
    ),
  ];
}
