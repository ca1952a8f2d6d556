import { fatigueOf, spendFp } from '../../rules/energy';
import { DEADLY_MULTIPLE, deathRollsFor, healthOf, isMajorWound, multiplesBelowZero } from '../../rules/wounds';
import { type Caster, type Fall, timedTask } from '../model/caster';
import type { Play } from '../model/play';
import { roomIn, shockIn } from './spells-on';

// The one way in which a body loses or regains HP and FP, whatever the cause.

/** Energy that a caster spends brings no shock and no distraction. A backfire stops a point short of certain death. */
export type Cause = 'blow' | 'backfire' | 'energy';

export type Points = Partial<Record<'hp' | 'fp', number>>;

/** Takes HP and FP from a caster, who need not be the one acting, and records all that the loss asks for. */
export function hurt(play: Play, casterId: string, lost: Points, cause: Cause): void {
  const caster = play.edit('casters', casterId);
  const { sheet } = caster;
  const spent = spendFp(caster, sheet.fp, lost.fp ?? 0);
  const overdrawn = caster.hp - spent.hp;
  const most = cause === 'backfire' ? Math.max(0, caster.hp + DEADLY_MULTIPLE * sheet.hp - 1) : Infinity;
  const hp = Math.min(most, overdrawn + (lost.hp ?? 0));
  const fatigue = fatigueOf(spent.fp, sheet.fp);
  if (cause === 'energy' && overdrawn) play.record({ is: 'overdrawn', hp: overdrawn });
  if (cause !== 'energy' && lost.fp) play.record({ is: 'pool-left', casterId, pool: 'fp', left: spent.fp });
  if (fatigue !== fatigueOf(caster.fp, sheet.fp)) play.record({ is: 'fatigue', casterId, fatigue });
  caster.fp = spent.fp;
  if (!hp) return;

  const before = caster.hp;
  caster.hp = Math.max(-10 * sheet.hp, before - hp);
  if (cause !== 'energy') play.record({ is: 'pool-left', casterId, pool: 'hp', left: caster.hp });
  if (caster.wounds.fall !== 'dead') wound(play, caster, before, hp);
  if (cause !== 'energy' && caster.wounds.fall !== 'dead') shock(play, caster, hp);
}

/** Neither wounds nor spent FP have them unconscious. */
export const isAwake = ({ wounds: { fall }, fp, sheet }: Caster): boolean =>
  (fall === null || fall === 'stunned') && fatigueOf(fp, sheet.fp) !== 'unconscious';

function wound(play: Play, caster: Caster, before: number, lost: number): void {
  const { id: casterId, wounds } = caster;
  const full = caster.sheet.hp;
  const health = healthOf(caster.hp, full);
  if (health === 'dead') {
    bringDown(caster, 'dead');
    return play.record({ is: 'falls', casterId, fall: 'dead' });
  }
  const awake = isAwake(caster);
  const rolls = deathRollsFor(before, caster.hp, full);
  const major = awake && isMajorWound(lost, full);
  Object.assign(wounds, { deathRolls: wounds.deathRolls + rolls, major: wounds.major || major, excused: false });
  if (rolls) play.record({ is: 'death-rolls', casterId, rolls });
  if (major) play.record({ is: 'major-wound', casterId });
  if (awake && health === 'reeling') play.record({ is: 'reeling', casterId });
  if (awake && health === 'failing')
    play.record({ is: 'failing', casterId, modifier: 0 - multiplesBelowZero(caster.hp, full) });
}

/** A casting's roll is made a second after its turn, so a blow can count for two seconds after its own. */
const SHOCK_SECONDS = 2;

/** A blow shocks its victim, and a task under way then asks for a Will roll. */
function shock(play: Play, caster: Caster, lost: number): void {
  const { campaign } = play;
  const { id: casterId, wounds } = caster;
  wounds.blows = [
    ...wounds.blows.filter(({ at }) => at >= campaign.clock - SHOCK_SECONDS),
    { lost, at: campaign.clock },
  ];
  const penalty = shockIn({ campaign, caster });
  if (penalty) play.record({ is: 'shock', casterId, penalty });
  const task = timedTask(caster);
  if (!task || task.secretDice) return;
  task.distracted = true;
  play.record({ is: 'distracted', casterId });
}

/** Gives back as much as a pool has room for, and returns that. The dead regain nothing. */
export function heal(play: Play, casterId: string, pool: 'hp' | 'fp', points: number): number {
  const caster = play.edit('casters', casterId);
  const gained = Math.min(roomIn(caster, pool), points);
  caster[pool] += gained;
  return gained;
}

/** The unconscious owe no roll for a major wound, and the dead owe none at all. */
export function bringDown({ wounds }: Caster, fall: Fall): void {
  wounds.fall = fall;
  if (fall !== 'stunned') wounds.major = false;
  if (fall === 'dead') wounds.deathRolls = 0;
}
