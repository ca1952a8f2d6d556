import { NIGHT } from '../../rules/downtime';
import type { Mana } from '../../rules/mana';
import { DAY, MINUTE } from '../../rules/time';
import { fightOf, partyOf } from '../model/campaign';
import { type Caster, timedTask } from '../model/caster';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import { advance, passTime } from './advance';
import { restEnd, taskEnd } from './clock';
import { passDays, restOf, wake } from './days';
import { setClock } from './set-clock';

/** Passes the time that was last cut short, as far as `to` or all of it. */
function goOn(play: Play, to = Infinity): void {
  const left = play.header().timeLeft ?? refuse(gone('time'));
  const rester = play.campaign.casters[left.resterId ?? ''];
  play.header().timeLeft = null;
  // What was paid at the stop has put the end of a rest off.
  if (left.dawn === null)
    return passTime(play, rester?.rest ? restEnd(rester, rester.rest) : left.until, left.resterId);
  passDays(play, Math.min(to, left.until), left.dawn);
  if (play.campaign.clock < left.until) play.header().timeLeft = left;
}

function stay(play: Play): void {
  const { until, resterId, dawn } = play.header().timeLeft ?? refuse(gone('time'));
  play.header().timeLeft = null;
  if (dawn !== null) wake(play, dawn);
  if (resterId !== null && play.campaign.casters[resterId]) play.edit('casters', resterId).rest = null;
  play.title = { is: 'stay', left: until - play.campaign.clock };
}

function refuseIfBusy(caster: Caster): void {
  const task = timedTask(caster);
  if (task) refuse({ is: 'busy', casterId: caster.id, task: task.title });
}

/** After every action: the seconds that a casting takes in a fight are turns of it. */
export function settleFight(play: Play): void {
  const { fight } = play.campaign.header;
  if (fight && fightOf(play.before) && play.taskId && play.seconds > 0 && play.seconds < MINUTE)
    play.header().fight = { ...fight, lastTurn: play.campaign.clock };
}

export const timeActions = {
  startFight(play: Play): void {
    const { clock } = play.campaign;
    if (fightOf(play.campaign)) refuse({ is: 'no-change' });
    play.title = { is: 'start-fight' };
    play.header().fight = { began: clock, lastTurn: clock };
  },

  endFight(play: Play): void {
    const { turns } = fightOf(play.campaign) ?? refuse({ is: 'no-change' });
    play.title = { is: 'end-fight', turns: turns + 1 };
    play.header().fight = null;
  },

  turn(play: Play): void {
    const { clock } = play.campaign;
    play.title = { is: 'turn' };
    play.header().fight = { began: clock - (fightOf(play.campaign)?.turns ?? 0), lastTurn: clock + 1 };
    advance(play, clock + 1);
  },

  skip(play: Play, { seconds }: { seconds: number }): void {
    passTime(play, play.campaign.clock + seconds);
    play.title = { is: 'pass', seconds: play.seconds };
  },

  /** Skips to the end of a caster's task or rest. A night that was cut short goes on for the whole party. */
  skipToEnd(play: Play, { casterId }: { casterId: string }): void {
    const caster = play.get('casters', casterId);
    const end = taskEnd(caster) ?? refuse(gone('task'));
    const sleeps = caster.rest && (play.campaign.header.timeLeft?.dawn ?? null) !== null;
    if (sleeps) goOn(play, end);
    else advance(play, end);
    play.title = { is: sleeps ? 'sleep' : 'pass', seconds: play.seconds };
  },

  goOn(play: Play, args: { stay: boolean }): void {
    if (args.stay) return stay(play);
    goOn(play);
    play.title = { is: 'go-on', seconds: play.seconds };
  },

  /** The whole party's, and as long however rested they are. */
  sleep(play: Play): void {
    const from = play.campaign.clock;
    const party = partyOf(play.campaign);
    if (party[0] && party.every(timedTask)) refuseIfBusy(party[0]);
    // A night is the end of a day of downtime.
    passDays(play, from + NIGHT, from + NIGHT - DAY);
    play.title = { is: 'sleep', seconds: play.seconds };
  },

  /** Rests for `seconds`, or until full. Zero only lies down, for the timer to run. */
  rest(play: Play, { casterId, seconds }: { casterId: string; seconds: number | null }): void {
    const scene = play.as(casterId);
    const { caster } = scene;
    refuseIfBusy(caster);
    if (caster.fp >= caster.sheet.fp) refuse({ is: 'rested-already' });
    caster.rest = restOf(scene, seconds);
    if (seconds !== 0) passTime(play, restEnd(caster, caster.rest), casterId);
    play.title = { is: 'rest', seconds: play.seconds };
  },

  stopResting(play: Play, { casterId }: { casterId: string }): void {
    play.title = { is: 'stop-resting' };
    play.as(casterId).caster.rest = null;
    if (play.campaign.header.timeLeft?.resterId === casterId) play.header().timeLeft = null;
  },

  setClock(play: Play, { clock }: { clock: number }): void {
    play.title = { is: 'set-clock', reading: clock };
    setClock(play, clock);
  },

  setMana(play: Play, { mana }: { mana: Mana }): void {
    play.title = { is: 'set-mana', mana };
    play.header().mana = mana;
  },

  pin(play: Play, { modifier }: { modifier: number }): void {
    play.title = { is: 'pin', modifier };
    play.header().pinned = modifier;
  },
};
