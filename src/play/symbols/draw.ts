import { succeeded } from '../../rules/dice';
import { fatigueWarnings } from '../../rules/energy';
import { hardcore, hardcoreReach, knownLevel, type Standing, standingOf } from '../../rules/symbols/improvisation';
import { manaObjections } from '../../rules/mana';
import { fullCost } from '../../rules/symbols/points';
import { type Inscription, inscriptionName, type SymbolSpell } from '../../rules/symbols/spell';
import { activation, drawing, skillsFor, lowestSkill, symbolObjections } from '../../rules/symbols/skills';
import type { Scene } from '../campaign';
import { type Caster, identityOf } from '../caster';
import { NO_OVERRIDES, type PlanOf } from '../tasks/plan';
import { makeReady, parchmentWarnings, placeRune, runeWarnings, takesSlot } from './slots';
import { payFp } from '../spending';
import { activationStage } from './activate';
import type { Procedure, Stage } from '../tasks/procedure';

type Draw = PlanOf<'draw'>;

export function drawPlan(caster: Caster, spell: SymbolSpell): Draw {
  const level = Math.max(1, knownLevel(caster.sheet, spell));
  return {
    kind: 'draw',
    gm: NO_OVERRIDES,
    spell: { ...spell, level },
    level,
    trigger: spell.trigger,
    timePercent: 100,
    materials: 0,
    extraFp: 0,
    place: '',
    exempt: '',
    destination: '',
    permanent: false,
  };
}

export const inscribed = (plan: Draw): Inscription => ({
  ...plan.spell,
  level: plan.level,
  trigger: plan.trigger.trim() || plan.spell.trigger,
});

export const standingFor = ({ caster, campaign }: Scene, plan: Draw): Standing =>
  standingOf(caster.sheet, inscribed(plan), plan.spell, campaign.header.settings);

function hardcoreStage(scene: Scene, plan: Draw): Stage & { fp: number } {
  const { settings } = scene.campaign.header;
  const { target, fp } = hardcore(scene.caster.sheet, inscribed(plan), plan.extraFp, settings);
  return {
    type: 'roll',
    key: 'hardcore',
    label: 'Improvise',
    target,
    rules: { strict: true },
    fp,
    resolve(play, { outcome }) {
      if (outcome === 'critical-success' && settings.hardcoreRefund)
        play.note('The critical success refunds the energy.');
      else payFp(play, scene, fp);
      if (!succeeded(outcome)) play.note('The improvisation fails, and nothing is drawn.');
      if (outcome === 'critical-failure') play.note('What else goes wrong is the GM’s call.');
    },
  };
}

function objectionsTo(scene: Scene, plan: Draw): string[] {
  const { sheet } = scene.caster;
  const { settings } = scene.campaign.header;
  const spell = inscribed(plan);
  const highest = spell.behaviour.damaging && settings.highestDamageLevel;
  const cost = fullCost(spell.pricing, spell.level);
  return [
    ...symbolObjections(sheet, spell),
    ...(standingFor(scene, plan) === 'out-of-reach'
      ? [
          `Not known, and its full cost of ${cost} is past the ${hardcoreReach(sheet, settings)} that improvisation reaches.`,
        ]
      : []),
    ...(highest && spell.level > highest ? [`This campaign’s highest level for it is ${highest}.`] : []),
    ...(plan.permanent && sheet.unspentPoints < 1
      ? ['A permanent rune costs a character point, and none is unspent.']
      : []),
  ];
}

export function draw(scene: Scene, plan: Draw, passed: string[]): Procedure {
  const { caster, campaign } = scene;
  const { settings, mana } = campaign.header;
  const spell = inscribed(plan);
  const isRune = spell.kind === 'rune';
  const skills = skillsFor(caster.sheet, spell);
  const drawn = drawing(skills, plan, settings);
  const seconds = plan.gm.seconds ?? drawn.seconds;
  const activates = isRune && settings.runeActivation === 'drawn';
  const activating = activation(skills, true, mana, settings);
  const fp = plan.gm.cost ?? activating.fp;
  const improvising = standingFor(scene, plan) === 'hardcore' ? [hardcoreStage(scene, plan)] : [];
  const stillToPay = (activates ? fp : 0) + (passed.includes('hardcore') ? 0 : (improvising[0]?.fp ?? 0));

  const symbols = drawn.targets.map((target, index): Stage => ({
    type: 'roll',
    key: `symbol-${index}`,
    label: `Draw ${skills.symbols[index]?.name ?? ''}`,
    due: seconds,
    target,
    together: true,
    resolve(play, { outcome }) {
      if (!succeeded(outcome)) play.note(`The ${spell.kind} is spoiled. Only the time is lost.`);
    },
  }));
  const last = activationStage(scene, spell, { ...activating, fp, seconds: seconds + activating.seconds }, (play) => {
    play.note('No rune is left.');
  });
  const displacing = isRune ? (takesSlot(plan, settings) ? runeWarnings(scene) : []) : parchmentWarnings(scene);

  return {
    title: `${isRune ? 'Place' : 'Draw'} ${inscriptionName(spell)}`,
    timed: true,
    stages: [...improvising, ...symbols, ...(activates ? [last] : [])],
    objections: [...objectionsTo(scene, plan), ...(activates ? manaObjections(mana) : [])],
    warnings: [...displacing, ...fatigueWarnings(caster, caster.sheet.fp, stillToPay, settings)],
    cost: activates ? fp : undefined,
    seconds,
    finish(play, result) {
      const piece = { id: play.newId(), spell, maker: identityOf(caster) };
      if (!isRune) return makeReady(play, scene, { ...piece, passes: 0 });
      const { place, exempt, destination, permanent } = plan;
      if (permanent) {
        caster.sheet.unspentPoints--;
        play.note('Spent 1 character point to make it permanent.');
      }
      placeRune(play, scene, {
        ...piece,
        place,
        exempt,
        destination,
        permanent,
        activation: activates ? result : null,
        lowestSkill: lowestSkill(skills),
        armedAt: campaign.clock,
      });
    },
    broken: (play) => play.note('Only the time is lost.'),
  };
}
