import { succeeded } from '../../rules/dice';
import { effectKindOf } from '../../rules/effects/table';
import { manaObjections } from '../../rules/mana';
import type { Question } from '../../rules/stage';
import { hardcore, knownTrigger, type SpellStanding, standingOf } from '../../rules/symbols/improvisation';
import { asDrawnBy, drawingObjections } from '../../rules/symbols/offer';
import { activation, drawing, lowestSkill, skillsFor } from '../../rules/symbols/skills';
import { designOf, type Inscription, type SymbolSpell } from '../../rules/symbols/spell';
import { tidyTrigger } from '../../rules/symbols/triggers';
import { levelled } from '../../rules/words';
import { pay } from '../body/energy';
import { identityOf, ownEnergy } from '../model/caster';
import type { Objection } from '../model/objections';
import type { Attempt, Procedure, TaskKind, TaskStage } from '../model/play';
import { detailsOf } from '../model/symbols';
import { chargePoints, overspending } from '../points/points';
import { activationStage } from './activate';
import { makeReady, parchmentWarnings, placeRune, runeWarnings, takesSlot } from './slots';

type Draw = Attempt<'draw'>;

export const inscribed = ({ sheet, target, choices }: Draw): Inscription => ({
  ...target,
  level: choices.level,
  trigger: tidyTrigger(choices.trigger) || knownTrigger(sheet, target),
});

export const standingFor = (attempt: Draw): SpellStanding =>
  standingOf(attempt.sheet, inscribed(attempt), attempt.target, attempt.settings);

function hardcoreStage(attempt: Draw): TaskStage & { fp: number } {
  const { sheet, settings, choices } = attempt;
  const rule = hardcore(sheet, inscribed(attempt), choices.extraFp, settings);
  const [target, fp] = [rule.target, choices.improvisingFp ?? rule.fp];
  return {
    type: 'roll',
    key: 'hardcore',
    label: 'Improvise',
    basedOn: 'will',
    target,
    rules: { strict: true },
    fp,
    resolve(play, { outcome }) {
      if (choices.improvisingFp !== null) play.record({ is: 'gm-improvising-cost', fp });
      if (outcome === 'critical-success' && settings.hardcoreRefund) play.record({ is: 'improvising-refunded' });
      else pay(play, attempt.caster, ownEnergy(attempt.caster, fp));
      if (!succeeded(outcome)) play.record({ is: 'improvising-fails', critical: outcome === 'critical-failure' });
    },
  };
}

function objectionsTo(attempt: Draw): Objection[] {
  const { sheet, settings, choices, target } = attempt;
  return [
    ...drawingObjections(sheet, inscribed(attempt), target, settings),
    ...overspending(attempt.caster, choices.permanent ? 1 : 0),
  ];
}

/** What a rune's maker is asked to pay in advance, if anything. */
export const prepayQuestion = (spell: SymbolSpell): Question | undefined =>
  spell.kind === 'rune'
    ? designOf(spell).effects.flatMap((effect) => effectKindOf(effect).prepay?.(effect) ?? [])[0]
    : undefined;

function procedure(attempt: Draw): Procedure {
  const { caster, campaign, sheet, settings, choices, results } = attempt;
  const { mana } = campaign.header;
  const spell = inscribed(attempt);
  const isRune = spell.kind === 'rune';
  const skills = skillsFor(sheet, spell);
  const drawn = drawing(skills, choices, settings);
  const seconds = choices.gm.seconds ?? drawn.seconds;
  const activates = isRune && settings.runeActivation === 'drawn';
  const activating = activation(skills, true, mana, settings);
  const fp = choices.gm.cost ?? activating.fp;
  const improvising = standingFor(attempt) === 'hardcore' ? [hardcoreStage(attempt)] : [];
  const prepay = prepayQuestion(spell);
  const prepaid = prepay ? (choices.prepaid ?? prepay.initial) : 0;
  const stillToPay = prepaid + (activates ? fp : 0) + (results.hardcore ? 0 : (improvising[0]?.fp ?? 0));

  const symbols = drawn.targets.map((target, index): TaskStage => ({
    type: 'roll',
    key: `symbol-${index}`,
    label: `Draw ${skills.symbols[index]?.name ?? ''}`,
    due: seconds,
    target,
    basedOn: 'iq',
    together: true,
    resolve(play, { outcome }) {
      if (!succeeded(outcome)) play.record({ is: 'spoiled', spell });
    },
  }));
  const last = activationStage(attempt, spell, { ...activating, fp, seconds: seconds + activating.seconds }, (play) => {
    play.record({ is: 'no-rune' });
  });
  const displacing = isRune ? (takesSlot(choices, settings) ? runeWarnings(attempt) : []) : parchmentWarnings(attempt);

  return {
    title: `${isRune ? 'Place' : 'Draw'} ${levelled(spell)}`,
    timed: true,
    stages: [...improvising, ...symbols, ...(activates ? [last] : [])],
    objections: [...objectionsTo(attempt), ...(activates ? manaObjections(mana) : [])],
    warnings: displacing,
    payment: ownEnergy(attempt.caster, stillToPay),
    cost: activates ? fp : undefined,
    seconds,
    finish(play, result) {
      const piece = { id: play.newId(), spell, maker: identityOf(caster) };
      if (!isRune) return makeReady(play, attempt, { ...piece, revision: 0, unread: false });
      const { permanent } = choices;
      if (prepaid) pay(play, attempt.caster, ownEnergy(attempt.caster, prepaid));
      if (permanent) {
        play.record({ is: 'made-permanent' });
        chargePoints(play, caster.id, 1);
      }
      placeRune(play, attempt, {
        ...piece,
        ...detailsOf(choices),
        permanent,
        activation: activates ? result : null,
        lowestSkill: lowestSkill(skills),
        armedAt: campaign.clock,
        prepaid,
      });
    },
    broken: (play) => play.record({ is: 'only-time-lost' }),
  };
}

export const draw: TaskKind<'draw'> = {
  find({ campaign, caster }, id, { unlisted }) {
    const listed = campaign.spells[id] ?? (unlisted?.id === id ? unlisted : undefined);
    // A spell that the campaign does not hold can still be drawn again from a piece or from a loadout.
    const pieces = [...caster.symbols.ready, ...caster.symbols.carried, ...caster.symbols.runes].map(
      ({ spell }) => spell,
    );
    const written = [
      ...caster.symbols.loadout,
      ...caster.symbols.loadouts.flatMap(({ spells }) => spells),
      ...pieces,
    ].find((spell) => spell.id === id);
    if (listed || !written) return listed;
    const { level, ...spell } = written;
    return spell;
  },
  defaults: ({ caster, campaign }, spell) => ({
    level: asDrawnBy(caster.sheet, spell, campaign.header.settings).level,
    trigger: knownTrigger(caster.sheet, spell),
    timePercent: 100,
    materials: 0,
    extraFp: 0,
    improvisingFp: null,
    prepaid: null,
    unlisted: null,
    place: '',
    exempt: '',
    destination: '',
    permanent: false,
  }),
  spell: (spell) => spell,
  again: ({ level, trigger, place, word = '', permanent, prepaid, unlisted }) => ({
    level,
    trigger,
    place,
    word,
    permanent,
    prepaid,
    unlisted,
  }),
  remembers: {
    about: (spell, { drawingTime }) => ({ id: spell.id, facts: [spell, drawingTime] }),
    keep: ({ choices: { timePercent, materials, exempt, destination } }) => ({
      timePercent: Math.max(100, timePercent),
      materials,
      exempt,
      destination,
    }),
  },
  procedure,
};
