import { fatigueOf } from '../../rules/energy';
import { WOUND_ROLLS, type WoundRoll } from '../../rules/wounds';
import type { Scene } from '../model/campaign';
import type { Caster, Peril } from '../model/caster';
import type { Objection } from '../model/objections';
import { isAwake } from './harm';
import { conditionObjections, knockedOutBy } from './spells-on';

// What a wounded caster faces: the HT rolls that they owe, and whether they can act.

export const WOUND_ROLL_NAMES: Record<WoundRoll, string> = {
  death: 'Stay alive',
  major: 'Withstand a major wound',
  conscious: 'Stay conscious',
  stun: 'Recover from the stun',
};

/** The gravest first. */
export function rollsDue({ caster, campaign }: Scene): WoundRoll[] {
  const { hp, wounds } = caster;
  const { fall, deathRolls, major, consciousAt, excused } = wounds;
  const awake = isAwake(caster);
  const due: Record<WoundRoll, boolean> = {
    death: deathRolls > 0,
    major: awake && major,
    conscious: awake && hp <= 0 && !excused && consciousAt !== campaign.clock,
    stun: fall === 'stunned',
  };
  return WOUND_ROLLS.filter((roll) => due[roll]);
}

export function perilsOf(scene: Scene): Peril[] {
  const { fall } = scene.caster.wounds;
  return [...(fall && fall !== 'stunned' ? [fall] : []), ...rollsDue(scene)];
}

/** Why a caster's body keeps them from acting. */
export function bodyObjections({ id: casterId, wounds, fp, sheet }: Caster): Objection[] {
  const spent = fatigueOf(fp, sheet.fp) === 'unconscious' && wounds.fall !== 'dead';
  const fall = spent ? 'unconscious' : wounds.fall;
  return fall ? [{ is: 'fallen', casterId, fall }] : [];
}

/** Unconscious, dead or in a magical sleep, from whatever cause. */
export const isDown = (scene: Scene): boolean =>
  scene.caster.wounds.fall === 'unconscious' ||
  scene.caster.wounds.fall === 'dead' ||
  fatigueOf(scene.caster.fp, scene.caster.sheet.fp) === 'unconscious' ||
  knockedOutBy(scene).length > 0;

/** Why a caster cannot act, from their body or from a spell on it. */
export const actingObjections = (scene: Scene): Objection[] => [
  ...bodyObjections(scene.caster),
  ...conditionObjections(scene),
];
