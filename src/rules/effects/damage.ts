import { DAMAGE_TYPES, typeText } from '../damage-types';
import { type Damage, damageText, succeeded } from '../dice';
import { field, type ValuesOf } from '../fields';
import { blastAt, damageOf, injuryOf, poolHurtBy } from '../injury';
import { type Question, type Result, UNROLLED } from '../stage';
import { DAY, span } from '../time';
import { capitalised, count, listed } from '../words';
import { clamp } from '../working';
import { type Consequence, defence, type EffectContext, effectKind, FARTHEST, FOR_EVER, UNKEPT } from './effect';
import { attackRange } from './questions';

const MOST_AT_ONCE = 10_000;

const FIELDS = {
  dice: field.amount(1, [0, MOST_AT_ONCE], 'Dice', 'With none, it does its adds alone.'),
  adds: field.amount(0, [-1_000_000, 1_000_000], 'Adds'),
  perLevel: field.toggle(true, 'So much for each level'),
  type: field.choice('crushing', DAMAGE_TYPES, 'Damage type'),
  called: field.text('', 'Which is called', 'Such as freezing. Empty: by its type.'),
  radius: field.amount(0, [0, FARTHEST], 'Radius in yards'),
  halfBeyond: field.optional([1, FARTHEST], 'Halved from, in yards', 'Empty: it never is.'),
  armorDivisor: field.amount(1, [0.1, 1000, 'fraction'], 'Armor divisor'),
  explosive: field.toggle(false, 'It explodes'),
  ignoresDr: field.toggle(false, 'It ignores DR'),
  noWounding: field.toggle(false, 'It injures no one'),
  cycles: field.amount(1, [1, 1000, 'steps'], 'Times that it is rolled in all'),
  interval: field.amount(1, [1, 3650 * DAY, 'seconds'], 'Time between those rolls'),
};
type Damaging = ValuesOf<typeof FIELDS>;

/** What a hit came to. `damage` is null for one that was defended. */
export interface Hit {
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
  const divisor = effect.armorDivisor === 1 ? '' : ` (${effect.armorDivisor})`;
  return `${dice.dice ? damageText(dice) : dice.adds}${divisor} ${typeText(effect)}`;
}

/** A caster at the table always takes an injury, through the DR that they were last said to wear. */
const drQuestion = ({ body }: EffectContext): Question => ({
  key: 'dr',
  label: body ? 'DR worn, besides any spell’s' : 'DR',
  initial: body ? body.worn : NOT_KNOWN,
  among: [body ? 0 : NOT_KNOWN, 1000],
  text: (dr) => (dr === NOT_KNOWN ? '?' : String(dr)),
  perSubject: true,
  minor: 'DR',
});

const FROM_THE_BLAST: Question = {
  key: 'fromBlast',
  label: 'Yards from the blast',
  initial: 1,
  among: [1, 1000],
  perSubject: true,
};

/** An explosion is whole only for whoever it strikes. */
const isNearby = ({ explosive }: Damaging, { hasLanded }: EffectContext): boolean => explosive && hasLanded;

function hitOf(effect: Damaging, context: EffectContext, total: number, halved: boolean): Hit & { damage: number } {
  const { body, hasSubject, running, answer } = context;
  const whole = damageOf(total + atLevel(effect, context.level).adds, effect.type, halved);
  const damage = isNearby(effect, context) ? blastAt(whole, answer(FROM_THE_BLAST)) : whole;
  const worn = answer(drQuestion(context));
  const dr = effect.ignoresDr ? 0 : Math.max(0, worn) + (body?.dr(effect) ?? 0);
  const isKnown = body !== null || worn !== NOT_KNOWN || effect.ignoresDr || effect.noWounding;
  return {
    damage,
    injury: isKnown ? injuryOf({ ...effect, damage }, dr) : null,
    dr,
    nearby: effect.explosive && !context.hasLanded ? [1, 2, 3].map((yards) => blastAt(damage, yards)) : [],
    who: hasSubject ? 'subject' : running ? 'crossing' : 'area',
  };
}

function hitText(
  { damage, injury, dr, nearby, who }: Hit,
  effect: Damaging,
  subject: string,
  readOut: boolean,
): string {
  if (damage === null) return `${capitalised(subject)} defends, and takes nothing.`;
  const taker = {
    subject: capitalised(subject),
    area: effect.radius ? `Everyone within ${count(effect.radius, 'yard')}` : 'Everyone in it',
    crossing: 'Whoever crosses it or stays in it',
  }[who];
  const divided = effect.armorDivisor === 1 ? '' : ` divided by ${effect.armorDivisor}`;
  // A player's own phone knows their DR.
  const unmet = divided ? `, against DR${divided}` : readOut ? ', before DR' : '';
  const through = `: ${injury || 'no'} injury${dr ? ` through DR ${dr}${divided}` : ''}`;
  const armour = injury === null ? unmet : dr || injury !== damage ? through : '';
  const others = nearby.flatMap((taken, index) =>
    taken ? `${taken} at ${index ? `${index + 1} yards` : 'a yard'}` : [],
  );
  return `${taker} takes ${damage} ${typeText(effect)}${effect.ignoresDr ? ', ignoring DR' : ''}${armour}.${others.length ? ` Anyone else takes ${listed(others)}.` : ''}`;
}

export const damage = effectKind({
  label: 'Damaging',
  hint: 'Dice of damage, and the injury that they do.',
  fields: FIELDS,
  hasSubject: true,
  harms: () => true,
  brief: (effect, level) => `${diceText(effect, level)}${effect.explosive ? ', exploding' : ''}`,
  describe: (effect, level, others) =>
    [
      diceText(effect, level) + (effect.radius ? ` within ${count(effect.radius, 'yard')}` : ''),
      effect.explosive && 'exploding',
      effect.ignoresDr && 'ignoring DR',
      effect.noWounding && 'injuring no one',
      effect.cycles > 1 && `${effect.cycles} times, ${span(effect.interval)} apart`,
      effect.halfBeyond &&
        others.some(({ kind }) => kind === 'aim') &&
        `halved from ${count(effect.halfBeyond, 'yard')}`,
    ]
      .filter(Boolean)
      .join(', '),
  stage(effect, context) {
    const dice = atLevel(effect, context.level);
    const wasAimed = context.earlier.includes('aim') && context.results.aim?.target !== 0;
    const halved = wasAimed && context.answer(attackRange(context.effects)) >= (effect.halfBeyond ?? Infinity);
    const hit = (total: number): Hit & { damage: number } => hitOf(effect, context, total, halved);
    const common = {
      key: 'damage',
      shared: true,
      asks: [
        ...(isNearby(effect, context) ? [FROM_THE_BLAST] : []),
        ...(context.hasSubject && !effect.ignoresDr && !effect.noWounding ? [drQuestion(context)] : []),
      ],
      orElse: defence(context),
      resolve({ total, outcome }: Result): Consequence<Hit> {
        const figures = hit(total ?? 0);
        if (!succeeded(outcome)) return { figures: { ...figures, damage: null } };
        return { figures, injury: { amount: figures.injury ?? 0, pool: poolHurtBy(effect) } };
      },
    };
    if (!dice.dice) {
      const label = `Deal ${hit(0).damage} ${typeText(effect)}`;
      return { ...common, type: 'tap', label, ...(!common.orElse && { settled: UNROLLED }) };
    }
    return {
      ...common,
      type: 'damage',
      label: halved ? 'Damage, halved' : 'Damage',
      damage: dice,
      verdictOf(total) {
        const { damage, injury } = hit(total);
        return `${damage} damage${injury === null || injury === damage ? '' : `, ${injury} injury`}`;
      },
    };
  },
  finish(effect, { level }) {
    const { cycles, interval } = effect;
    if (cycles < 2) return {};
    const again = { ...effect, kind: 'damage', cycles: 1, explosive: false };
    const offer = { label: 'Roll damage', effects: [again], onSubject: true, every: interval, uses: cycles - 1 };
    const detail = `${diceText(effect, level)} every ${span(interval)}`;
    return { lasts: { ...UNKEPT, seconds: FOR_EVER, detail, offer } };
  },
  keyFigure: ({ damage, who }: Hit, { ignoresDr, noWounding }) =>
    damage === null ? undefined : { figure: damage, takesDr: who === 'subject' && !ignoresDr && !noWounding },
  describeResult: (hit: Hit, effect, { subject, readOut }) => hitText(hit, effect, subject, readOut),
});
