import { literacyIn } from '../../rules/books/languages';
import { castObjections, castQuestions, isSecret, type Libram } from '../../rules/books/libram';
import { energySpent } from '../../rules/books/memory';
import { harmlessEnergy } from '../../rules/books/payment';
import { powerFor, settledPower } from '../../rules/books/power';
import { brokenRitualCost, ritualRules, ritualSeconds, ritualTarget } from '../../rules/books/ritual';
import { isOfClass, mechanicsOf } from '../../rules/books/spell';
import { succeeded } from '../../rules/dice';
import type { Payment } from '../../rules/energy';
import { castingObjections } from '../../rules/mana';
import { fingerprint } from '../../rules/words';
import { base, clamp, figure } from '../../rules/working';
import { boostLines } from '../body/spells-on';
import { libramOf } from '../model/books';
import type { Scene } from '../model/campaign';
import { gone } from '../model/objections';
import { type Attempt, backfireOf, type Procedure, type TaskKind, type TaskStage } from '../model/play';
import { targetingOf } from '../tasks/targeting';
import {
  castingChoices,
  circumstancesOf,
  energySourcesOf,
  isRolledByGm,
  lastingChoices,
  onSuccess,
  payForCasting,
  paymentOf,
  sizeObjections,
} from './casting';
import { asPlayed } from './custom-effects';
import { figuresOf, missilePoints } from './figures';
import { putAtHand, readerOf } from './shelf';

type Ritual = Attempt<'ritual'>;

/** Extra energy never overdraws FP: what was chosen last time shrinks to what there is, and HP burn only by choice. */
export function ritualEnergy(attempt: Ritual): { cost: number; energy: number; payment: Payment } {
  const { caster, target, choices } = attempt;
  const cost = choices.gm.cost ?? figuresOf(attempt, target.spell, choices).energy;
  const energy = clamp(
    harmlessEnergy(energySourcesOf(caster, choices)) + choices.hpBurned,
    cost,
    cost + choices.extraEnergy,
  );
  return { cost, energy, payment: paymentOf(attempt, choices, energy) };
}

const languageStage = (language: string, skill: number): TaskStage => ({
  type: 'roll',
  preliminary: true,
  key: 'language',
  basedOn: 'iq',
  label: `Read ${language}`,
  target: figure(base(language, skill, 'languages')),
  resolve(play, { outcome }) {
    if (!succeeded(outcome)) play.record({ is: 'language-fails' });
  },
});

function procedure(attempt: Ritual): Procedure {
  const { campaign, sheet, settings, target: libram, choices, begun } = attempt;
  const { mana } = campaign.header;
  const spell = asPlayed(campaign, libram.spell);
  const { cost, energy, payment } = ritualEnergy(attempt);
  const reading = literacyIn(sheet, libram.language);
  const languageSkill = typeof reading === 'number' ? reading : null;
  const figures = figuresOf(attempt, spell, choices);
  // A missile takes a minute a point, which is a second a point made into a ritual.
  const seconds =
    choices.gm.seconds ??
    ritualSeconds(isOfClass(spell, 'Missile') ? missilePoints(figures.amount) : figures.seconds, settings);

  const circumstances = circumstancesOf(attempt, spell, choices, payment);
  const growth = { secondsPerPoint: ritualSeconds(1, settings), stoneId: choices.stoneId };
  const success = { heldAs: libram.id, spell, figures, growth };
  const cast: TaskStage = {
    type: 'roll',
    key: 'cast',
    label: 'Cast',

    due: seconds,
    basedOn: 'iq',
    boosted: true,
    target: ritualTarget(
      {
        iq: sheet.iq,
        magery: figures.magery,
        power: powerFor(sheet, spell)?.name,
        languageSkill,
        boosts: boostLines(attempt, 'iq'),
      },
      libram.writerSkill,
      { cost, energy },
      circumstances,
      settings,
    ),
    rules: { ...ritualRules(mana, settings), alwaysBackfires: libram.quality === 'flawed' },
    secret: isSecret(libram),
    byGm: isRolledByGm(spell, choices),
    resolve(play, { outcome }) {
      putAtHand(attempt.caster, libram.id);
      payForCasting(
        play,
        attempt,
        choices,
        payment,
        settings.ritualSpendsAll ? energy : energySpent(spell, energy, outcome, settings),
      );
      if (outcome === 'critical-failure') return backfireOf(spell.name);
    },
  };
  return {
    title: `Ritual of ${spell.name}`,
    timed: true,
    stages: [...(languageSkill === null ? [] : [languageStage(libram.language, languageSkill)]), cast],

    objections: [
      ...(begun ? castingObjections(figures.magery, mana) : castObjections(readerOf(attempt), libram, mana, settings)),
      ...sizeObjections(attempt, spell, figures),
      ...(libram.materials && !choices.hasMaterials
        ? [{ is: 'needs-materials', materials: libram.materials } as const]
        : []),
    ],
    warnings: [
      ...(begun ? [] : castQuestions(readerOf(attempt), libram)),
      ...(libram.quality === 'flawed' ? [{ is: 'flawed-book' } as const] : []),
      ...(isOfClass(spell, 'Blocking') ? [{ is: 'too-slow-to-block' } as const] : []),
    ],
    payment,
    cost,
    seconds,
    spellsOn: circumstances.spellsOn,
    ...onSuccess(attempt, success),
    broken: (play, elapsed) =>
      payForCasting(play, attempt, choices, payment, brokenRitualCost(energy, elapsed, seconds, settings)),
  };
}

function ownBook({ campaign, caster }: Scene, id: string): Libram | undefined {
  const shelved = campaign.librams[id];
  return shelved?.ownerId === caster.id ? libramOf(shelved) : undefined;
}

/** All in a book that a ritual depends on. */
const contents = ({ spell, path, writerSkill, language, quality }: Libram): number =>
  fingerprint([mechanicsOf(spell), path, writerSkill, language, quality]);

export const ritual: TaskKind<'ritual'> = {
  find: ownBook,
  lost(scene, begun) {
    const book = ownBook(scene, begun.id);
    if (!book) return gone('book');
    return contents(book) === contents(begun) ? undefined : { is: 'book-changed' };
  },
  defaults: (scene, { spell }) => ({ extraEnergy: 0, hasMaterials: true, ...castingChoices(scene, spell) }),
  again: targetingOf,
  spell: ({ spell }) => spell,
  concerns: ({ id }) => [id],
  freezes: settledPower,
  remembers: {
    about: ({ id, spell }) => ({ id, facts: mechanicsOf(spell) }),
    keep: (attempt, stages) => ({ ...lastingChoices(attempt, stages), extraEnergy: attempt.choices.extraEnergy }),
  },
  procedure,
};
