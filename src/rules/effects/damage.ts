import { type Damage, damageText, damageTotal, succeeded } from '../dice';
import { field } from '../fields';
import { capitalised, count } from '../words';
import { clamp } from '../working';
import { defence, effectKind, FARTHEST, rangeQuestion } from './effect';

const MOST_AT_ONCE = 10_000;

const SHORT_TYPES: Record<string, string> = {
  burning: 'burn',
  corrosion: 'cor',
  crushing: 'cr',
  cutting: 'cut',
  fatigue: 'fat',
  impaling: 'imp',
  piercing: 'pi',
  toxic: 'tox',
};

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
    halfBeyond: field.optional([1, FARTHEST], 'Halved beyond, in yards', 'Empty: it never is.'),
  },
  hasSubject: true,
  brief: (effect, level) => `${damageText(atLevel(effect, level))} ${SHORT_TYPES[effect.type] ?? effect.type}`.trim(),
  describe: (effect, level) =>
    `${damageText(atLevel(effect, level))} ${effect.type}${effect.radius ? ` within ${count(effect.radius, 'yard')}` : ''}`.trim(),
  stage(effect, moment) {
    const dice = atLevel(effect, moment.level);
    const halved =
      moment.earlier.includes('aim') && moment.answer(rangeQuestion(null)) > (effect.halfBeyond ?? Infinity);
    const amountOf = (total: number): number => Math.floor(damageTotal(dice, total) / (halved ? 2 : 1));
    return {
      type: 'damage',
      key: 'damage',
      label: halved ? 'Damage, halved at this range' : 'Damage',
      damage: dice,
      orElse: defence(moment),
      amountOf,
      resolve: ({ total, outcome }) => ({ figures: { damage: succeeded(outcome) ? amountOf(total ?? 0) : null } }),
    };
  },
  tell: ({ damage }: { damage: number | null }, { radius, type }, { subject }) =>
    damage === null
      ? 'The attack is defended, and does nothing.'
      : `${radius ? `Everyone within ${count(radius, 'yard')}` : capitalised(subject)} takes ${damage} ${type || 'damage'}.`,
});
