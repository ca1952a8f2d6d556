import { succeeded } from '../../rules/dice';
import { fatigueWarnings } from '../../rules/energy';
import { manaObjections } from '../../rules/mana';
import type { KeptRoll } from '../../rules/resistance';
import { grantsText, type Inscription, inscriptionName } from '../../rules/symbols/spell';
import { activation, skillsFor, lowestSkill, study as studying, symbolObjections } from '../../rules/symbols/skills';
import { HOUR, span } from '../../rules/time';
import { count } from '../../rules/words';
import type { Figure } from '../../rules/working';
import type { Scene } from '../campaign';
import type { CastSpell, PlanOf } from '../tasks/plan';
import type { Play } from '../play';
import { dropParchment, heldParchment, makeReady, parchmentWarnings } from './slots';
import { payFp } from '../spending';
import { backfirePlan } from '../tasks/loose-rolls';
import type { Procedure, Stage } from '../tasks/procedure';
import { releasePlan } from '../tasks/release';

export const activationStage = (
  scene: Scene,
  spell: Inscription,
  { target, fp, seconds }: { target: Figure; fp: number; seconds?: number },
  onFailure: (play: Play) => void,
): Stage => ({
  type: 'roll',
  key: 'activate',
  label: 'Activate',
  due: seconds,
  target,
  resolve(play, { outcome }) {
    payFp(play, scene, fp);
    if (!succeeded(outcome)) onFailure(play);
    if (outcome === 'critical-failure') return backfirePlan(spell.name);
  },
});

function castSpell(spell: Inscription, roll: KeptRoll, skill: number, destination: string): CastSpell {
  const { aimed, resisted, damaging, followUp, lasting } = spell.behaviour;
  return {
    name: spell.name,
    aimed: aimed && { ...aimed, skill: 'gaze' },
    resisted: resisted && { ...resisted, roll },
    damaging: damaging && {
      damage: { dice: damaging.dicePerLevel * spell.level, adds: 0 },
      text: `${damaging.type} damage${damaging.radius ? ` to everyone within ${count(damaging.radius, 'yard')}` : ''}`.trim(),
    },
    followUp: followUp && { ...followUp, skill, destination },
    lasting: lasting && { seconds: lasting.seconds, detail: grantsText(spell), maintenance: null, spellOn: false },
  };
}

const gone = (held: unknown, what: string): string[] => (held ? [] : [`That ${what} is gone.`]);

export function activate(scene: Scene, plan: PlanOf<'activate'>): Procedure {
  const { caster } = scene;
  const { settings, mana } = scene.campaign.header;
  const { id, spell, maker } = plan.parchment;
  const skills = skillsFor(caster.sheet, spell);
  const rule = activation(skills, maker.id === caster.id, mana, settings);
  const fp = plan.gm.cost ?? rule.fp;
  const seconds = plan.gm.seconds ?? rule.seconds;
  const onFailure = (play: Play): void => {
    if (settings.failureUsesParchment) dropParchment(caster, id);
    play.note(settings.failureUsesParchment ? 'The parchment is used up.' : 'The parchment is still ready.');
  };
  return {
    title: `Activate ${inscriptionName(spell)}`,
    timed: true,
    stages: [activationStage(scene, spell, { target: rule.target, fp, seconds }, onFailure)],
    questions: gone(heldParchment(caster, id), 'parchment'),
    objections: [
      ...(caster.carried.some((each) => each.id === id) ? ['A carried parchment must be studied first.'] : []),
      ...symbolObjections(caster.sheet, spell),
      ...manaObjections(mana),
    ],
    warnings: fatigueWarnings(caster, caster.sheet.fp, fp, settings),
    cost: fp,
    seconds,
    finish(_, result) {
      dropParchment(caster, id);
      return releasePlan(castSpell(spell, result, lowestSkill(skills), ''));
    },
    broken: (play) => play.note('It costs nothing, and the parchment is kept.'),
  };
}

export function study(scene: Scene, plan: PlanOf<'study'>): Procedure {
  const { caster } = scene;
  const { id, spell } = plan.parchment;
  const rule = studying(skillsFor(caster.sheet, spell).drawing, spell.symbols.length);
  const seconds = plan.gm.seconds ?? rule.seconds;
  const stage: Stage = {
    type: 'roll',
    key: 'study',
    label: 'Study',
    due: seconds,
    target: rule.target,
    resolve(play, { outcome }) {
      if (!succeeded(outcome)) play.note('It stays in the satchel. Only the time is lost.');
    },
  };
  return {
    title: `Study ${inscriptionName(spell)}`,
    timed: true,
    stages: [stage],
    questions: gone(heldParchment(caster, id), 'parchment'),
    objections: symbolObjections(caster.sheet, spell),
    warnings: parchmentWarnings(scene),
    seconds,
    finish: (play) => makeReady(play, scene, plan.parchment),
    broken: (play) => play.note('Only the time is lost.'),
  };
}

export function trigger(scene: Scene, plan: PlanOf<'trigger'>): Procedure {
  const { caster, campaign } = scene;
  const { settings, mana } = campaign.header;
  const { id, spell, activation: kept, lowestSkill: skill, destination } = plan.rune;
  const rune = caster.runes.find((each) => each.id === id);
  const rule = activation(skillsFor(caster.sheet, spell), true, mana, settings);
  const fp = plan.gm.cost ?? rule.fp;
  const wait = (rune?.armedAt ?? 0) - campaign.clock;
  const discharge = (play: Play): void => {
    if (rune?.permanent) rune.armedAt = campaign.clock + HOUR;
    else caster.runes = caster.runes.filter((each) => each !== rune);
    play.note(rune?.permanent ? 'The rune will be armed again in an hour.' : 'The rune is spent.');
  };
  return {
    title: `Trigger ${inscriptionName(spell)}`,
    timed: false,
    stages: [
      kept
        ? { type: 'tap', key: 'trigger', label: 'Trigger' }
        : activationStage(scene, spell, { target: rule.target, fp }, discharge),
    ],
    questions: gone(rune, 'rune'),
    objections: [...(wait > 0 ? [`It is not armed for another ${span(wait)}.`] : []), ...manaObjections(mana)],
    warnings: kept ? [] : fatigueWarnings(caster, caster.sheet.fp, fp, settings),
    cost: kept ? undefined : fp,
    finish(play, result) {
      discharge(play);
      return releasePlan(castSpell(spell, kept ?? result, skill, destination));
    },
  };
}
