import { perText } from '../../play/wording/books';
import { SPECIALTIES } from '../../rules/abilities';
import { costOf, energyOf, notation, stepsOf } from '../../rules/books/cost';
import { partsOfSpell } from '../../rules/books/effects';
import { costReduction } from '../../rules/books/memory';
import { powerFor } from '../../rules/books/power';
import { ritualSeconds } from '../../rules/books/ritual';
import { type BookSpell, isOfClass } from '../../rules/books/spell';
import { bookDiceText, readRanges } from '../../rules/books/weapon';
import type { MemorisedSpell } from '../../rules/sheet';
import { span } from '../../rules/time';
import { readSeconds } from '../../rules/typed';
import { capitalised, count } from '../../rules/words';
import { campaign, caster, currentCaster, settings } from '../../storage/store';

/** The energy as it would read on a spell list, less what high skill takes off. */
export function energyRange(spell: BookSpell, reduction: number, magery: number | null): string {
  const cost = costOf(spell);
  const cut = (amount: number): number => Math.max(0, energyOf(spell, amount, 1) - reduction);
  if (cost.kind === 'unread') return '?';
  const amounts = cost.kind === 'listed' ? cost.options.map(({ amount }) => amount) : [];
  const { first = Math.min(...amounts), last = Math.max(...amounts) } = stepsOf(spell, magery, settings()) ?? {};
  if (last === Infinity || isOfClass(spell, 'Area')) return `${cut(first)}+`;
  return cut(last) > cut(first) ? `${cut(first)}–${cut(last)}` : String(cut(first));
}

/** The same in words. A missile's limit follows the power of whoever is reading. */
export function costText(spell: BookSpell, reduction = 0): string {
  const cost = costOf(spell);
  const words = notation(spell.cost).replace(/\bper\+/i, 'per +');
  const cut = (amount: number): number => Math.max(0, energyOf(spell, amount, 1) - reduction);
  if (cost.kind === 'unread' || cost.kind === 'units' || isOfClass(spell, 'Area'))
    return `${isOfClass(spell, 'Area') ? 'Base cost' : 'Cost'} ${words || 'set when cast'}${reduction ? `, less ${reduction}` : ''}`;
  if (cost.kind === 'listed') return `Cost ${[...new Set(cost.options.map(({ amount }) => cut(amount)))].join(' or ')}`;
  const { first = 0, last = Infinity } = stepsOf(spell, powerOf(spell), settings()) ?? {};
  return `Cost ${cut(first)}${last === Infinity ? ' or more' : cut(last) > cut(first) ? ` to ${cut(last)}` : ''}`;
}

/** The level of the talent with which this phone's caster would cast a spell. */
export const powerOf = (spell: BookSpell): number | null =>
  (currentCaster() && powerFor(caster().sheet, spell)?.level) ?? null;

/** What a known spell costs this caster, here. */
export const knownCostText = (known: MemorisedSpell): string =>
  costText(known.spell, costReduction(known, campaign().header.mana));

export function ritualText(spell: BookSpell): string {
  if (isOfClass(spell, 'Missile')) return `Missile · ${span(ritualSeconds(1, settings()))} a point`;
  const seconds = readSeconds(spell.time);
  return [costText(spell), seconds && `${span(ritualSeconds(seconds, settings()))} ritual`].filter(Boolean).join(' · ');
}

export function damageLine(spell: BookSpell): string {
  const { damage } = partsOfSpell(spell);
  if (!damage) return '';
  const { armorDivisor, type, explosive, per, everySecond } = damage;
  const dice = `${bookDiceText(damage)}${armorDivisor === 1 ? '' : `(${armorDivisor})`}`;
  return [dice, explosive && 'explosive', type, perText(per), everySecond && 'each second'].filter(Boolean).join(' ');
}

/** What the range's text is read as. */
export function rangeText(range: string): string {
  const { half, max } = readRanges(range) ?? {};
  if (half === undefined) return `Range ${range}, for the table to work out`;
  return capitalised(
    [half && `half damage from ${count(half, 'yard')}`, max && `up to ${count(max, 'yard')}`]
      .filter(Boolean)
      .join(', '),
  );
}

export function attackText(spell: BookSpell): string {
  const { attack } = partsOfSpell(spell);
  if (!attack) return '';
  const how = attack.specialty ? `Innate Attack (${SPECIALTIES[attack.specialty]})` : 'Granted to the subject';
  return [how, attack.accuracy && `Acc ${attack.accuracy}`, rangeText(attack.range), attack.words]
    .filter(Boolean)
    .join(' · ');
}
