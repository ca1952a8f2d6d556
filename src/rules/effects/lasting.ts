import { succeeded } from '../dice';
import { field, type ValuesOf } from '../fields';
import { marginOf } from '../resistance';
import { DAY, MINUTE, span } from '../time';
import { capitalised, count } from '../words';
import { base, figure } from '../working';
import {
  type EffectContext,
  effectKind,
  type EffectStage,
  FOR_EVER,
  type Offer,
  type SomeEffect,
  withAmount,
} from './effect';
import { scoreOf, scoreQuestion } from './questions';

const OFFERS = {
  nothing: 'Nothing more',
  damage: 'Hurts whoever crosses or stays',
  again: 'Hurts its subject again each second',
  attack: 'Attacks each turn, first as it is cast',
  granted: 'Grants an attack',
};

const FIELDS = {
  seconds: field.amount(3 * MINUTE, [1, 3650 * DAY, 'seconds'], 'Lasts'),
  dice: field.amount(0, [0, 20, 'steps'], 'Times a roll of so many dice'),
  endless: field.toggle(false, 'It has no end of its own'),
  until: field.text('', 'Until a roll against', 'Such as HT or Will. Empty: no roll ends it.'),
  grants: field.text('', 'Grants', '# stands for the amount, as in “+# Strength”.'),
  perLevel: field.amount(1, [0, 1000], 'Amount a level'),
  offers: field.choice('nothing', OFFERS, 'While it lasts', 'With the effects that follow this one in the list.'),
  asksHowLong: field.flag('Its book names no time, so each casting asks'),
  maintenance: field.optional([0, 1_000_000_000], 'Cost to keep it up', 'Empty: it cannot be.'),
  spellOn: field.toggle(false, '−1 to book spells while it is on'),
  concentration: field.toggle(false, 'It needs concentration: −3 in place of −1'),
};

type Lasts = ValuesOf<typeof FIELDS>;

/** On its own, without the comma that leads on to how long it lasts. */
const granted = ({ grants, perLevel }: Lasts, level: number): string =>
  withAmount(grants, perLevel, level).replace(/,$/, '');

function howLong({ seconds, dice, endless, until }: Lasts): string {
  const time = dice ? `for ${dice}d × ${span(seconds)}` : `for ${span(seconds)}`;
  if (until) return endless ? `until a roll against ${until}` : `${time} or until a roll against ${until}`;
  return endless ? 'until it is ended' : time;
}

function offerOf(effect: Lasts, { effects }: EffectContext): Offer | null {
  const own = effect as Lasts & SomeEffect;
  if (effect.offers === 'nothing')
    return effect.until ? { label: `Roll ${effect.until}`, effects: [own], onSubject: true } : null;
  const [again, crossed] = [effect.offers === 'again', effect.offers === 'damage'];
  const later = effects.slice(effects.indexOf(own) + 1);
  return later.length
    ? {
        label: crossed || again ? 'Roll damage' : 'Attack',
        effects: later,
        onSubject: again,
        ...(!crossed && { every: 1 }),
      }
    : null;
}

/** The roll that ends it: a caster's own attribute, or the score that the GM gives. */
function recovery({ until }: Lasts, { body, answer }: EffectContext): EffectStage<{ recovers: boolean }> {
  const score = scoreQuestion(until, scoreOf(body, until));
  return {
    type: 'roll',
    key: 'recover',
    label: 'Recover',
    target: figure(base(`Subject’s ${until}`, answer(score), 'resisting')),
    asks: [score],
    resolve: ({ outcome }) => ({ ends: succeeded(outcome), figures: { recovers: succeeded(outcome) } }),
  };
}

export const lasting = effectKind({
  label: 'Lasting',
  hint: 'It shows on the Table tab until it runs out.',
  fields: FIELDS,
  hasSubject: true,
  defers: ({ offers }) => offers !== 'nothing',
  brief: (effect, level) =>
    granted(effect, level) ||
    (effect.endless || effect.dice || effect.offers !== 'nothing' ? '' : span(effect.seconds)),
  describe(effect, level) {
    const { grants, perLevel, maintenance, offers } = effect;
    const kept =
      maintenance === null ? '' : `, and can be kept up for ${maintenance ? count(maintenance, 'point') : 'free'}`;
    return `${withAmount(grants, perLevel, level) || 'Lasts'} ${howLong(effect)}${kept}${offers === 'nothing' ? '' : `. ${OFFERS[offers]}`}`;
  },
  stage(effect, context) {
    const { dice, seconds } = effect;
    if (context.running) return recovery(effect, context);
    if (dice)
      return {
        type: 'damage',
        key: 'duration',
        shared: true,
        label: 'How long it lasts',
        damage: { dice, adds: 0 },
        verdictOf: (total) => span(total * seconds),
      };
    return undefined;
  },
  finish(effect, context) {
    const { seconds, dice, endless, maintenance, spellOn, concentration, offers } = effect;
    const { level, roll, earlier, results, suffix, running } = context;
    if (running) return {};
    return {
      goesOn: offers === 'attack',
      lasts: {
        seconds: endless ? FOR_EVER : seconds * ((dice && results[`duration${suffix}`]?.total) || 1),
        maintenance: endless ? null : maintenance,
        spellOn,
        concentration,
        margin: earlier.includes('resist') && roll.total !== null ? marginOf(roll.target, roll.total) : null,
        detail: granted(effect, level),
        offer: offerOf(effect, context),
      },
    };
  },
  describeResult: ({ recovers }: { recovers: boolean }, _, { subject }) =>
    `${capitalised(subject)} ${recovers ? 'recovers' : 'does not recover yet'}.`,
});
