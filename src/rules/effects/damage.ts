import { type Damage, damageText, damageTotal } from '../dice';
import { field } from '../fields';
import { count } from '../words';
import { clamp } from '../working';
import { effectKind, FARTHEST } from './effect';

const MOST_AT_ONCE = 10_000;

const atLevel = ({ dice, adds }: Damage, level: number): Damage => ({
  dice: clamp(Math.floor(dice * level), 1, MOST_AT_ONCE),
  adds: Math.round(adds * level),
});

export const damage = effectKind({
  label: 'Damaging',
  hint: 'Dice for each level.',
  fields: {
    dice: field.amount(1, [1, MOST_AT_ONCE], 'Dice a level'),
    adds: field.amount(0, [-1_000_000, 1_000_000], 'Adds a level'),
    type: field.text('crushing', 'Damage type'),
    radius: field.amount(0, [0, FARTHEST], 'Radius in yards'),
  },
  describe: (effect, level) =>
    `${damageText(atLevel(effect, level))} ${effect.type}${effect.radius ? ` within ${count(effect.radius, 'yard')}` : ''}`.trim(),
  stage(effect, { level }) {
    const dice = atLevel(effect, level);
    const what =
      `${effect.type} damage${effect.radius ? ` to everyone within ${count(effect.radius, 'yard')}` : ''}`.trim();
    return {
      type: 'damage',
      key: 'damage',
      label: 'Damage',
      damage: dice,
      resolve: ({ total }) => ({ notes: [`${damageTotal(dice, total ?? 0)} ${what}.`] }),
    };
  },
});
