import { costReduction, energySpent, memoryTarget, secondsAtSkill } from '../../rules/books/memory';
import { powerObjections } from '../../rules/books/power';
import { grimoireObjections, mechanicsOf } from '../../rules/books/spell';
import { growthOf } from '../../rules/books/timing';
import { lacksOf } from '../../rules/books/typed-spell';
import { type Attempt, backfireOf, type Procedure, type TaskKind, type TaskStage } from '../model/play';
import { targetingOf } from '../tasks/targeting';
import {
  castingChoices,
  circumstancesOf,
  isRolledByGm,
  lastingChoices,
  onSuccess,
  payForCasting,
  paymentOf,
  sizeObjections,
} from './casting';
import { asPlayed } from './custom-effects';
import { type Figures, figuresOf } from './figures';

/** The spell's figures at this caster's skill. */
export function memoryFigures(attempt: Attempt<'memory'>): Figures {
  const { campaign, target: known, choices } = attempt;
  const figures = figuresOf(attempt, asPlayed(campaign, known.spell), choices);
  const cut = (energy: number): number => Math.max(0, energy - costReduction(known, campaign.header.mana));
  return {
    ...figures,
    energy: cut(figures.energy),
    maintenance: figures.maintenance && cut(figures.maintenance),
    seconds: secondsAtSkill(known, figures.seconds, campaign.header.mana),
  };
}

/** What the spell lacks, at its first casting. One that has been cast before has last time's answers. */
export const stillToSay = (attempt: Attempt<'memory'>): ReturnType<typeof lacksOf> => {
  const { begun, caster, target } = attempt;
  return begun || caster.answers.some(({ about }) => about === target.id) ? [] : lacksOf(target.spell);
};

function procedure(attempt: Attempt<'memory'>): Procedure {
  const { caster, campaign, settings, target: known, choices } = attempt;
  const { mana } = campaign.header;
  const spell = asPlayed(campaign, known.spell);
  const lacks = stillToSay(attempt);
  const reduction = costReduction(known, mana);
  const figures = memoryFigures(attempt);
  const cost = choices.gm.cost ?? figures.energy;
  const payment = paymentOf(attempt, choices, cost);
  const seconds = choices.gm.seconds ?? figures.seconds;
  const circumstances = circumstancesOf(attempt, spell, choices, payment);
  const success = {
    heldAs: known.id,
    spell,
    figures,
    growth: { secondsPerPoint: 1 / growthOf(spell, figures.magery) },
  };
  const cast: TaskStage = {
    type: 'roll',
    key: 'cast',
    label: 'Cast',

    basedOn: 'iq',
    due: seconds,
    target: memoryTarget(known, circumstances, settings),
    rules: { failuresAreCritical: mana === 'very-high' },
    byGm: isRolledByGm(spell, choices),
    resolve(play, { outcome }) {
      if (reduction && choices.gm.cost === null) play.record({ is: 'skill-cuts-cost', by: reduction });
      payForCasting(play, attempt, choices, payment, energySpent(spell, cost, outcome, settings));
      if (outcome === 'critical-failure') return backfireOf(spell.name);
    },
  };
  return {
    title: `Cast ${spell.name}`,
    timed: true,
    stages: [cast],

    objections: [
      ...(settings.libramsOnly ? [{ is: 'librams-only' } as const] : []),
      ...grimoireObjections(settings, spell),
      ...powerObjections(caster.sheet, figures.magery, mana),
      ...sizeObjections(attempt, spell, figures),
    ],
    questions: lacks.length ? [{ is: 'say-first', lacks }] : [],
    payment,
    ...(!lacks.includes('cost') && { cost }),
    seconds,
    spellsOn: circumstances.spellsOn,
    ...onSuccess(attempt, success),
    broken: (play) => play.record({ is: 'costs-nothing' }),
  };
}

export const memory: TaskKind<'memory'> = {
  find: ({ caster }, id) => caster.sheet.spells.find((known) => known.id === id),
  defaults: (scene, { spell }) => castingChoices(scene, spell),
  again: targetingOf,
  spell: ({ spell }) => spell,
  remembers: {
    about: ({ id, spell }) => ({ id, facts: mechanicsOf(spell) }),
    keep: lastingChoices,
  },
  procedure,
};
