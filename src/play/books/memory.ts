import { costReduction, energySpent, memoryTarget } from '../../rules/books/memory';
import { castingObjections } from '../../rules/mana';
import { type Attempt, backfireOf, type Procedure, type TaskKind, type TaskStage } from '../tasks/procedure';
import {
  castingChoices,
  castingQuestions,
  castSucceeds,
  circumstancesOf,
  fullCostOf,
  lastingChoices,
  missileObjections,
  payForCasting,
  paymentOf,
} from './casting';

function procedure(attempt: Attempt<'memory'>): Procedure {
  const { caster, campaign, sheet, settings, target: known, choices, startedAt } = attempt;
  const { mana } = campaign.header;
  const { spell } = known;
  const reduction = costReduction(known, mana);
  const cost = choices.gm.cost ?? Math.max(0, fullCostOf(spell, choices) - reduction);
  const payment = paymentOf(caster, choices, cost);
  const seconds = choices.gm.seconds ?? choices.castingSeconds ?? 1;
  const circumstances = circumstancesOf(
    attempt,
    spell,
    choices,
    payment,
    Math.max(campaign.clock, startedAt + seconds),
  );
  const cast: TaskStage = {
    type: 'roll',
    key: 'cast',
    label: 'Cast',
    basedOn: 'iq',
    due: seconds,
    target: memoryTarget(known, circumstances, settings),
    rules: { failuresAreCritical: mana === 'very-high' },
    resolve(play, { outcome }) {
      // Home shows the end of the list.
      caster.sheet.spells.sort((a, b) => Number(a.id === known.id) - Number(b.id === known.id));
      if (reduction && choices.gm.cost === null) play.note(`High skill takes ${reduction} off the cost.`);
      payForCasting(play, attempt, choices, payment, energySpent(spell, cost, outcome, settings));
      if (outcome === 'critical-failure') return backfireOf(spell.name);
    },
  };
  return {
    title: `Cast ${spell.name}`,
    timed: true,
    stages: [cast],
    questions: castingQuestions(spell, choices),
    objections: [
      ...(settings.libramsOnly ? ['In this campaign, librams are the only way to cast.'] : []),
      ...castingObjections(sheet.magery, mana),
      ...missileObjections(attempt, spell, choices),
    ],
    payment,
    cost,
    seconds,
    spellsOn: circumstances.spellsOn,
    finish: (play, result) => castSucceeds(play, attempt, known.id, spell, choices, result, reduction),
    broken: (play) => play.note('It costs nothing.'),
  };
}

export const memory: TaskKind<'memory'> = {
  find: ({ caster }, id) => caster.sheet.spells.find((known) => known.id === id),
  defaults: ({ caster }, { spell }) => castingChoices(caster, spell),
  memory: { about: ({ id, spell }) => ({ id, facts: spell }), keep: ({ choices }) => lastingChoices(choices) },
  procedure,
};
