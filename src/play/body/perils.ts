import { fatigueOf } from '../../rules/energy';
import type { Scene } from '../model/campaign';
import { type Caster, type Peril, WOUND_ROLLS, type WoundRoll } from '../model/caster';
import type { Objection } from '../model/objections';

// What a wounded caster faces: the HT rolls that they owe, and whether they can act.

export const WOUND_ROLL_NAMES: Record<WoundRoll, string> = {
  death: 'Stay alive',
  major: 'Withstand a major wound',
  conscious: 'Stay conscious',
  stun: 'Recover from the stun',
};

/** The gravest first. */
export function rollsDue({ caster: { hp, wounds }, campaign }: Scene): WoundRoll[] {
  const { fall, deathRolls, major, consciousAt, excused } = wounds;
  const awake = fall === null || fall === 'stunned';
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
