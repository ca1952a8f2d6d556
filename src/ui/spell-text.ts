import { ritualSeconds } from '../rules/books/ritual';
import { type BookSpell, isOfClass } from '../rules/books/spell';
import { span } from '../rules/time';
import { settings } from '../storage/store';

export const costText = (spell: BookSpell): string => `Cost ${costRange(spell)}`;

export function costRange({ cost, maxCost, printed }: BookSpell): string {
  if (cost === null) return printed?.cost.replace(/[#*]/g, '') || 'asked when cast';
  return `${+cost.toFixed(3)}${maxCost === null ? '' : ` to ${maxCost}`}`;
}

export function ritualText(spell: BookSpell): string {
  if (isOfClass(spell, 'Missile')) return 'Missile · a minute a point';
  return [costText(spell), spell.seconds !== null && `${span(ritualSeconds(spell.seconds, settings()))} ritual`]
    .filter(Boolean)
    .join(' · ');
}

export const saysText = (printed: string | undefined): string | undefined =>
  printed ? `The spell says “${printed}”.` : undefined;
