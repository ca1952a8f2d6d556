import { costOf, labelOf, missileLimit, stepsOf } from '../../rules/books/cost';
import { paymentFor, type Purse, shareOf } from '../../rules/books/payment';
import { powersOf } from '../../rules/books/power';
import { aboutSpell, type BookSpell, type Circumstances, isOfClass, takesRange } from '../../rules/books/spell';
import { damageLevel } from '../../rules/books/timing';
import type { Payment, Powerstone } from '../../rules/energy';
import type { Result } from '../../rules/stage';
import { capitalised, count, fold } from '../../rules/words';
import { sum } from '../../rules/working';
import { type Scene, subjectIn, subjectName } from '../campaign';
import { asSubject, type Caster, reserveOf } from '../casters/caster';
import { pay } from '../casters/spending';
import { SOMEONE } from '../casters/subject';
import type { Play } from '../play';
import type { FrozenFigures } from '../tasks/plan';
import type { Sequel } from '../tasks/procedure';
import type { CastingChoices, Paying } from './belongings';
import { effectsOfSpell, type Figures, missilePoints } from './figures';

// What a ritual and a casting from memory have in common.

export const cheapestPaying = (caster: Caster): Paying => ({
  stoneId: caster.stones.toSorted((a, b) => b.charge - a.charge)[0]?.id ?? null,
  fromStone: null,
  hpBurned: 0,
});

export const castingChoices = (caster: Caster, spell: BookSpell): CastingChoices => ({
  amount: null,
  castingSeconds: null,
  maintenance: null,
  duration: null,
  power: null,
  radius: 1,
  subject:
    spell.resistedBy || spell.damage || isOfClass(spell, 'Melee') || isOfClass(spell, 'Area')
      ? SOMEONE
      : asSubject(caster),
  yards: 0,
  spellsOn: null,
  ...cheapestPaying(caster),
});

/** The choices that hurt, or that describe one moment, are left out. */
export const lastingChoices = ({
  amount,
  castingSeconds,
  maintenance,
  duration,
  power,
  radius,
  subject,
  yards,
}: CastingChoices): Partial<CastingChoices> => ({
  amount,
  castingSeconds,
  maintenance,
  duration,
  power,
  radius,
  subject,
  yards,
});

export const stoneOf = (caster: Caster, choices: Paying): Powerstone | undefined =>
  caster.stones.find(({ id }) => id === choices.stoneId);

export const purseOf = (caster: Caster, choices: Paying): Purse => ({
  fp: caster.fp,
  fullFp: caster.sheet.fp,
  hp: caster.hp,
  er: reserveOf(caster),
  stone: stoneOf(caster, choices)?.charge ?? 0,
});

export const paymentOf = ({ caster, campaign }: Scene, choices: Paying, energy: number): Payment => ({
  ...paymentFor(energy, purseOf(caster, choices), { stone: choices.fromStone, hp: choices.hpBurned }),
  refunded: campaign.header.mana === 'very-high' && powersOf(caster.sheet).length > 0,
});

const spellsOn = ({ caster, campaign }: Scene, choices: CastingChoices): number =>
  choices.spellsOn ??
  sum(
    caster.effects
      .filter((effect) => effect.spellOn && effect.endsAt > campaign.clock)
      .map(({ concentration }) => (concentration ? 3 : 1)),
  );

export const needsRange = ({ caster, campaign }: Scene, spell: BookSpell, choices: CastingChoices): boolean =>
  takesRange(spell) && (subjectIn(campaign, choices.subject).casterId !== caster.id || isOfClass(spell, 'Area'));

/** For the pad, which may be far from the choices. */
export const aimedAt = (scene: Scene, spell: BookSpell, choices: CastingChoices): string =>
  [
    isOfClass(spell, 'Area')
      ? `Radius ${choices.radius}`
      : !isOfClass(spell, 'Missile') && `On ${subjectName(scene.campaign, choices.subject)}`,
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
});

export function sizeObjections(
  { caster, settings }: Scene & FrozenFigures,
  spell: BookSpell,
  { amount, magery }: Figures,
): string[] {
  const most = stepsOf(spell, magery, settings)?.last ?? Infinity;
  const isMissile = isOfClass(spell, 'Missile');
  return [
    ...(caster.missile ? [`Throw or drop the ${caster.missile.spell.name} in hand first.`] : []),
    ...(amount > most ? [`${isMissile ? 'A missile holds' : 'It takes'} at most ${count(most, 'point')}.`] : []),
  ];
}

/** Pays as much of a casting's payment as has fallen due. */
export const payForCasting = (play: Play, scene: Scene, choices: Paying, payment: Payment, energy: number): void =>
  pay(play, scene, { ...payment, ...shareOf(payment, energy) }, choices.stoneId);

interface Success {
  /** The id of the libram or the known spell, which outlasts a change of name. */
  heldAs: string;
  spell: BookSpell;
  figures: Figures;
  /** For a missile that grows further. */
  secondsPerPoint: number;
}

export function castSucceeds(
  play: Play,
  { caster, settings, choices }: Scene & FrozenFigures & { choices: CastingChoices },
  success: Success,
  roll: Result,
): Sequel | void {
  const { heldAs, spell, figures, secondsPerPoint } = success;
  const { amount, radius, magery } = figures;
  if (isOfClass(spell, 'Missile')) {
    // One whose cost is fixed grows as any other does.
    const most = stepsOf(spell, magery, settings)?.last ?? Infinity;
    caster.missile = {
      spell,
      points: missilePoints(amount),
      secondsPerPoint,
      limit: most < Infinity ? most : missileLimit(1, magery, settings),
    };
    play.announce({ is: 'missile-in-hand', spell: spell.name, points: caster.missile.points });
    return play.tell({ is: 'about-spell', about: aboutSpell(spell) });
  }
  const onArea = isOfClass(spell, 'Area');
  const grants = [labelOf(costOf(spell), amount), onArea && `${radius}-yard radius`].filter(Boolean).join(', ');
  const untracked =
    figures.duration === null && /^(?!instant|-)./i.test(spell.duration) && `Duration: ${spell.duration}.`;
  const target = {
    name: spell.name,
    spellIds: [heldAs, bookSpellId(spell)],
    about: [figures.duration === null && grants && `${capitalised(grants)}.`, untracked, aboutSpell(spell)]
      .filter(Boolean)
      .join(' '),
    level: damageLevel(spell, amount),
    roll,
    skill: 0,
    destination: '',
    prepaid: null,
    onArea,
    effects: effectsOfSpell(spell, figures, grants, onArea ? radius : 0),
  };
  return { kind: 'release', target, choices: { subject: choices.subject } };
}

/** Book spells come from many files and phones, and only their names tell that two are the same. */
export const bookSpellId = ({ name }: { name: string }): string => `book/${fold(name)}`;
