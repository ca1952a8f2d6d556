import { restSecondsPerFp } from '../rules/energy';
import { type Mana, MANA_NAMES } from '../rules/mana';
import { span } from '../rules/time';
import { signed } from '../rules/working';
import { advance, passTime } from './advance';
import type { Work } from './books/belongings';
import { type Scene, turnOf } from './campaign';
import { type Rest, timedTask } from './caster';
import { restEnd, taskEnd } from './clock';
import { type Play, refuse } from './play';

function pass(play: Play, verb: string, until: number, work?: Work[], resterId?: string | null): void {
  const from = play.campaign.clock;
  passTime(play, until, work, resterId);
  play.title = `${verb} ${span(play.campaign.clock - from)}`;
}

/** The rest that a caster is taking, or would begin now. */
export const restOf = ({ caster, campaign }: Scene, seconds: number | null): Rest => ({
  since: campaign.clock,
  secondsPerFp: restSecondsPerFp(caster.sheet),
  ...caster.rest,
  until: seconds ? campaign.clock + seconds : null,
});

export const timeActions = {
  turn(play: Play): void {
    play.title = 'Next turn';
    const { clock } = play.campaign;
    play.header().fight = { began: clock + 1 - (turnOf(play.campaign) ?? 1), lastTurn: clock + 1 };
    advance(play, clock + 1);
  },

  skip(play: Play, { seconds }: { seconds: number }): void {
    pass(play, 'Pass', play.campaign.clock + seconds);
  },

  /** Skips to the end of a caster's task or rest. */
  skipToEnd(play: Play, { casterId }: { casterId: string }): void {
    const from = play.campaign.clock;
    advance(play, taskEnd(play.get('casters', casterId)) ?? refuse('That task is over.'));
    play.title = `Pass ${span(play.campaign.clock - from)}`;
  },

  /** Passes the rest of the time that was last cut short, or gives it up. */
  goOn(play: Play, { stay }: { stay: boolean }): void {
    const { work, resterId, ...unpassed } = play.header().unpassed ?? refuse('No time is left to pass.');
    const rester = play.campaign.casters[resterId ?? ''];
    // What was paid at the stop has put the end of a rest off.
    const until = rester?.rest ? restEnd(rester, rester.rest) : unpassed.until;
    play.header().unpassed = null;
    if (stay) play.title = `Leave ${span(Math.max(0, until - play.campaign.clock))} unpassed`;
    else pass(play, 'Go on for', until, work, resterId);
  },

  /** Rests for `seconds`, or until full. Zero only lies down, for the timer to run. */
  rest(play: Play, { casterId, seconds }: { casterId: string; seconds: number | null }): void {
    const scene = play.as(casterId);
    const { caster } = scene;
    if (timedTask(caster)) refuse('Finish or abandon the task in hand before resting.');
    if (caster.fp >= caster.sheet.fp) refuse('Already fully rested.');
    caster.rest = restOf(scene, seconds);
    if (seconds === 0) play.title = 'Start resting';
    else pass(play, 'Rest', restEnd(caster, caster.rest), [], casterId);
  },

  stopResting(play: Play, { casterId }: { casterId: string }): void {
    play.title = 'Stop resting';
    play.as(casterId).caster.rest = null;
  },

  setMana(play: Play, { mana }: { mana: Mana }): void {
    play.title = `The scene has ${MANA_NAMES[mana].toLowerCase()}`;
    play.header().mana = mana;
  },

  pin(play: Play, { modifier }: { modifier: number }): void {
    play.title = modifier ? `Pin ${signed(modifier)} to the scene` : 'Unpin the scene’s modifier';
    play.header().pinned = modifier;
  },
};
