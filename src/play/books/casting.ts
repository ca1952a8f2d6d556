import { missileLimit, stepsOf } from '../../rules/books/cost';
import { type EnergySources, paymentFor, shareOf } from '../../rules/books/payment';
import { powersOf } from '../../rules/books/power';
import {
  aboutSpell,
  aimedWith,
  type BookSpell,
  type Circumstances,
  doingOf,
  grantsAttack,
  isOfClass,
  isWeapon,
  takesRange,
} from '../../rules/books/spell';
import { countedDetails, PLAIN_SUBJECT, subjectLines } from '../../rules/books/subject';
import type { Payment, Powerstone } from '../../rules/energy';
import type { Result } from '../../rules/stage';
import { count } from '../../rules/words';
import { sum } from '../../rules/working';
import { pay } from '../body/energy';
import type { CastingChoices, Missile, Paying } from '../model/books';
import { type Scene, subjectName } from '../model/campaign';
import { asSubject, type Caster, reserveOf } from '../model/caster';
import type { Objection } from '../model/objections';
import type { Play } from '../model/play';
import type { Sequel } from '../model/procedure';
import { SOMEONE } from '../model/subject';
import type { FrozenFigures } from '../model/task';
import { castSpellOf } from './effects';
import { type Figures, isOnSelf, missilePoints } from './figures';

// What a ritual and a casting from memory have in common.

export const cheapestPaying = (caster: Caster): Paying => ({
  stoneId: caster.stones.toSorted((a, b) => b.charge - a.charge)[0]?.id ?? null,
  fromStone: null,
  hpBurned: 0,
});

const harms = (spell: BookSpell): boolean =>
  (doingOf(spell)?.effects ?? []).some(
    (effect) =>
      effect.kind === 'damage' || effect.kind === 'condition' || ('perLevel' in effect && Number(effect.perLevel) < 0),
  );

export const castingChoices = (caster: Caster, spell: BookSpell): CastingChoices => ({
  amount: null,
  castingSeconds: null,
  maintenance: null,
  duration: null,

  radius: 1,
  subject:
    spell.resistedBy ||
    aimedWith(spell) ||
    (spell.damage && !grantsAttack(spell)) ||
    harms(spell) ||
    isOfClass(spell, 'Melee') ||
    isOfClass(spell, 'Area')
      ? SOMEONE
      : asSubject(caster),
  yards: 0,
  spellsOn: null,
  ...PLAIN_SUBJECT,
  secretRoll: false,
  ...cheapestPaying(caster),
});

/** The choices that hurt, or that describe one moment, are left out. */
export const lastingChoices = ({
  amount,
  castingSeconds,
  maintenance,
  duration,
  radius,
  subject,
  yards,
}: CastingChoices): Partial<CastingChoices> => ({
  amount,
  castingSeconds,
  maintenance,
  duration,
  radius,
  subject,
  yards,
});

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

/** For the pad, which may be far from the choices. */
export const aimedAt = (scene: Scene, spell: BookSpell, choices: CastingChoices): string =>
  [
    isOfClass(spell, 'Area')
      ? `Radius ${choices.radius}`
      : !aimedWith(spell) && `On ${subjectName(scene.campaign, choices.subject)}`,
    needsRange(scene, spell, choices) && count(choices.yards, 'yard'),
  ]
    .filter(Boolean)
    .join(', ');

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

/** What a successful casting starts. A missile starts nothing until it is thrown. */
export const releaseAfter = (
  { subject }: CastingChoices,
  { heldAs, spell, figures }: Success,
  roll: Result,
): Sequel | undefined =>
  isOfClass(spell, 'Missile')
    ? undefined
    : {
        kind: 'release',
        target: { ...castSpellOf(spell, heldAs, figures, roll), sameTurn: true },
        choices: { subject },
      };

export function castSucceeds(
  play: Play,
  { caster, settings, choices }: Scene & FrozenFigures & { choices: CastingChoices },
  success: Success,
  roll: Result,
): Sequel | void {
  const { heldAs, spell, figures, growth } = success;
  const { amount, radius, magery, duration, maintenance } = figures;
  caster.books.untold = null;
  if (!isWeapon(spell) && !doingOf(spell) && play.taskId)
    caster.books.untold = {
      taskId: play.taskId,
      heldAs,
      amount,
      radius,
      duration,
      maintenance,
      subject: choices.subject,
    };
  if (!isOfClass(spell, 'Missile')) return releaseAfter(choices, success, roll);
  // One whose cost is fixed grows as any other does.
  const most = stepsOf(spell, magery, settings)?.last ?? Infinity;
  caster.books.missile = {
    spell,
    points: missilePoints(amount),
    limit: most < Infinity ? most : missileLimit(1, magery, settings),
    ...growth,
    ...(duration !== null && { lasts: { duration, maintenance } }),
  };
  play.announce({ is: 'missile-in-hand', spell: spell.name, points: caster.books.missile.points });
  play.record({ is: 'about-spell', about: aboutSpell(spell) });
}
