import { missileLimit, stepsOf } from '../../rules/books/cost';
import { type EnergySources, paymentFor, shareOf } from '../../rules/books/payment';
import { powersOf } from '../../rules/books/power';
import { type BookSpell, type Circumstances, isOfClass, takesRange } from '../../rules/books/spell';
import { countedDetails, PLAIN_SUBJECT, subjectLines } from '../../rules/books/subject';
import type { Payment, Powerstone } from '../../rules/energy';
import { type Result, type Stage, UNROLLED } from '../../rules/stage';
import { sum } from '../../rules/working';
import { pay } from '../body/energy';
import type { CastingChoices, Missile, Paying } from '../model/books';
import type { Scene } from '../model/campaign';
import { type Caster, reserveOf } from '../model/caster';
import type { Objection } from '../model/objections';
import type { Attempt, Play, Procedure, Sequel } from '../model/play';
import { SOMEONE } from '../model/subject';
import type { FrozenFigures } from '../model/task';
import { firstTargeting, lastingTargeting, targetingOf } from '../tasks/targeting';
import { asPlayed } from './custom-effects';
import { castBookSpell, subjectsTakenBy } from './effects';
import { type Figures, isOnSelf, missilePoints } from './figures';

// What a ritual and a casting from memory have in common.

export const cheapestPaying = (caster: Caster): Paying => ({
  stoneId: caster.stones.toSorted((a, b) => b.charge - a.charge)[0]?.id ?? null,
  fromStone: null,
  hpBurned: 0,
});

export const castingChoices = ({ campaign, caster }: Scene, held: BookSpell): CastingChoices => {
  const spell = asPlayed(campaign, held);
  const targeting = firstTargeting(caster, { ...subjectsTakenBy(spell), effects: spell.effects });
  return {
    amount: null,
    castingSeconds: null,
    maintenance: null,
    duration: null,
    radius: 1,
    // A spell that must touch is for someone else, whatever it does.
    ...(isOfClass(spell, 'Melee') ? { ...targeting, subjects: [SOMEONE] } : targeting),
    yards: 0,
    spellsOn: null,
    ...PLAIN_SUBJECT,
    secretRoll: false,
    ...cheapestPaying(caster),
  };
};

/** The choices that hurt, or that describe one moment, are left out. */
export function lastingChoices(
  { campaign, choices, target }: Attempt<'ritual' | 'memory'>,
  stages: Stage[],
): Partial<CastingChoices> {
  const { amount, castingSeconds, maintenance, duration, radius, yards } = choices;
  const targeting = lastingTargeting(campaign, choices, asPlayed(campaign, target.spell).effects, stages);
  return { amount, castingSeconds, maintenance, duration, radius, yards, ...targeting };
}

export const stoneOf = (caster: Caster, choices: Paying): Powerstone | undefined =>
  caster.stones.find(({ id }) => id === choices.stoneId);

export const energySourcesOf = (caster: Caster, choices: Paying): EnergySources => ({
  fp: caster.fp,
  fullFp: caster.sheet.fp,
  hp: caster.hp,
  er: reserveOf(caster),
  stone: stoneOf(caster, choices)?.charge ?? 0,
});

export const paymentOf = ({ caster, campaign }: Scene, choices: Paying, energy: number): Payment => ({
  ...paymentFor(energy, energySourcesOf(caster, choices), { stone: choices.fromStone, hp: choices.hpBurned }),
  refunded: campaign.header.mana === 'very-high' && powersOf(caster.sheet).length > 0,
});

const spellsOn = ({ caster }: Scene, choices: CastingChoices): number =>
  choices.spellsOn ??
  sum(caster.effects.filter((effect) => effect.spellOn).map(({ concentration }) => (concentration ? 3 : 1)));

export const isRolledByGm = (spell: BookSpell, { secretRoll }: CastingChoices): boolean =>
  secretRoll && isOfClass(spell, 'Information');

export const needsRange = (scene: Scene, spell: BookSpell, choices: CastingChoices): boolean =>
  takesRange(spell) && (!isOnSelf(scene, choices) || isOfClass(spell, 'Area'));

export const circumstancesOf = (
  scene: Scene,
  spell: BookSpell,
  choices: CastingChoices,
  payment: Payment,
): Circumstances => ({
  mana: scene.campaign.header.mana,
  yards: needsRange(scene, spell, choices) ? choices.yards : 0,
  spellsOn: spellsOn(scene, choices),
  hpBurned: payment.hp,
  subject: subjectLines(spell, countedDetails(spell, isOnSelf(scene, choices), choices)),
});

export function sizeObjections(
  { caster, settings }: Scene & FrozenFigures,
  spell: BookSpell,
  { amount, magery }: Figures,
): Objection[] {
  const most = stepsOf(spell, magery, settings)?.last ?? Infinity;
  const isMissile = isOfClass(spell, 'Missile');
  return [
    ...(caster.books.missile ? [{ is: 'missile-in-hand', spell: caster.books.missile.spell.name } as const] : []),
    ...(amount > most ? [{ is: 'too-much-energy', most, isMissile } as const] : []),
  ];
}

/** Pays as much of a casting's payment as has fallen due. */
export const payForCasting = (play: Play, scene: Scene, choices: Paying, payment: Payment, energy: number): void =>
  pay(play, scene.caster, { ...payment, ...shareOf(payment, energy) }, choices.stoneId);

export interface Success {
  /** The id of the libram or the known spell, which outlasts a change of name. */
  heldAs: string;
  spell: BookSpell;
  figures: Figures;
  /** For a missile that grows further. */
  growth: Pick<Missile, 'secondsPerPoint' | 'stoneId'>;
}

function missileOf(
  { settings, choices }: Attempt<'ritual' | 'memory'>,
  { heldAs, spell, figures, growth }: Success,
): Missile {
  const { amount, radius, magery, duration, maintenance } = figures;
  // One whose cost is fixed grows as any other does.
  const most = stepsOf(spell, magery, settings)?.last ?? Infinity;
  return {
    spell,
    heldAs,
    points: missilePoints(amount),
    limit: most < Infinity ? most : missileLimit(1, magery, settings),
    radius,
    targeting: targetingOf(choices),
    ...growth,
    ...(duration !== null && { lasts: { duration, maintenance } }),
  };
}

export const throwing = ({ spell, heldAs, points, lasts, radius, targeting }: Missile): Sequel => ({
  kind: 'release',
  target: {
    ...castBookSpell(spell, heldAs, { amount: points, radius, duration: null, maintenance: null, ...lasts }, UNROLLED),
    about: '',
    takes: 1,
  },
  choices: targeting,
});

/** What a successful casting leads to and does. A missile is held, and starts nothing until it is thrown. */
export function onSuccess(
  attempt: Attempt<'ritual' | 'memory'>,
  success: Success,
): Pick<Procedure, 'leadsTo' | 'finish'> {
  const { heldAs, spell, figures } = success;
  if (isOfClass(spell, 'Missile'))
    return {
      leadsTo: () => throwing(missileOf(attempt, success)),
      finish(play) {
        const missile = (attempt.caster.books.missile = missileOf(attempt, success));
        play.announce({ is: 'missile-in-hand', spell: spell.name, points: missile.points });
      },
    };
  const leadsTo = (roll: Result): Sequel => ({
    kind: 'release',
    target: { ...castBookSpell(spell, heldAs, figures, roll), sameTurn: true },
    choices: targetingOf(attempt.choices),
  });
  return { leadsTo, finish: (_, roll) => leadsTo(roll) };
}
