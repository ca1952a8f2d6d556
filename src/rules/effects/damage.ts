import { type Damage, damageText, succeeded } from '../dice';
import { field, type ValuesOf } from '../fields';
import { blastAt, damageOf, injuryOf } from '../injury';
import type { Question, Result } from '../stage';
import { capitalised, count, listed } from '../words';
import { clamp } from '../working';
import { attackRange, type Consequence, defence, effectKind, FARTHEST, type Moment } from './effect';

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

const FIELDS = {
  dice: field.amount(1, [0, MOST_AT_ONCE], 'Dice', 'With none, it does its adds alone.'),
  adds: field.amount(0, [-1_000_000, 1_000_000], 'Adds'),
  perLevel: field.toggle(true, 'So much for each level'),
  type: field.text('crushing', 'Damage type'),
  radius: field.amount(0, [0, FARTHEST], 'Radius in yards'),
  halfBeyond: field.optional([1, FARTHEST], 'Halved from, in yards', 'Empty: it never is.'),
  armorDivisor: field.amount(1, [0.1, 1000, 'fraction'], 'Armor divisor'),
  explosive: field.toggle(false, 'It explodes'),
};

type Damaging = ValuesOf<typeof FIELDS>;

/** What a hit came to. `damage` is null for one that was defended. */
interface Hit {
  damage: number | null;
  /** Null where nobody has said what DR stands in the way. */
  injury: number | null;
  dr: number;
  /** An explosion's, at a yard, two and three. */
  nearby: number[];
  who: 'subject' | 'area' | 'crossing';
}

const NOT_KNOWN = -1;

function atLevel({ dice, adds, perLevel }: Damaging, level: number): Damage {
  const times = perLevel ? level : 1;
  return { dice: dice && clamp(Math.floor(dice * times), 1, MOST_AT_ONCE), adds: Math.round(adds * times) };
}

function diceText(effect: Damaging, level: number): string {
  const dice = atLevel(effect, level);
  return `${dice.dice ? damageText(dice) : dice.adds}${effect.armorDivisor === 1 ? '' : ` (${effect.armorDivisor})`}`;
}

/** A caster at the table always takes an injury, so their own armour is asked for in plain sight. */
const drQuestion = ({ patient }: Moment): Question => ({
  key: 'dr',
  label: patient ? 'DR worn, besides any spell’s' : 'Subject’s DR',
  initial: patient ? 0 : NOT_KNOWN,
  among: [patient ? 0 : NOT_KNOWN, 1000],
  text: (dr) => (dr === NOT_KNOWN ? '?' : String(dr)),
  minor: patient ? undefined : 'DR',
});

function hitOf(effect: Damaging, moment: Moment, total: number, halved: boolean): Hit & { damage: number } {
  const { patient, named, running } = moment;
  const damage = damageOf(total + atLevel(effect, moment.level).adds, effect.type, halved);
  const worn = moment.answer(drQuestion(moment));
  const dr = Math.max(0, worn) + (patient?.dr(effect.type) ?? 0);
  return {
    damage,
    injury: patient || worn !== NOT_KNOWN ? injuryOf({ ...effect, damage }, dr) : null,
    dr,
    nearby: effect.explosive ? [1, 2, 3].map((yards) => blastAt(damage, yards)) : [],
    who: named || !effect.radius ? 'subject' : running ? 'crossing' : 'area',
  };
}

function consequenceOf({ type, armorDivisor }: Damaging, hit: Hit & { damage: number }): Consequence<Hit> {
  const reached = hit.who === 'subject' ? hit.nearby.map((damage, index) => [index + 1, damage]) : [[0, hit.damage]];
  return {
    figures: hit,
    injury: { amount: hit.injury ?? 0, type },
    splash: reached.flatMap(([yards = 0, damage]) => (damage ? { yards, blow: { damage, type, armorDivisor } } : [])),
  };
}

function hitText(
  { damage, injury, dr, nearby, who }: Hit,
  { radius, type, armorDivisor }: Damaging,
  subject: string,
): string {
  if (damage === null) return 'The attack is defended, and does nothing.';
  const taker = {
    subject: capitalised(subject),
    area: `Everyone within ${count(radius, 'yard')}`,
    crossing: 'Whoever crosses it or stays in it',
  }[who];
  const divided = armorDivisor === 1 ? '' : ` divided by ${armorDivisor}`;
  const armour =
    injury === null
      ? divided && `, against DR${divided}`
      : dr || injury !== damage
        ? `: ${injury || 'no'} injury${dr ? ` through DR ${dr}${divided}` : ''}`
        : '';
  const others = nearby.flatMap((taken, index) =>
    taken ? `${taken} at ${index ? `${index + 1} yards` : 'a yard'}` : [],
  );
  return `${taker} takes ${damage} ${type || 'damage'}${armour}.${others.length ? ` Anyone else takes ${listed(others)}.` : ''}`;
}

export const damage = effectKind({
  label: 'Damaging',
  hint: 'Dice of damage, and the injury that they do.',
  fields: FIELDS,
  hasSubject: true,
  brief: (effect, level) =>
    [diceText(effect, level), SHORT_TYPES[effect.type] ?? effect.type, effect.explosive && 'ex']
      .filter(Boolean)
      .join(' '),
  describe: (effect, level, others) =>
    [
      `${diceText(effect, level)} ${effect.type}`.trim() +
        (effect.radius ? ` within ${count(effect.radius, 'yard')}` : ''),
      effect.explosive && 'exploding',
      effect.halfBeyond &&
        others.some(({ kind }) => kind === 'aim') &&
        `halved from ${count(effect.halfBeyond, 'yard')}`,
    ]
      .filter(Boolean)
      .join(', '),
  stage(effect, moment) {
    const dice = atLevel(effect, moment.level);
    const atRange = moment.earlier.includes('aim') && !moment.onSelf;
    const halved = atRange && moment.answer(attackRange(moment.effects)) >= (effect.halfBeyond ?? Infinity);
    const hit = (total: number): Hit & { damage: number } => hitOf(effect, moment, total, halved);
    const common = {
      key: 'damage',
      asks: [drQuestion(moment)],
      orElse: defence(moment),
      resolve: ({ total, outcome }: Result): Consequence<Hit> =>
        succeeded(outcome) ? consequenceOf(effect, hit(total ?? 0)) : { figures: { ...hit(0), damage: null } },
    };
    if (!dice.dice) return { ...common, type: 'tap', label: `Deal ${hit(0).damage} ${effect.type || 'damage'}` };
    return {
      ...common,
      type: 'damage',
      label: halved ? 'Damage, halved at this range' : 'Damage',
      damage: dice,
      verdictOf(total) {
        const { damage, injury } = hit(total);
        return `${damage} damage${injury === null || injury === damage ? '' : `, ${injury} injury`}`;
      },
    };
  },
  tell: (hit: Hit, effect, { subject }) => hitText(hit, effect, subject),
});
