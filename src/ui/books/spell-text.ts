import { costOf, energyOf, notation, stepsOf } from '../../rules/books/cost';
import { costReduction } from '../../rules/books/memory';
import { powerFor } from '../../rules/books/power';
import { ritualSeconds } from '../../rules/books/ritual';
import { type BookSpell, isOfClass } from '../../rules/books/spell';
import { damageText } from '../../rules/dice';
import type { MemorisedSpell } from '../../rules/sheet';
import { span } from '../../rules/time';
import { readSeconds } from '../../rules/typed';
import { campaign, caster, settings } from '../../storage/store';

/** The cost as it would read on a spell list, less what high skill takes off. */
export function costText(spell: BookSpell, reduction = 0, magery: number | null = null): string {
  const cost = costOf(spell);
  const words = notation(spell.cost);
  const cut = (amount: number): number => Math.max(0, energyOf(spell, amount, 1) - reduction);
  if (cost.kind === 'unread' || cost.kind === 'units' || isOfClass(spell, 'Area'))
    return `${isOfClass(spell, 'Area') ? 'Base cost' : 'Cost'} ${words || 'set when cast'}${reduction ? `, less ${reduction}` : ''}`;
  if (cost.kind === 'listed') return `Cost ${[...new Set(cost.options.map(({ amount }) => cut(amount)))].join(' or ')}`;
  const { first = 0, last = Infinity } = stepsOf(spell, magery, settings()) ?? {};
  return `Cost ${cut(first)}${last === Infinity ? ' or more' : cut(last) > cut(first) ? ` to ${cut(last)}` : ''}`;
}

/** What a known spell costs this caster, here. */
export const knownText = (known: MemorisedSpell): string =>
  `Skill ${known.level} · ${costText(known.spell, costReduction(known, campaign().header.mana), powerFor(caster().sheet, known.spell)?.level)}`;

export function ritualText(spell: BookSpell): string {
  if (isOfClass(spell, 'Missile')) return `Missile · ${span(ritualSeconds(1, settings()))} a point`;
  const seconds = readSeconds(spell.time);
  return [costText(spell), seconds && `${span(ritualSeconds(seconds, settings()))} ritual`].filter(Boolean).join(' · ');
}

export const damageLine = ({ damage }: BookSpell): string =>
  damage
    ? `${damageText(damage)} ${damage.type}${damage.per ? ` for each ${damage.per > 1 ? `${damage.per} points` : 'point'}` : ''}`
    : '';
