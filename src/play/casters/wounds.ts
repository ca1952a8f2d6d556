import { fatigueOf, spendFp } from '../../rules/energy';
import { shockOf } from '../../rules/shock';
import type { Play } from '../play';
import { timedTask } from './caster';

/** A blow to a caster, who need not be the one acting. It shocks them, and has a task under way ask for its Will roll. */
export function hurt(play: Play, casterId: string, lost: { hp?: number; fp?: number }): void {
  const caster = play.edit('casters', casterId);
  const { sheet, shock } = caster;
  const { clock } = play.campaign;
  const spent = spendFp(caster, sheet.fp, lost.fp ?? 0);
  const hp = caster.hp - spent.hp + (lost.hp ?? 0);
  const fatigue = fatigueOf(spent.fp, sheet.fp);
  if (lost.fp) play.tell({ is: 'pool-left', casterId, pool: 'fp', left: spent.fp });
  if (fatigue !== fatigueOf(caster.fp, sheet.fp)) play.tell({ is: 'fatigue', casterId, fatigue });
  caster.fp = spent.fp;
  if (!hp) return;
  caster.hp = Math.max(-10 * sheet.hp, caster.hp - hp);
  caster.shock = { lost: hp + (shock?.at === clock ? shock.lost : 0), at: clock };
  const penalty = shockOf(sheet, caster.shock.lost);
  play.tell({ is: 'pool-left', casterId, pool: 'hp', left: caster.hp });
  if (penalty) play.tell({ is: 'shock', penalty });
  const task = timedTask(caster);
  if (!task || task.uncalled) return;
  task.distracted = true;
  play.tell({ is: 'distracted' });
}
